#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/verb.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::api {

/// A verb that writes a puzzle for each that it reads.
class PuzzleVerb : public Verb {
 public:
  explicit PuzzleVerb(const StreamOptions& options)
      : Verb(options), style_(style_of(options.format)), format_(puzzle_format(options.format)) {}

  [[nodiscard]] std::vector<Status> statuses() const final { return {Status::kOk}; }

  [[nodiscard]] std::string_view header() const final {
    return format_ != nullptr ? format_->header : "";
  }

  void write_invalid(std::uint64_t index, std::string_view error, std::string& out) const final {
    write_invalid_puzzle(style_, index, error, out);
  }

 protected:
  template <typename AnyGenre>
  Outcome write(Entry& entry, const AnyGenre& document, std::string& out) const {
    echo(entry, out);
    if (format_ != nullptr) {
      format_->write(document, out);
    } else {
      out += caption(entry.subject(), "") + draw_solutions(document, {}, options().styled);
    }
    return {Status::kOk};
  }

 private:
  Style style_;
  const formats::PuzzleFormat* format_;
};

}  // namespace gridsmith::api

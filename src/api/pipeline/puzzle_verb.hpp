#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "api/pipeline/verb.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::api {

/// What a verb has learned in changing a Sudoku.
struct Lesson {
  /// The keys for its `meta`, as a JSON object. Empty to leave them out.
  std::string meta;
  /// For `pretty`.
  std::string verdict;
  std::span<const Cell> marked;
};

/// A verb that writes a puzzle for each that it reads.
class PuzzleVerb : public Verb {
 public:
  explicit PuzzleVerb(const StreamOptions& options)
      : Verb(options), style_(style_of(options.format)) {}

  [[nodiscard]] std::vector<Status> statuses() const override { return {Status::kOk}; }

  void write_failure(const formats::Failure& failure, std::string& out) const override {
    write_failed_puzzle(style_, failure, out);
  }

 protected:
  [[nodiscard]] Style style() const { return style_; }

  /// Whether the result is to be just 81 characters and a name, as the input could have been.
  [[nodiscard]] bool stays_bare(const Document& input) const;

  Outcome write(Entry& entry, const Document& document, std::string& out,
                const Lesson& lesson = {}) const;
  Outcome write(Entry& entry, const PathDocument& document, std::string& out,
                const Lesson& lesson = {}) const;

  /// For a puzzle that has changed. What was known about the old one is dropped.
  template <typename AnyGenre>
  Outcome write_changed(Entry& entry, AnyGenre document, const Lesson& lesson,
                        std::string& out) const {
    forget(document.state, document.meta, lesson);
    return write(entry, document, out, lesson);
  }

  /// A result in the place of a puzzle. `fields` are JSON, each after a comma.
  Outcome write_no_puzzle(Entry& entry, Status status, std::string_view verdict,
                          std::string_view fields, std::string& out) const;
  Outcome write_unknown(Entry& entry, std::string& out) const {
    return write_no_puzzle(entry, Status::kUnknown, "unknown", "", out);
  }

 private:
  static void forget(std::string& state, std::string& meta, const Lesson& lesson);

  Style style_;
};

}  // namespace gridsmith::api

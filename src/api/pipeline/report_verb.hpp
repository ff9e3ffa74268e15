#pragma once

#include <string>
#include <string_view>

#include "api/pipeline/output.hpp"
#include "api/pipeline/verb.hpp"

namespace gridsmith::api {

/// A verb that reports on puzzles and writes none, in each format that holds results.
class ReportVerb : public Verb {
 public:
  ReportVerb(const StreamOptions& options, std::string_view name, std::string_view csv_header)
      : Verb(options), style_(result_style_of(options.format, name)), csv_header_(csv_header) {}

  [[nodiscard]] std::string_view header() const final {
    return style_ == Style::kCsv ? csv_header_ : "";
  }

  void write_failure(const formats::Failure& failure, std::string& out) const final {
    write_failed_result(style_, failure, out);
  }

 protected:
  /// `draw` returns what `pretty` shows.
  template <typename Result, typename Draw>
  Outcome report(Entry& entry, const Result& result, Draw draw, std::string& out) const {
    echo(entry, out);
    if (style_ == Style::kLine) formats::write_line(result, out);
    if (style_ == Style::kJson) formats::write_json(entry.subject(), result, out);
    if (style_ == Style::kCsv) formats::write_csv(entry.subject(), result, out);
    if (style_ == Style::kPretty) out += draw();
    return {result.status, result.interrupted};
  }

 private:
  Style style_;
  std::string_view csv_header_;
};

}  // namespace gridsmith::api

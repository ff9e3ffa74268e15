#include <fmt/format.h>

#include "api/output.hpp"
#include "api/verb.hpp"
#include "core/threads.hpp"
#include "sudoku/solve/count.hpp"

namespace gridsmith {
namespace {

using api::Style;

class Count : public api::Verb {
 public:
  Count(const StreamOptions& options, std::uint64_t limit)
      : Verb(options),
        style_(api::result_style_of(options.format, "count")),
        limit_(limit),
        threads_(usable_threads(options.resources.threads)) {}

  [[nodiscard]] std::optional<sudoku::bulk::Goal> bulk_goal() const override {
    return sudoku::counting_goal(limit_);
  }

  [[nodiscard]] std::vector<Status> statuses() const override {
    return {Status::kExact, Status::kAtLeast, Status::kUnknown};
  }

  [[nodiscard]] std::string_view header() const override {
    return style_ == Style::kCsv ? formats::kCsvCountHeader : "";
  }

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    const CountResult result = count(entry);
    echo(entry, out);
    if (style_ == Style::kLine) {
      formats::write_line(result, out);
    } else if (style_ == Style::kJson) {
      formats::write_json(entry.subject(), result, out);
    } else if (style_ == Style::kCsv) {
      formats::write_csv(entry.subject(), result.status, result.count, out);
    } else {
      out += api::caption(entry.subject(), in_words(result));
      out += api::draw_solutions(entry.document(), {}, options().styled);
    }
    return {result.status, result.interrupted};
  }

  void write_invalid(std::uint64_t index, std::string_view error, std::string& out) const override {
    api::write_invalid_result(style_, index, error, out);
  }

 private:
  [[nodiscard]] CountResult count(api::Entry& entry) const {
    if (entry.answer != nullptr) {
      if (auto result = sudoku::count_of(*entry.answer, limit_)) return std::move(*result);
    }
    return sudoku::count(entry.document().sudoku, limit_, threads_, Limits(options().resources));
  }

  static std::string in_words(const CountResult& result) {
    if (result.status == Status::kUnknown) return "unknown";
    return fmt::format("{}{} solution{}", result.status == Status::kAtLeast ? "at least " : "",
                       result.count, result.count == "1" ? "" : "s");
  }

  Style style_;
  std::uint64_t limit_;
  int threads_;
};

}  // namespace

Summary count(const Stream& stream, const CountOptions& options) {
  return api::run_stream(stream, Count(stream.options, sudoku::limit_of(options)));
}

}  // namespace gridsmith

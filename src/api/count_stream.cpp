#include <fmt/format.h>

#include "api/report_verb.hpp"
#include "core/threads.hpp"
#include "paths/solve/solve.hpp"
#include "sudoku/solve/count.hpp"

namespace gridsmith {
namespace {

class Count : public api::ReportVerb {
 public:
  Count(const StreamOptions& options, std::uint64_t limit)
      : ReportVerb(options, "count", formats::kCsvCountHeader),
        limit_(limit),
        threads_(usable_threads(options.resources.threads)) {}

  [[nodiscard]] std::optional<sudoku::bulk::Goal> bulk_goal() const override {
    return sudoku::counting_goal(limit_);
  }

  [[nodiscard]] std::vector<Status> statuses() const override {
    return {Status::kExact, Status::kAtLeast, Status::kUnknown};
  }

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    const CountResult result = examine(entry);
    const auto draw = [&] {
      const PathDocument* paths = entry.path_document();
      return api::caption(entry.subject(), in_words(result)) +
             (paths != nullptr ? api::draw_solutions(*paths, {}, options().styled)
                               : api::draw_solutions(entry.document(), {}, options().styled));
    };
    return report(entry, result, draw, out);
  }

 private:
  [[nodiscard]] CountResult examine(api::Entry& entry) const {
    if (const PathDocument* document = entry.path_document())
      return paths::count(document->puzzle, limit_, Limits(options().resources));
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

  std::uint64_t limit_;
  int threads_;
};

}  // namespace

Summary count(const Stream& stream, const CountOptions& options) {
  return api::run_stream(stream, Count(stream.options, limit_of(options)));
}

}  // namespace gridsmith

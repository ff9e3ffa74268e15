#include <fmt/format.h>

#include "api/calls/verbs.hpp"
#include "api/pipeline/report_verb.hpp"
#include "core/shares.hpp"
#include "core/threads.hpp"
#include "sudoku/solve/count.hpp"
#include "sudoku/solve/count_share.hpp"

namespace gridsmith {
namespace {

class Count : public api::ReportVerb {
 public:
  Count(const StreamOptions& options, const CountOptions& choices)
      : ReportVerb(options, "count", formats::kCsvCountHeader),
        choices_(choices),
        limit_(limit_of(choices)) {}

  [[nodiscard]] std::optional<sudoku::bulk::Goal> bulk_goal() const override {
    if (choices_.method != Method::kAuto) return std::nullopt;
    return sudoku::counting_goal(limit_);
  }

  [[nodiscard]] std::vector<Status> statuses() const override {
    return {Status::kExact, Status::kAtLeast, Status::kUnknown};
  }

  [[nodiscard]] std::optional<api::Job> job() const override {
    return api::Job{fmt::format("count {}", name_of(choices_.method)), formats::Joining::kCounts,
                    choices_.limit};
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
    if (const std::optional<Shard> part = entry.part()) {
      const Resources& resources = options().resources;
      if (entry.path_document() == nullptr && choices_.method == Method::kAuto)
        return sudoku::count_share(entry.document().sudoku, *part, limit_,
                                   usable_threads(resources.threads), Limits(resources));
      // These counts do not come apart, so the shards take them in turn.
      if (!is_dealt_to(entry.index(), *part)) return {Status::kExact};
    }
    if (const PathDocument* document = entry.path_document())
      return count(document->puzzle, choices_, options().resources);
    if (entry.answer != nullptr) {
      if (auto result = sudoku::count_of(*entry.answer, limit_)) return std::move(*result);
    }
    return api::count_here(entry.document().sudoku, choices_, options().resources);
  }

  static std::string in_words(const CountResult& result) {
    if (result.status == Status::kUnknown) return "unknown";
    return fmt::format("{}{} solution{}", result.status == Status::kAtLeast ? "at least " : "",
                       result.count, result.count == "1" ? "" : "s");
  }

  CountOptions choices_;
  std::uint64_t limit_;
};

}  // namespace

Summary count(const Stream& stream, const CountOptions& options) {
  return api::run_stream(stream, Count(stream.options, options));
}

}  // namespace gridsmith

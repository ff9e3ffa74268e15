// `minimize --fewest` and `repair`, which both write a puzzle with bounds.
#include <fmt/format.h>

#include <memory>

#include "api/calls/clue_verbs.hpp"
#include "api/pipeline/puzzle_verb.hpp"
#include "api/pipeline/writers.hpp"
#include "core/text.hpp"
#include "core/threads.hpp"
#include "formats/json/writer.hpp"
#include "sudoku/model.hpp"

namespace gridsmith {
namespace {

using api::Entry;
using api::Outcome;

std::string bounds_fields(const ClueBounds& bounds) {
  return fmt::format(R"("lower_bound":{},"upper_bound":{})", bounds.lower_bound,
                     bounds.upper_bound);
}

std::string in_words(const ClueBounds& bounds) {
  if (bounds.lower_bound == bounds.upper_bound)
    return fmt::format("the fewest is {}", bounds.lower_bound);
  return fmt::format("the fewest is {} to {}", bounds.lower_bound, bounds.upper_bound);
}

Document with_clues(Document document, const ClueBounds& bounds) {
  document.sudoku.givens = bounds.givens;
  document.solution = bounds.solution;
  return document;
}

Outcome outcome_of(const ClueBounds& bounds) {
  return {.status = bounds.interrupted ? Status::kUnknown : Status::kOk,
          .interrupted = bounds.interrupted,
          .has_bounds = true};
}

class Fewest : public api::PuzzleVerb {
 public:
  /// With `most_listed`, it lists puzzles.
  Fewest(const Stream& stream, const FewestOptions& choices,
         std::optional<std::uint64_t> most_listed)
      : PuzzleVerb(stream.options), choices_(&choices), most_listed_(most_listed) {
    if (!choices.checkpoint.empty())
      checkpoint_ = std::make_unique<api::CheckpointFile>(choices.checkpoint);
  }

  /// A checkpoint knows its job by the first grid, so they must come in order.
  [[nodiscard]] bool writes_directly() const override { return most_listed_ || checkpoint_; }

  [[nodiscard]] std::optional<api::Job> job() const override {
    api::Job job{
        fmt::format("fewest {} {}", most_listed_.value_or(0), choices_->seed), {}, choices_->clues};
    if (!most_listed_) job.joining = formats::Joining::kBounds;
    return job;
  }

  Outcome run(Entry& entry, std::string& out) const override {
    const Document& grid = entry.sudoku_for("minimize");
    if (most_listed_) return list(entry, grid, *most_listed_, out);
    std::optional<ClueBounds> bounds;
    with_threads(checkpoint_ ? usable_threads(options().resources.threads) : 1, [&] {
      bounds = search_fewest(grid, *choices_, nullptr, checkpoint_.get(), options().resources,
                             entry.part());
    });
    if (!bounds) return write_unknown(entry, out);
    if (entry.part()) {
      const std::string meta =
          fmt::format(R"({{"{}":{},"upper_bound":{}}})", formats::kPartBoundKey,
                      bounds->lower_bound, bounds->upper_bound);
      write_changed(entry, with_clues(grid, *bounds), {meta}, out);
      return outcome_of(*bounds);
    }
    if (choices_->clues && bounds->lower_bound > *choices_->clues)
      return write_none(entry, *bounds, out);
    write_puzzle(entry, *bounds, out);
    return outcome_of(*bounds);
  }

  [[nodiscard]] Summary run_over(const Stream& stream) const {
    const Summary summary = api::run_stream(stream, *this);
    if (checkpoint_) checkpoint_->write();
    return summary;
  }

 private:
  Outcome list(Entry& entry, const Document& grid, std::uint64_t most, std::string& out) const {
    api::ListWriter writer(entry.sink());
    std::uint64_t listed = 0;
    const auto write_one = [&](const ClueBounds& puzzle) {
      write_puzzle(entry, puzzle, writer.text());
      writer.end_item();
      return ++listed < most;
    };
    std::optional<ClueBounds> bounds;
    with_threads(usable_threads(options().resources.threads), [&] {
      bounds = search_fewest(grid, *choices_, write_one, checkpoint_.get(), options().resources);
    });
    writer.flush();
    if (!bounds) return write_unknown(entry, out);
    if (bounds->interrupted && listed < most) {
      return write_no_puzzle(entry, Status::kUnknown, "there may be more; " + in_words(*bounds),
                             ',' + bounds_fields(*bounds), out);
    }
    return listed > 0 ? Outcome{Status::kOk} : write_none(entry, *bounds, out);
  }

  Outcome write_none(Entry& entry, const ClueBounds& bounds, std::string& out) const {
    return write_no_puzzle(
        entry, Status::kNone,
        fmt::format("none; each puzzle has {} or more", counted(bounds.lower_bound, "clue")),
        fmt::format(R"(,"lower_bound":{})", bounds.lower_bound), out);
  }

  void write_puzzle(Entry& entry, const ClueBounds& bounds, std::string& out) const {
    const int clues = sudoku::count_clues(bounds.givens);
    write_changed(
        entry, with_clues(entry.document(), bounds),
        {'{' + bounds_fields(bounds) + '}', counted(clues, "clue") + "; " + in_words(bounds)}, out);
  }

  const FewestOptions* choices_;
  std::optional<std::uint64_t> most_listed_;
  std::unique_ptr<api::CheckpointFile> checkpoint_;
};

class Repair : public api::PuzzleVerb {
 public:
  Repair(const StreamOptions& options, RepairOptions choices)
      : PuzzleVerb(options), choices_(choices) {}

  Outcome run(Entry& entry, std::string& out) const override {
    const Document& input = entry.sudoku_for("repair");
    const auto bounds = api::repair_here(input, choices_, options().resources);
    if (!bounds) return write_unknown(entry, out);
    Document output = with_clues(input, *bounds);
    if (stays_bare(input) && !bounds->interrupted) {
      output.solution.reset();
      return write(entry, output, out);
    }
    const std::vector<Cell> added = sudoku::differing_cells(
        input.sudoku.givens.values(), bounds->givens.values(), bounds->givens.size());
    api::Lesson lesson{'{' + bounds_fields(*bounds) + R"(,"added":)",
                       counted(added.size(), "clue") + " added; " + in_words(*bounds), added};
    formats::write_json(added, lesson.meta);
    lesson.meta += '}';
    write_changed(entry, std::move(output), lesson, out);
    return outcome_of(*bounds);
  }

 private:
  RepairOptions choices_;
};

}  // namespace

Summary fewest_clues(const Stream& stream, const FewestOptions& options) {
  return Fewest(stream, options, std::nullopt).run_over(stream);
}

Summary list_puzzles(const Stream& stream, const FewestOptions& options,
                     std::optional<std::uint64_t> most) {
  return Fewest(stream, options, most.value_or(kUnlimited)).run_over(stream);
}

Summary repair(const Stream& stream, const RepairOptions& options) {
  return api::run_stream(stream, Repair(stream.options, options));
}

}  // namespace gridsmith

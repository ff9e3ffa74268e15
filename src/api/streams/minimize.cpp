#include <fmt/format.h>

#include <algorithm>

#include "api/calls/clue_verbs.hpp"
#include "api/calls/provenance.hpp"
#include "api/pipeline/puzzle_verb.hpp"
#include "api/pipeline/report_verb.hpp"
#include "core/text.hpp"
#include "formats/json/writer.hpp"
#include "render/terminal/terminal.hpp"
#include "sudoku/clues/minimize.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace {

using sudoku::bulk::Answer;

class Minimize : public api::PuzzleVerb {
 public:
  Minimize(const StreamOptions& options, const MinimizeOptions& choices)
      : PuzzleVerb(options), choices_(&choices) {}

  [[nodiscard]] std::optional<sudoku::bulk::Goal> bulk_goal() const override {
    return sudoku::solving_goal(false);
  }

  /// A unique puzzle has no use for its second solution, so its minimal givens go there.
  void go_on_in_bulk(std::span<const sudoku::bulk::Givens> puzzles,
                     std::span<Answer> answers) const override {
    std::vector<Grid> grids;
    std::vector<Answer*> owners;
    for (std::size_t at = 0; at < puzzles.size(); ++at) {
      if (!is_unique(answers[at])) continue;
      owners.push_back(&answers[at]);
      std::transform(puzzles[at], puzzles[at] + sudoku::kClassicCells,
                     grids.emplace_back(sudoku::kClassicSize).values().begin(),
                     sudoku::bulk::digit_of);
    }
    sudoku::minimize_classics(grids, *choices_);
    for (std::size_t at = 0; at < grids.size(); ++at)
      std::ranges::copy(grids[at].values(), owners[at]->solutions[1].begin());
  }

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    const Document& input = entry.sudoku_for("minimize");
    api::require_right_solution(input);
    Minimized result = examine(input.sudoku, entry.answer);
    api::Lesson lesson;
    if (!stays_bare(input) || !result.is_minimal) lesson = lesson_of(input.sudoku.givens, result);
    Document output = input;
    output.sudoku.givens = std::move(result.givens);
    write_changed(entry, std::move(output), lesson, out);
    return {result.is_minimal ? Status::kOk : Status::kUnknown, !result.is_minimal};
  }

 private:
  static bool is_unique(const Answer& answer) { return answer.finished && answer.count == 1; }

  [[nodiscard]] Minimized examine(const Sudoku& puzzle, const Answer* answer) const {
    if (answer == nullptr || !is_unique(*answer))
      return minimize(puzzle, *choices_, options().resources);
    sudoku::require_symmetry(puzzle.givens, choices_->symmetry);
    Minimized result{Grid(sudoku::kClassicSize)};
    std::copy_n(answer->solutions[1].begin(), sudoku::kClassicCells,
                result.givens.values().begin());
    return result;
  }

  [[nodiscard]] api::Lesson lesson_of(const Grid& before, const Minimized& result) const {
    const std::vector<Cell> removed =
        sudoku::differing_cells(before.values(), result.givens.values(), before.size());
    api::Lesson lesson{
        fmt::format(R"({{"minimal":{},"removed":)",
                    api::minimal_json(result.is_minimal, choices_->symmetry)),
        fmt::format("{}, {} dropped{}", counted(sudoku::count_clues(result.givens), "clue"),
                    removed.size(), result.is_minimal ? "" : " before the limit")};
    formats::write_json(removed, lesson.meta);
    lesson.meta += '}';
    return lesson;
  }

  const MinimizeOptions* choices_;
};

class ListRedundant : public api::ReportVerb {
 public:
  ListRedundant(const StreamOptions& options, Symmetry symmetry)
      : ReportVerb(options, "minimize --redundant", formats::kCsvRedundancyHeader),
        symmetry_(symmetry) {}

  [[nodiscard]] std::vector<Status> statuses() const override {
    return {Status::kOk, Status::kUnknown};
  }

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    const Document& document = entry.sudoku_for("minimize");
    const auto cells = redundant_clues(document.sudoku, symmetry_, options().resources);
    const formats::Redundancy result{cells ? Status::kOk : Status::kUnknown,
                                     cells.value_or(std::vector<Cell>()), !cells};
    const auto draw = [&] {
      return api::caption(entry.subject(),
                          cells ? counted(result.cells.size(), "redundant clue") : "unknown") +
             render::draw(document, {.marked = result.cells, .styled = options().styled}) + '\n';
    };
    return report(entry, result, draw, out);
  }

 private:
  Symmetry symmetry_;
};

}  // namespace

Summary minimize(const Stream& stream, const MinimizeOptions& options) {
  return api::run_stream(stream, Minimize(stream.options, options));
}

Summary list_redundant_clues(const Stream& stream, Symmetry symmetry) {
  return api::run_stream(stream, ListRedundant(stream.options, symmetry));
}

}  // namespace gridsmith

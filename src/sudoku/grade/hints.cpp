#include "sudoku/grade/hints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sudoku/grade/ladder.hpp"
#include "sudoku/grade/rating.hpp"

namespace gridsmith::sudoku::grade {
namespace {

/// A wrong entry comes before a wrong mark.
std::optional<Step> mistake_in(const Pencilling& state, const Desk& desk) {
  const auto step = [&](std::string_view name, int cell, const std::string& text) {
    return Step{.technique = std::string(name),
                .cells = {desk.words.cell_at(cell)},
                .where = fmt::format("Look at {}.", desk.words.cell(cell)),
                .text = text};
  };
  for (int cell = 0; cell < desk.layout.area; ++cell) {
    const Digit entry = state.entries[cell];
    if (entry == 0 || entry == desk.solution[cell]) continue;
    Step mistake =
        step(kWrongEntry, cell,
             fmt::format("The {} in {} is wrong.", desk.words.digit(entry), desk.words.cell(cell)));
    mistake.eliminate = {{desk.words.cell_at(cell), entry}};
    return mistake;
  }
  for (int cell = 0; state.candidates && cell < desk.layout.area; ++cell) {
    const DigitSet marks = (*state.candidates)[cell];
    if (state.entries[cell] == 0 && desk.board.digits()[cell] == 0 && marks != 0 &&
        (marks & set_of(desk.solution[cell])) == 0)
      return step(kMissingCandidate, cell,
                  fmt::format("The marks in {} leave out its digit.", desk.words.cell(cell)));
  }
  return std::nullopt;
}

}  // namespace

Board board_of(const Layout& layout, const Grid& givens, const Pencilling& state) {
  Grid digits = givens;
  for (int cell = 0; cell < layout.area; ++cell)
    digits[cell] = digits[cell] != 0 ? digits[cell] : state.entries[cell];
  Board board(layout, std::move(digits));
  for (int cell = 0; state.candidates && cell < layout.area; ++cell) {
    if (const DigitSet marks = (*state.candidates)[cell]; marks != 0) board.eliminate(cell, ~marks);
  }
  return board;
}

std::vector<Step> steps_through(const Document& document, const Grid& solution,
                                const Limits& limits) {
  const auto layout = layout_of(document.sudoku);
  Desk desk(*layout, document.sudoku.givens, solution, limits, document.symbols);
  std::vector<Step> steps;
  while (!desk.board.is_solved()) take_step(desk, steps, true);
  return steps;
}

GradeResult hint_for(const Document& document, const Grid& solution, const Pencilling& state,
                     const Limits& limits) {
  const auto layout = layout_of(document.sudoku);
  Desk desk(*layout, document.sudoku.givens, solution, limits, document.symbols);
  GradeResult result{.rating = ladder().front().rating};
  if (std::optional<Step> mistake = mistake_in(state, desk)) {
    result.steps = {std::move(*mistake)};
    return result;
  }
  desk.board = board_of(*layout, document.sudoku.givens, state);
  while (!desk.board.is_solved() &&
         (result.steps.empty() || (!state.candidates && result.steps.back().place.empty())))
    result.rating = std::max(result.rating, take_step(desk, result.steps, !state.candidates));
  // A dear search may have given more.
  const auto last =
      std::ranges::find_if(result.steps, [](const Step& step) { return !step.place.empty(); });
  if (last != result.steps.end()) result.steps.erase(last + 1, result.steps.end());
  result.grade = scale_of(document.sudoku).grade_of(result.rating);
  return result;
}

void apply(const Step& step, const Sudoku& puzzle, Pencilling& state) {
  if (step.technique == kWrongEntry || step.technique == kMissingCandidate) {
    for (const Cell cell : step.cells) {
      state.entries[cell] = 0;
      if (state.candidates) (*state.candidates)[cell] = 0;
    }
    return;
  }
  for (const Mark mark : step.place) state.entries[mark.cell] = mark.digit;
  if (!state.candidates) return;
  const auto layout = layout_of(puzzle);
  Board board = board_of(*layout, puzzle.givens, state);
  for (const Mark mark : step.eliminate)
    board.eliminate(puzzle.givens.index_of(mark.cell), set_of(mark.digit));
  for (int cell = 0; cell < layout->area; ++cell)
    (*state.candidates)[cell] = board.candidates(cell);
}

}  // namespace gridsmith::sudoku::grade

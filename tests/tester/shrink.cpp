#include "tester/shrink.hpp"

#include "gridsmith/error.hpp"
#include "paths/model.hpp"

namespace gridsmith::testing {
namespace {

PathPuzzle cropped(const PathPuzzle& puzzle, int rows, int columns) {
  PathPuzzle part(puzzle.genre, rows, columns);
  part.fill = puzzle.fill;
  part.self_touch = puzzle.self_touch;
  for (int cell = 0; cell < part.clues.area(); ++cell) {
    part.clues[cell] = puzzle.clues[part.clues.cell_at(cell)];
    if (part.regions.area() > 0) part.regions[cell] = puzzle.regions[part.clues.cell_at(cell)];
  }
  return part;
}

bool is_invalid(const PathPuzzle& puzzle) {
  try {
    paths::validate(puzzle);
    return false;
  } catch (const InvalidPuzzle&) {
    return true;
  }
}

}  // namespace

std::vector<Sudoku> plainer(const Sudoku& puzzle) {
  std::vector<Sudoku> others;
  if (puzzle.diagonals) others.emplace_back(puzzle).diagonals = false;
  if (puzzle.regions) others.emplace_back(puzzle).regions.reset();
  for (int cage = 0; cage < std::ssize(puzzle.cages); ++cage) {
    std::vector<Cage>& cages = others.emplace_back(puzzle).cages;
    cages.erase(cages.begin() + cage);
  }
  for (int cell = 0; cell < puzzle.givens.area(); ++cell) {
    if (puzzle.givens[cell] != 0) others.emplace_back(puzzle).givens[cell] = 0;
  }
  return others;
}

std::vector<PathPuzzle> plainer(const PathPuzzle& puzzle) {
  const Rectangle<Clue>& clues = puzzle.clues;
  std::vector<PathPuzzle> others;
  if (clues.rows() > 1) others.push_back(cropped(puzzle, clues.rows() - 1, clues.columns()));
  if (clues.columns() > 1) others.push_back(cropped(puzzle, clues.rows(), clues.columns() - 1));
  for (int one = 0; one < clues.area(); ++one) {
    if (clues[one] == kNoClue) continue;
    if (puzzle.genre != Genre::kNumberlink && clues[one] != kBlankCircle)
      others.emplace_back(puzzle).clues[one] = kBlankCircle;
    for (int other = 0; other < one; ++other) {
      if (clues[other] == kNoClue) continue;
      PathPuzzle& less = others.emplace_back(puzzle);
      less.clues[one] = less.clues[other] = kNoClue;
    }
  }
  std::erase_if(others, is_invalid);
  return others;
}

}  // namespace gridsmith::testing

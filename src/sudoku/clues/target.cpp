#include "sudoku/clues/target.hpp"

#include <utility>

namespace gridsmith::sudoku {

Target::Target(Sudoku valid_puzzle, Grid its_solution)
    : puzzle(std::move(valid_puzzle)), solution(std::move(its_solution)) {
  for (int cell = 0; cell < solution.area(); ++cell) {
    if (puzzle.givens[cell] == 0) cells.push_back(cell);
  }
}

Grid Target::givens_with(const CellSet& clues) const {
  Grid givens = puzzle.givens;
  clues.for_each([&](int clue) { givens[cells[clue]] = solution[cells[clue]]; });
  return givens;
}

std::vector<Cell> Target::cells_of(const CellSet& set) const {
  std::vector<Cell> found;
  set.for_each([&](int member) { found.push_back(solution.cell_at(cells[member])); });
  return found;
}

Sudoku without_givens(Sudoku puzzle) {
  puzzle.givens = Grid(puzzle.size());
  return puzzle;
}

}  // namespace gridsmith::sudoku

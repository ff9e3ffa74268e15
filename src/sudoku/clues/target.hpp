#pragma once

#include <vector>

#include "gridsmith/sudoku.hpp"
#include "sudoku/clues/cell_set.hpp"

namespace gridsmith::sudoku {

/// A solution that more clues are to single out. A `CellSet` holds places in `cells`.
struct Target {
  /// Clues may go in every empty cell.
  Target(Sudoku valid_puzzle, Grid its_solution);

  [[nodiscard]] int cell_count() const { return static_cast<int>(cells.size()); }

  /// The puzzle's givens, and the solution's digits in these cells.
  [[nodiscard]] Grid givens_with(const CellSet& clues) const;

  [[nodiscard]] std::vector<Cell> cells_of(const CellSet& set) const;

  Sudoku puzzle;
  Grid solution;
  /// Where clues may go, in reading order.
  std::vector<int> cells;
};

Sudoku without_givens(Sudoku puzzle);

}  // namespace gridsmith::sudoku

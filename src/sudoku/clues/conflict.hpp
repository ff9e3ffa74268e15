#pragma once

#include <vector>

#include "core/limits.hpp"
#include "gridsmith/sudoku.hpp"

namespace gridsmith::sudoku {

/// Clues that no grid satisfies together. None at all means that the layout has no filling.
struct Conflict {
  std::vector<Cell> givens;
  std::vector<Cage> cages;
  /// Every clue was proved to be needed. False if a limit came first.
  bool is_minimal = true;
};

/// Drops clues from a puzzle that has no solution, for as long as it still has none.
Conflict minimal_conflict(const Sudoku& puzzle, const Limits& limits);

}  // namespace gridsmith::sudoku

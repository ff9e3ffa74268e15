#pragma once

#include <string>
#include <vector>

#include "gridsmith/cover.hpp"

namespace gridsmith::sudoku {

struct NamedCoverProblem {
  CoverProblem problem;
  /// By item: `r1c2` for a cell, `R1#5` for the 5 of row 1 and likewise `C`, `B`, `D` and `K` for
  /// columns, regions, diagonals and cages, and `K1` for the choice of a cage's digits.
  std::vector<std::string> names;
};

/// It has one cover for each solution. Throws `InvalidPuzzle` if the cages are too large.
NamedCoverProblem cover_problem_of(const Sudoku& puzzle);

}  // namespace gridsmith::sudoku

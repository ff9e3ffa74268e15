// The rules of Sudoku, as printed. This shares no code with the solvers, so it can judge them.
#pragma once

#include <vector>

#include "gridsmith/results.hpp"
#include "gridsmith/sudoku.hpp"

namespace gridsmith::sudoku {

/// What can be seen to be wrong without solving: givens that clash, cages that nothing fills.
std::vector<Fault> faults_in_givens(const Sudoku& puzzle);

/// Empty exactly if `solution`, a grid of the puzzle's size, solves it.
std::vector<Fault> faults_in_solution(const Sudoku& puzzle, const Grid& solution);

}  // namespace gridsmith::sudoku

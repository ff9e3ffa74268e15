// Holds every engine against the naive solvers and the rule checkers.
#pragma once

#include <map>
#include <string>

#include "gridsmith/paths.hpp"
#include "sudoku/solve/explore.hpp"

namespace gridsmith::testing {

/// Each hands the work to one engine at the first chance.
const std::map<std::string, sudoku::Strategy>& strategies();

void expect_right(const SolveResult& result, const Sudoku& puzzle, std::size_t solutions);

// These return the true status. A Sudoku's solutions are compared up to `most`.
Status expect_engines_agree(const Sudoku& puzzle, std::size_t most);
Status expect_engines_agree(const PathPuzzle& puzzle);

}  // namespace gridsmith::testing

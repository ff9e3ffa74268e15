// Solving one valid puzzle. A classic 9×9 with several solutions goes to the bulk solver, so
// that it shows the same ones alone as in a batch.
#pragma once

#include <cstdint>

#include "core/limits.hpp"
#include "gridsmith/results.hpp"
#include "sudoku/solve/bulk/solver.hpp"
#include "sudoku/solve/explore.hpp"

namespace gridsmith::sudoku {

/// With `first`, stops at one solution.
SolveResult solve(const Sudoku& puzzle, bool first, const Limits& limits);

/// The same without the bulk solver, and with a choice of strategy.
SolveResult solve_generally(const Sudoku& puzzle, bool first, Strategy strategy,
                            const Limits& limits);

constexpr bulk::Goal solving_goal(bool first) {
  return {.limit = first ? 1U : 2U, .keep_solutions = true};
}

SolveResult result_of(const bulk::Answer& answer, bool first);

}  // namespace gridsmith::sudoku

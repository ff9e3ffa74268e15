#pragma once

#include <cstdint>
#include <span>

#include "core/limits.hpp"
#include "sudoku/solve/general/constraints.hpp"
#include "sudoku/solve/tree.hpp"

namespace gridsmith::sudoku {

/// False if the cages are so large that their clauses would take gigabytes.
bool fits_sat_solver(const Constraints& constraints);

/// Finds the solutions under a settled `root` that are not `known`, by clause learning. That costs
/// more per step than backtracking, but on large grids needs far fewer. It pauses when one
/// solution takes more than `conflict_budget` conflicts.
Halt sat_search(const Constraints& constraints, const Subtree& root, std::span<const Grid> known,
                std::uint64_t conflict_budget, const Limits& limits, Findings& findings);

}  // namespace gridsmith::sudoku

// The fewest clues to add to a valid puzzle. The threads are those of the current arena.
#pragma once

#include "core/limits.hpp"
#include "gridsmith/clues.hpp"

namespace gridsmith::sudoku {

ClueBounds repair_toward(const Sudoku& puzzle, const Grid& solution, int threads,
                         const Limits& limits);

/// The puzzle has this solution and others.
ClueBounds repair_to_any(const Sudoku& puzzle, const Grid& solution, int threads,
                         const Limits& limits);

}  // namespace gridsmith::sudoku

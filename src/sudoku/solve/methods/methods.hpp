// Textbook methods, for study and as checks on the engines. Each takes a valid puzzle, and throws
// `InvalidPuzzle` if it cannot express it.
#pragma once

#include <cstdint>
#include <functional>

#include "core/limits.hpp"
#include "gridsmith/verbs.hpp"
#include "sudoku/solve/tree.hpp"

namespace gridsmith::sudoku {

/// Reports each solution once. `method` is not `kAuto`. The threads are those of the current arena.
Halt explore_by(Method method, const Sudoku& puzzle, const Resources& resources,
                Findings& findings);

Halt extend_colouring(const Sudoku& puzzle, const Limits& limits, Findings& findings);
Halt cover_exactly(const Sudoku& puzzle, const Resources& resources, Findings& findings);
Halt include_and_exclude(const Sudoku& puzzle, int threads, const Limits& limits,
                         Findings& findings);

}  // namespace gridsmith::sudoku

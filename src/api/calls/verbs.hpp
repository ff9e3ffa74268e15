// What the verbs of verbs.hpp share with their streams. The threads are those of the current arena.
#pragma once

#include <cstdint>

#include "core/limits.hpp"
#include "gridsmith/verbs.hpp"

namespace gridsmith::api {

// These take valid puzzles.

SolveResult solve_here(const Sudoku& puzzle, const SolveOptions& options,
                       const Resources& resources);

CountResult count_here(const Sudoku& puzzle, const CountOptions& options,
                       const Resources& resources);

/// `solved` is the outcome of trying to prove it unique.
CheckResult check_solved(const Document& document, const SolveResult& solved, const Limits& limits);

}  // namespace gridsmith::api

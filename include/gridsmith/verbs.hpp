// The verbs, each for one puzzle. All throw `InvalidPuzzle` if it describes no puzzle.
// stream.hpp has them for many puzzles at once, which is far faster for classic 9×9.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "gridsmith/control.hpp"
#include "gridsmith/document.hpp"
#include "gridsmith/results.hpp"

namespace gridsmith {

struct SolveOptions {
  /// Stop at one solution, without proving it unique.
  bool first = false;
};

struct CountOptions {
  /// Stop at this many solutions, and answer `at_least`.
  std::optional<std::uint64_t> limit;
};

SolveResult solve(const Sudoku& puzzle, const SolveOptions& options = {},
                  const Resources& resources = {});

/// Shows `visit` every solution until it returns false. False if a limit came first.
bool for_each_solution(const Sudoku& puzzle, const std::function<bool(const Grid&)>& visit,
                       const Resources& resources = {});

CountResult count(const Sudoku& puzzle, const CountOptions& options = {},
                  const Resources& resources = {});

/// Whether the puzzle has exactly one solution and its stated solution is that one; if not, why.
CheckResult check(const Document& document, const Resources& resources = {});

}  // namespace gridsmith

#pragma once

#include <optional>

#include "core/limits.hpp"
#include "gridsmith/results.hpp"

namespace gridsmith::sudoku {

/// Says why a valid puzzle is not a proper one, or why its stated solution is wrong. `solved` is
/// the outcome of trying to prove it unique.
CheckResult diagnose(const Sudoku& puzzle, const std::optional<Grid>& stated, SolveResult solved,
                     const Limits& limits);

}  // namespace gridsmith::sudoku

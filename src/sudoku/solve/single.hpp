#pragma once

#include <optional>

#include "gridsmith/results.hpp"

namespace gridsmith::sudoku {

/// For one classic 9×9, which would leave the bulk solver's lanes idle. Nothing if it has several
/// solutions, as the bulk solver says which of them are shown, or if it takes over a millisecond or
/// so.
std::optional<SolveResult> solve_single(const Grid& givens, bool first);

/// 0, 1, or 2 for several. Nothing if it takes that long.
std::optional<int> count_single(const Grid& givens);

}  // namespace gridsmith::sudoku

#pragma once

#include <span>
#include <string>

#include "gridsmith/sudoku.hpp"

namespace gridsmith {

/// `r1c1` for the top left.
std::string cell_name(Cell cell);
/// `r1c1, r1c2 and r2c1`, cut short with a count after a dozen.
std::string cell_names(std::span<const Cell> cells);

}  // namespace gridsmith

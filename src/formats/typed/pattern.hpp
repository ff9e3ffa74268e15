// A pattern of clue cells: a grid or a line with a mark such as `x` for each.
#pragma once

#include <optional>
#include <string_view>

#include "gridsmith/sudoku.hpp"

namespace gridsmith::formats {

/// 1 for each mark. Nothing if the text is not made of marks and blanks, so that it may be a
/// puzzle. Throws `InvalidPuzzle` if it is, but is no square.
std::optional<Grid> read_marks(std::string_view text);

}  // namespace gridsmith::formats

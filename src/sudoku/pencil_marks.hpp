#pragma once

#include "sudoku/grade/hints.hpp"

namespace gridsmith::sudoku {

/// For each empty cell the player's marks, or else all digits, less the givens and entries in
/// sight. The digits may clash.
Square<DigitSet> pencil_marks(const Sudoku& puzzle, const grade::Pencilling& state);

}  // namespace gridsmith::sudoku

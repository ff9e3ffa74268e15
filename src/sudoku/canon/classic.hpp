// The least form of a classic 9×9. Forms are compared first by their patterns, in reading order
// with an empty cell before a given, and then by their digits, numbered as reading meets them.
#pragma once

#include <array>
#include <cstdint>

#include "sudoku/model.hpp"
#include "sudoku/solve/bulk/solver.hpp"

namespace gridsmith::sudoku {

struct LeastForm {
  /// Where a cell of the form comes from, both in reading order.
  [[nodiscard]] int source_of(int cell) const {
    const int row = rows[cell / kClassicSize];
    const int column = columns[cell % kClassicSize];
    return is_transposed ? (column * kClassicSize) + row : (row * kClassicSize) + column;
  }

  std::array<Digit, kClassicCells> digits;
  int automorphisms = 0;
  bool is_transposed = false;
  std::array<std::uint8_t, kClassicSize> rows;
  std::array<std::uint8_t, kClassicSize> columns;
};

LeastForm least_form(bulk::Givens givens);

}  // namespace gridsmith::sudoku

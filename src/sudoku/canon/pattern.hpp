// Finds the least pattern of a classic 9×9, a band at a time.
//
// Once the rows are in order, the best order of the columns is just a sort. A column is a number
// with a bit for each row so far, three places apart and the top row highest:
//
//     column a   0 0 a₁ 0 0 a₂ 0 0 a₃        a stack is 4a + 2b + c, with a ≤ b ≤ c:
//     stack      a₁b₁c₁ a₂b₂c₂ a₃b₃c₃        its rows in reading order
//
// so sorting the numbers sorts the patterns. The six orders of a band's rows are tried at once, one
// to a lane.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace gridsmith::sudoku {

inline constexpr std::array<std::array<std::uint8_t, 3>, 6> kOrdersOfThree = {
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

/// By whether the grid is transposed, and by column: a bit for each row that has a given there.
using ColumnBits = std::array<std::array<std::uint16_t, 9>, 2>;

/// An order of some of the rows.
struct RowOrder {
  /// As drawn above.
  std::array<std::uint32_t, 9> columns;
  std::uint8_t is_transposed;
  /// A bit for each.
  std::uint8_t bands_used;
};

/// The orders of all nine rows that give the least pattern. Good until this thread calls again.
std::span<const RowOrder> least_pattern_orders(const ColumnBits& givens);

}  // namespace gridsmith::sudoku

// One search node of the bulk solver, as the scheduler sees it. round.hpp draws its bits.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "core/bits.hpp"
#include "gridsmith/sudoku.hpp"
#include "sudoku/solve/bulk/round.hpp"

namespace gridsmith::sudoku::bulk {

static_assert(std::endian::native == std::endian::little, "digits move as little-endian words");

/// The word of each box.
using Node = std::array<std::uint64_t, 9>;

/// A solution in reading order. The spare bytes let a triad be written as one word.
using Digits = std::array<Digit, 84>;

inline constexpr std::uint64_t kThreeDigits = 0x0F0F0F;

/// Where a box's row begins in reading order.
constexpr int first_cell(int box, int row) {
  return (box / 3 * 27) + (row * 9) + (box % 3 * 3);
}

/// The word of one box of a new puzzle.
inline std::uint64_t pack_givens(const std::uint8_t* cells, int box) {
  std::uint64_t word = box == 0 ? std::uint64_t{1} << kFreshBit : 0;
  for (int row = 0; row < 3; ++row) {
    // The last triad is read from a byte earlier, so as not to pass the end of the puzzle.
    const int back = box == 8 && row == 2 ? 1 : 0;
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, cells + first_cell(box, row) - back, sizeof bytes);
    word |= ((bytes >> (8 * back)) & kThreeDigits) << digit_bit(3 * row);
  }
  return word;
}

inline void unpack_solution(const Node& node, Digits& digits) {
  // In reading order, as each store spills a byte into the next triad.
#pragma GCC unroll 27
  for (int triad = 0; triad < 27; ++triad) {
    const int box = (triad / 9 * 3) + (triad % 3);
    const int row = triad / 3 % 3;
    const auto bytes = static_cast<std::uint32_t>((node[box] >> digit_bit(3 * row)) & kThreeDigits);
    std::memcpy(&digits[first_cell(box, row)], &bytes, sizeof bytes);
  }
}

/// The bits of digit 1 in the four triads that miss each cell. Times a digit's bit, they are what
/// to clear to fix that digit in the cell.
inline constexpr std::array<std::uint64_t, 9> kOtherTriads = [] {
  std::array<std::uint64_t, 9> masks{};
  for (int cell = 0; cell < 9; ++cell) {
    for (int triad = 0; triad < 6; ++triad) {
      if (triad != cell / 3 && triad != 3 + (cell % 3)) {
        masks[cell] |= std::uint64_t{1} << triad_bit(triad);
      }
    }
  }
  return masks;
}();

inline unsigned candidates(std::uint64_t word, unsigned cell) {
  const int row = static_cast<int>(cell / 3);
  const int column = static_cast<int>(cell % 3);
  return (word >> triad_bit(row)) & (word >> triad_bit(3 + column)) & 0x1FF;
}

/// The open cell with the fewest candidates, as `box * 16 + cell`. The node must have one.
inline unsigned tightest_cell(const Node& node) {
  unsigned best = 0;
  int fewest = 10;
  for (unsigned box = 0; box < 9; ++box) {
    const auto triad = [&](int index) { return node[box] >> triad_bit(index); };
    const auto twice = [&](int first) {
      return (triad(first) & triad(first + 1)) |
             (triad(first + 2) & (triad(first) | triad(first + 1)));
    };
    const std::uint64_t loose = twice(0) | twice(3);
    for (unsigned cell = 0; cell < 9; ++cell) {
      const unsigned digits = candidates(node[box], cell);
      if ((digits & ~loose) != 0 || count_bits(digits) >= fewest) continue;
      fewest = count_bits(digits);
      best = (box * 16) + cell;
    }
  }
  return best;
}

}  // namespace gridsmith::sudoku::bulk

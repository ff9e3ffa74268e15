#pragma once

#include <bit>
#include <cstdint>

#include "core/bits.hpp"

namespace gridsmith::sudoku {

/// A set of digits; bit 0 stands for the digit 1.
using DigitSet = std::uint64_t;

constexpr DigitSet set_of(int digit) {
  return DigitSet{1} << (digit - 1);
}

constexpr int lowest_digit(DigitSet digits) {
  return std::countr_zero(digits) + 1;
}

constexpr int highest_digit(DigitSet digits) {
  return 64 - std::countl_zero(digits);
}

/// Either end may lie out of range.
constexpr DigitSet digits_between(int low, int high) {
  return low_bits(high) & ~low_bits(low - 1);
}

}  // namespace gridsmith::sudoku

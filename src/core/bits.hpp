#pragma once

#include <bit>
#include <cstdint>

namespace gridsmith {

/// `std::popcount` is a library call in a binary that must run on any x86-64; this stays inline.
constexpr int count_bits(std::uint64_t bits) {
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
  return static_cast<int>((bits * 0x0101010101010101) >> 56);
}

/// True for no bits too.
constexpr bool at_most_one_bit(std::uint64_t bits) {
  return (bits & (bits - 1)) == 0;
}

/// Likewise for `std::has_single_bit`, and with no branch.
constexpr bool is_one_bit(std::uint64_t bits) {
  return (bits ^ (bits - 1)) > bits - 1;
}

constexpr std::uint64_t lowest_bit(std::uint64_t bits) {
  return bits & (~bits + 1);
}

/// The lowest `count` bits. The count may lie outside 0 to 64.
constexpr std::uint64_t low_bits(int count) {
  if (count <= 0) return 0;
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// By their places, from the lowest.
template <typename Visit>
void for_each_bit(std::uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace gridsmith

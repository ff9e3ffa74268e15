// Conversions between the digits of a puzzle or a solution and the triads of a node.
#if defined(GRIDSMITH_BULK_CONVERT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_BULK_CONVERT_INL
#undef GRIDSMITH_BULK_CONVERT_INL
#else
#define GRIDSMITH_BULK_CONVERT_INL
#endif

#include "sudoku/solve/bulk/box-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::bulk::HWY_NAMESPACE {

/// Replaces digits by triads in the `fresh` lanes. Four bits that are not 1 to 9 are an empty cell.
HWY_NOINLINE inline void unpack_givens(Box box, Plane fresh) {
  // Each half of a digit's four bits, decoded: `low[cell][v]` is set where that half equals v.
  std::array<std::array<Plane, 4>, 9> low;
  std::array<Three, 9> high;
  for (int cell = 0; cell < 9; ++cell) {
    const int bit = digit_bit(cell);
    const Plane b0 = box[bit];
    const Plane b1 = box[bit + 1];
    const Plane b2 = box[bit + 2];
    const Plane b3 = box[bit + 3];
    low[cell] = {hn::Not(b0 | b1), without(b0, b1), without(b1, b0), b0 & b1};
    high[cell] = {hn::Not(b2 | b3), without(b2, b3), without(b3, b2)};
  }
  for (int digit = 0; digit < 9; ++digit) {
    Nine given;
    for (int cell = 0; cell < 9; ++cell) {
      given[cell] = low[cell][(digit + 1) % 4] & high[cell][(digit + 1) / 4];
    }
    const auto ruled_out = triads_ruled_out(given);
    for (int triad = 0; triad < 6; ++triad) {
      const int bit = triad_bit(triad) + digit;
      box.set(bit, select(fresh, hn::Not(ruled_out[triad]), box[bit]));
    }
  }
}

/// Replaces triads by digits in the `solved` lanes.
HWY_NOINLINE inline void pack_solutions(Box box, Plane solved) {
  // In a solution a cell's digit is the one that its two triads share; `is[0]` is the digit 1.
  std::array<Number<4>, 9> digits;
  for (int cell = 0; cell < 9; ++cell) {
    const Nine is = box.candidates(cell / 3, cell % 3);
    digits[cell] = {is[0] | is[2] | is[4] | is[6] | is[8], is[1] | is[2] | is[5] | is[6],
                    is[3] | is[4] | is[5] | is[6], is[7] | is[8]};
  }
  for (int cell = 0; cell < 9; ++cell) {
    for (int place = 0; place < 4; ++place) {
      const int bit = digit_bit(cell) + place;
      box.set(bit, select(solved, digits[cell][place], box[bit]));
    }
  }
}

}  // namespace gridsmith::sudoku::bulk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

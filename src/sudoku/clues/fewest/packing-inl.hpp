// The bound of stage 3 in sieve.hpp, for one node in each lane: backs that lie apart need a clue
// each.
#if defined(GRIDSMITH_PACKING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_PACKING_INL
#undef GRIDSMITH_PACKING_INL
#else
#define GRIDSMITH_PACKING_INL
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "core/bits.hpp"
#include "sudoku/clues/fewest/fronts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::fewest::HWY_NAMESPACE {

inline constexpr int kLanes = 64 * kWordsPerVector;
inline constexpr int kHalfWord = 32;

/// A word for each lane, or once transposed a plane for each bit.
struct alignas(64) SlabWords : std::array<Word, kLanes> {};

/// Only the smallest backs get a number, and a bit here that says whether a node needs a clue
/// there.
inline constexpr int kNeedWords = 4;
inline constexpr int kMostBacks = 64 * kNeedWords;

class Needs {
 public:
  /// By the number of a back, from 0.
  Slab planes() { return Slab(words_.data()); }
  /// The same bits when they are not planes.
  Word& word_of(int lane, int word) { return words_[(word * kLanes) + lane]; }

  void clear() { words_.fill(0); }

  void transpose_all() {
    for (int word = 0; word < kNeedWords; ++word) transpose(Slab(&word_of(0, word)));
  }

 private:
  alignas(64) std::array<Word, std::size_t{kNeedWords} * kLanes> words_;
};

class Packing {
 public:
  HWY_INLINE Packing(Slab allowed, int clues)
      : allowed_(allowed), spent_(constant<6>(63 - std::min(clues, 63))), failed_(no_lanes()) {
    taken_.fill(no_lanes());
  }

  /// Returns the lanes that the clues cannot complete. Where none is to spare, it narrows the
  /// allowed cells to those of the packing.
  HWY_INLINE Plane judge(std::span<const Word> backs, Slab needs) {
    const int count = static_cast<int>(backs.size());
    for (int at = 0; at + 2 < count && count_bits(backs[at]) <= 2; ++at) {
      // The three pairs of three neighbouring cells need two clues.
      const Word low = lowest_bit(backs[at]);
      if (backs[at] != 3 * low || backs[at + 1] != 5 * low || backs[at + 2] != 6 * low) continue;
      spend(take<3>(7 * low, needs[at] & needs[at + 1] & needs[at + 2]));
    }
    for (int at = 0; at < count; ++at) {
      // The usual sizes get loops that are unrolled.
      switch (count_bits(backs[at])) {
        case 2: take<2>(backs[at], needs[at]); break;
        case 3: take<3>(backs[at], needs[at]); break;
        case 4: take<4>(backs[at], needs[at]); break;
        case 5: take<5>(backs[at], needs[at]); break;
        case 6: take<6>(backs[at], needs[at]); break;
        default: take<0>(backs[at], needs[at]);
      }
    }
    Plane is_tight = all_lanes();
    for (const Plane bit : spent_) is_tight &= bit;
    for (int cell = 0; cell < kHalfWord; ++cell)
      allowed_.set(cell, select(is_tight, taken_[cell], allowed_[cell]));
    return failed_;
  }

 private:
  /// Spends a clue on the cells in those of the lanes where none is taken yet, and returns those
  /// lanes. `kCells` is their number, or 0 for any.
  template <int kCells>
  HWY_INLINE Plane take(Word cells, Plane lanes) {
    const int count = kCells > 0 ? kCells : count_bits(cells);
    Plane is_possible = no_lanes();
    Word rest = cells;
    for (int at = 0; at < count; ++at, rest &= rest - 1) {
      lanes = without(lanes, taken_[std::countr_zero(rest)]);
      is_possible |= allowed_[std::countr_zero(rest)];
    }
    failed_ |= without(lanes, is_possible);
    for (int at = 0; at < count; ++at, cells &= cells - 1)
      taken_[std::countr_zero(cells)] |= lanes & allowed_[std::countr_zero(cells)];
    spend(lanes);
    return lanes;
  }

  HWY_INLINE void spend(Plane carry) {
    for (Plane& bit : spent_) {
      bit ^= carry;
      carry = without(carry, bit);
    }
    failed_ |= carry;
  }

  Slab allowed_;
  /// It overflows when the clues run out.
  Number<6> spent_;
  Plane failed_;
  std::array<Plane, kHalfWord> taken_;
};

}  // namespace gridsmith::sudoku::fewest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

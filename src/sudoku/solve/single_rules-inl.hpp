// A word holds where one digit may go in one band:
//
//      bits  0  1  2 |  3  4  5 |  6  7  8
//            9 10 11 | 12 13 14 | 15 16 17
//           18 19 20 | 21 22 23 | 24 25 26
//
// Four lanes of a vector hold a digit's three words and a blank, and each rule acts on all the
// words at once. The vectors are the compiler's, since Highway's may have fewer than four lanes.
#if defined(GRIDSMITH_SINGLE_RULES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_SINGLE_RULES_INL
#undef GRIDSMITH_SINGLE_RULES_INL
#else
#define GRIDSMITH_SINGLE_RULES_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Band = std::uint32_t;
using Cells = std::array<Band, 4>;

inline constexpr Band kRow = 0777;
inline constexpr Band kWholeBand = 0777'777'777;
inline constexpr Band kFirstColumn = 0001'001'001;

// Sixteen lanes are no quicker, as a quarter of the digits would be blank.
using Tag = hn::CappedTag<Band, 8>;
inline constexpr int kLanes = std::max<int>(hn::MaxLanes(Tag()), 4);
inline constexpr int kVectors = ((9 * 4) + kLanes - 1) / kLanes;

using Words = Band __attribute__((vector_size(kLanes * sizeof(Band))));
using Vectors = std::array<Words, kVectors>;

/// By digit, from 0. A tenth stays blank.
using Board = std::array<Cells, kVectors * kLanes / 4>;

HWY_INLINE bool any(Words words) {
  std::array<Band, kLanes> lanes{};
  std::memcpy(lanes.data(), &words, sizeof words);
  auto all = hn::Zero(Tag());
  for (int at = 0; at < kLanes; at += hn::MaxLanes(Tag())) all |= hn::LoadU(Tag(), &lanes[at]);
  return !hn::AllTrue(Tag(), hn::Eq(all, hn::Zero(Tag())));
}

template <int kLane>
inline constexpr int kNextBand = kLane + std::array{1, 1, -2, 0}[kLane % 4];

template <int... kLane>
HWY_INLINE Words next_band(Words words, std::integer_sequence<int, kLane...> /*lanes*/) {
  return __builtin_shufflevector(words, words, kNextBand<kLane>...);
}

template <int... kLane>
HWY_INLINE Words other_digit(Words words, std::integer_sequence<int, kLane...> /*lanes*/) {
  return __builtin_shufflevector(words, words, (kLane ^ 4)...);
}

inline constexpr std::make_integer_sequence<int, kLanes> kEachLane;

/// The cells that one digit has, and that two have.
struct Tally {
  Words once{};
  Words twice{};

  HWY_INLINE void add(Words words) {
    twice |= once & words;
    once |= words;
  }
};

HWY_INLINE Tally tally(const Vectors& digits) {
  Tally sum;
  for (const Words& words : digits) sum.add(words);
  if constexpr (kLanes > 4) {
    sum.twice |= other_digit(sum.twice, kEachLane);
    sum.add(other_digit(sum.once, kEachLane));
  }
  return sum;
}

/// The whole of each row that has any of the cells.
HWY_INLINE Words rows_with(Words cells) {
  constexpr Band kLastColumn = kFirstColumn << 8;
  constexpr Band kOthers = kWholeBand ^ kLastColumn;
  const Words carries = (((cells & kOthers) + kOthers) | cells) & kLastColumn;
  return carries + carries - (carries >> 8);
}

/// Of each three bits that lie `kStep` apart and end in `kLast`, each takes the next one's value.
template <int kStep, Band kLast>
HWY_INLINE Words turned(Words words) {
  return ((words >> kStep) & ~kLast) | ((words << (2 * kStep)) & kLast);
}

/// Three lines each take another of three places. These are the places for the first line that
/// leave a place for the second and for the third.
template <int kStep, Band kLast>
HWY_INLINE Words room_left_by(Words second, Words third) {
  return turned<kStep, kLast>((second & turned<kStep, kLast>(third)) |
                              (third & turned<kStep, kLast>(second)));
}

/// In a band, each row takes the digit in another box.
HWY_INLINE Words usable_in_bands(Words cells) {
  const Words triads = (cells | (cells >> 1) | (cells >> 2)) & 0111'111'111;
  return 7 * room_left_by<3, 0700'700'700>((triads >> 9) | (triads << 18),
                                           (triads >> 18) | (triads << 9));
}

/// In a stack, each band takes the digit in another column.
HWY_INLINE Words usable_in_stacks(Words cells) {
  const Words second = next_band((cells | (cells >> 9) | (cells >> 18)) & kRow, kEachLane);
  const Words columns = room_left_by<1, 0444>(second, next_band(second, kEachLane));
  return columns | (columns << 9) | (columns << 18);
}

/// Applies the rules until nothing changes. False if a cell is left no digit, or is given two.
HWY_INLINE bool settle(Board& board) {
  Words whole{};
  for (int lane = 0; lane < kLanes; ++lane) whole[lane] = lane % 4 == 3 ? 0 : kWholeBand;
  Vectors digits;
  std::memcpy(digits.data(), board.data(), sizeof board);
  for (Words changed = whole; any(changed);) {
    const Vectors before = digits;
    const Tally candidates = tally(digits);
    if (any(whole & ~candidates.once)) return false;
    // A loop for each rule puts work that is independent side by side.
    for (Words& cells : digits) {
      const Words naked_singles = cells & ~candidates.twice;
      cells &= naked_singles | ~rows_with(naked_singles);
    }
    for (Words& cells : digits) cells &= usable_in_bands(cells);
    for (Words& cells : digits) cells &= usable_in_stacks(cells);
    Vectors placed = digits;
    for (Words& cells : placed) cells &= ~rows_with(cells & (cells - kFirstColumn));
    const Tally taken = tally(placed);
    if (any(taken.twice)) return false;
    changed = Words{};
    for (int at = 0; at < kVectors; ++at) {
      digits[at] &= placed[at] | ~taken.once;
      changed |= digits[at] ^ before[at];
    }
  }
  std::memcpy(board.data(), digits.data(), sizeof board);
  return true;
}

}  // namespace gridsmith::sudoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

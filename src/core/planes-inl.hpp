// Bit slicing. A plane is a vector that holds one bit from each of many searches, called lanes.
// Here are the logic and arithmetic that act on all the lanes at once.
#if defined(GRIDSMITH_PLANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_PLANES_INL
#undef GRIDSMITH_PLANES_INL
#else
#define GRIDSMITH_PLANES_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace gridsmith::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint64_t, 8>;
using Plane = hn::Vec<Tag>;
using Three = std::array<Plane, 3>;
using Nine = std::array<Plane, 9>;

inline constexpr int kWordsPerVector = hn::MaxLanes(Tag());

HWY_INLINE Plane no_lanes() {
  return hn::Zero(Tag());
}

HWY_INLINE Plane all_lanes() {
  return hn::Not(no_lanes());
}

/// `bit` is 0 or 1.
HWY_INLINE Plane all_lanes_if(std::uint64_t bit) {
  return hn::Set(Tag(), 0 - bit);
}

HWY_INLINE bool any_lane(Plane plane) {
  return !hn::AllTrue(Tag(), hn::Eq(plane, no_lanes()));
}

HWY_INLINE Plane without(Plane kept, Plane removed) {
  return hn::AndNot(removed, kept);
}

/// Any function of three planes is one instruction on AVX-512, but compilers miss the longer ones.
template <auto kLogic>
HWY_INLINE Plane ternary(Plane a, Plane b, Plane c) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  constexpr int kTruthTable = kLogic(0xF0, 0xCC, 0xAA) & 0xFF;
  return Plane{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, kTruthTable)};
#else
  return kLogic(a, b, c);
#endif
}

struct TwoOfThree {
  template <typename Bits>
  HWY_INLINE constexpr Bits operator()(Bits a, Bits b, Bits c) const {
    return (a & b) | (c & (a | b));
  }
};

HWY_INLINE Plane two_or_more(Plane a, Plane b, Plane c) {
  return ternary<TwoOfThree{}>(a, b, c);
}

/// Highway's `IfVecThenElse` selects whole bytes on some instruction sets, not bits.
HWY_INLINE Plane select(Plane where, Plane yes, Plane no) {
  return no ^ (where & (yes ^ no));
}

HWY_INLINE Plane two_or_more(const Nine& x) {
  const Plane within_a_group = hn::Or3(two_or_more(x[0], x[1], x[2]), two_or_more(x[3], x[4], x[5]),
                                       two_or_more(x[6], x[7], x[8]));
  return within_a_group | two_or_more(hn::Or3(x[0], x[1], x[2]), hn::Or3(x[3], x[4], x[5]),
                                      hn::Or3(x[6], x[7], x[8]));
}

/// A number in each lane, lowest bit first.
template <std::size_t kBits>
using Number = std::array<Plane, kBits>;

HWY_INLINE Number<2> count(Plane a, Plane b, Plane c) {
  return {hn::Xor3(a, b, c), two_or_more(a, b, c)};
}

HWY_INLINE Number<4> count(const Nine& x) {
  const Number<2> a = count(x[0], x[1], x[2]);
  const Number<2> b = count(x[3], x[4], x[5]);
  const Number<2> c = count(x[6], x[7], x[8]);
  const Number<2> ones = count(a[0], b[0], c[0]);
  const Number<2> twos = count(a[1], b[1], c[1]);
  const Plane carry = ones[1] & twos[0];
  return {ones[0], ones[1] ^ twos[0], twos[1] ^ carry, twos[1] & carry};
}

/// The sum must fit in `kBits`.
template <std::size_t kBits, std::size_t kBitsA, std::size_t kBitsB>
HWY_INLINE Number<kBits> add(const Number<kBitsA>& a, const Number<kBitsB>& b) {
  Number<kBits> sum;
  Plane carry = no_lanes();
  for (std::size_t bit = 0; bit < kBits; ++bit) {
    const Number<2> column =
        count(bit < kBitsA ? a[bit] : no_lanes(), bit < kBitsB ? b[bit] : no_lanes(), carry);
    sum[bit] = column[0];
    carry = column[1];
  }
  return sum;
}

template <std::size_t kBits>
HWY_INLINE Number<kBits> constant(unsigned value) {
  Number<kBits> number;
  for (std::size_t bit = 0; bit < kBits; ++bit) number[bit] = all_lanes_if((value >> bit) & 1);
  return number;
}

template <std::size_t kBits>
HWY_INLINE Plane greater(const Number<kBits>& a, const Number<kBits>& b) {
  Plane result = no_lanes();
  for (std::size_t bit = 0; bit < kBits; ++bit)
    result = two_or_more(a[bit], hn::Not(b[bit]), result);
  return result;
}

template <std::size_t kBits>
HWY_INLINE void assign(Number<kBits>& number, int value, Plane lanes) {
  for (std::size_t bit = 0; bit < kBits; ++bit) {
    number[bit] = ((value >> bit) & 1) != 0 ? number[bit] | lanes : without(number[bit], lanes);
  }
}

/// 64 planes, numbered like the bits of the words that they were transposed from.
class Slab {
 public:
  explicit Slab(std::uint64_t* words) : words_(words) {}

  HWY_INLINE Plane operator[](int bit) const { return hn::Load(Tag(), at(bit)); }
  HWY_INLINE void set(int bit, Plane plane) const { hn::Store(plane, Tag(), at(bit)); }

 private:
  [[nodiscard]] HWY_INLINE std::uint64_t* at(int bit) const {
    return words_ + (static_cast<std::ptrdiff_t>(bit) * kWordsPerVector);
  }

  std::uint64_t* words_;
};

/// One step of a 64×64 bit transpose: swaps the off-diagonal blocks whose side is `kSide`.
template <int kSide, int kApart>
HWY_INLINE void swap_blocks(std::array<Plane, 8>& rows) {
  const Plane low = hn::Set(Tag(), ~std::uint64_t{0} / ((std::uint64_t{1} << kSide) + 1));
  for (int upper = 0; upper < 8; ++upper) {
    if ((upper & kApart) != 0) continue;
    const Plane a = rows[upper];
    const Plane b = rows[upper + kApart];
    const Plane difference = (hn::ShiftRight<kSide>(a) ^ b) & low;
    rows[upper] = a ^ hn::ShiftLeft<kSide>(difference);
    rows[upper + kApart] = b ^ difference;
  }
}

/// Three steps at once, on eight rows that stay in registers.
template <int kStride>
HWY_INLINE void swap_blocks_thrice(Slab slab, int first_row) {
  std::array<Plane, 8> rows;
  for (int row = 0; row < 8; ++row) rows[row] = slab[first_row + (row * kStride)];
  swap_blocks<kStride, 1>(rows);
  swap_blocks<2 * kStride, 2>(rows);
  swap_blocks<4 * kStride, 4>(rows);
  for (int row = 0; row < 8; ++row) slab.set(first_row + (row * kStride), rows[row]);
}

/// Turns words into planes or back, in place. Each 64-bit column of the vectors is its own matrix.
HWY_NOINLINE inline void transpose(Slab slab) {
  HWY_UNROLL(1)
  for (int group = 0; group < 8; ++group) swap_blocks_thrice<1>(slab, 8 * group);
  HWY_UNROLL(1)
  for (int group = 0; group < 8; ++group) swap_blocks_thrice<8>(slab, group);
}

}  // namespace gridsmith::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

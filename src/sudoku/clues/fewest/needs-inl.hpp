// Stage 2 of sieve.hpp: which backs each of many fronts needs a clue in.
#if defined(GRIDSMITH_NEEDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_NEEDS_INL
#undef GRIDSMITH_NEEDS_INL
#else
#define GRIDSMITH_NEEDS_INL
#endif

#include <algorithm>
#include <array>
#include <vector>

#include "core/bits.hpp"
#include "sudoku/clues/fewest/backs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::fewest::HWY_NAMESPACE {

/// Unavoidable sets in the order of `SieveJob`. The upper half of a back's word is its number from
/// 1, or 0 if it is empty.
struct SetList {
  void reserve(std::size_t most) {
    fronts.resize(std::max(fronts.size(), most + kPadding + kWordsPerVector));
    backs.resize(fronts.size());
  }

  void end_at(int end) {
    count = end;
    pad(&fronts[end]);
    pad(&backs[end]);
  }

  /// How many have a back whose number is this or less.
  [[nodiscard]] int count_up_to(Word number) const {
    return static_cast<int>(
        std::lower_bound(backs.data(), &backs[count], (number + 1) << kHalfWord) - backs.data());
  }

  std::vector<Word> fronts;
  std::vector<Word> backs;
  int count = 0;
};

class NeedFinder {
 public:
  /// Takes `kLanes` fronts, and returns the lanes of those that miss a set with no back.
  Plane find(const Word* fronts, const SetList& sets, Needs& needs) {
    tabulate(fronts);
    needs.clear();
    Plane failed = no_lanes();
    for (int at = 0; at < sets.count;) {
      const Word back = sets.backs[at];
      Plane all_are_hit = all_lanes();
      for (; sets.backs[at] == back; ++at) all_are_hit &= hit_by(sets.fronts[at]);
      if (const int number = static_cast<int>(back >> kHalfWord) - 1; number >= 0) {
        needs.planes().set(number, hn::Not(all_are_hit));
      } else {
        failed = hn::Not(all_are_hit);
      }
    }
    return failed;
  }

 private:
  static constexpr int kCellsPerTable = 5;
  static constexpr int kTables = 13;
  /// Enough for two bands.
  static constexpr int kUsualTables = 11;

  /// For each subset of each five cells, the lanes that have one of them.
  HWY_INLINE void tabulate(const Word* fronts) {
    std::copy_n(fronts, kLanes, words_.begin());
    const Slab cells(words_.data());
    transpose(cells);
    for (int cell = 0; cell < 64; ++cell) {
      auto& table = tables_[cell / kCellsPerTable];
      const int half = 1 << (cell % kCellsPerTable);
      const Plane has_cell = cells[cell];
      table[0] = no_lanes();
      for (int subset = 0; subset < half; ++subset) table[half + subset] = table[subset] | has_cell;
    }
  }

  [[nodiscard]] HWY_INLINE Plane look_up(Word set, int table) const {
    return tables_[table][(set >> (kCellsPerTable * table)) & low_bits(kCellsPerTable)];
  }

  [[nodiscard]] HWY_INLINE Plane hit_by(Word set) const {
    Plane hit = look_up(set, 0);
    for (int table = 1; table < kUsualTables; ++table) hit |= look_up(set, table);
    if (set >> (kCellsPerTable * kUsualTables) == 0) return hit;
    for (int table = kUsualTables; table < kTables; ++table) hit |= look_up(set, table);
    return hit;
  }

  SlabWords words_;
  std::array<std::array<Plane, 1 << kCellsPerTable>, kTables> tables_;
};

}  // namespace gridsmith::sudoku::fewest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

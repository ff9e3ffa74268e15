// Stage 1 of sieve.hpp. Each level keeps its own list of the sets that are not hit yet,
// and branches on the one with the fewest allowed cells. A cell that has been tried is not allowed
// again, so no clue set comes twice.
#if defined(GRIDSMITH_FRONTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_FRONTS_INL
#undef GRIDSMITH_FRONTS_INL
#else
#define GRIDSMITH_FRONTS_INL
#endif

#include <algorithm>
#include <array>

#include "core/bits.hpp"
#include "core/planes-inl.hpp"
#include "sudoku/clues/fewest/sieve.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::fewest::HWY_NAMESPACE {

using namespace gridsmith::HWY_NAMESPACE;  // NOLINT(google-build-using-namespace)

/// Lists end in this many words that every clue hits, so that loops need no tail.
inline constexpr int kPadding = 8;
inline constexpr Word kEveryCell = ~Word{0};

HWY_INLINE void pad(Word* end) {
  std::fill_n(end, kPadding, kEveryCell);
}

HWY_INLINE auto are_apart(Plane one, Plane other) {
  return hn::Eq(one & other, no_lanes());
}

/// Returns how many words it kept, and may write a whole vector.
HWY_INLINE int keep(Plane words, hn::Mask<Tag> wanted, Word* to) {
  return static_cast<int>(hn::CompressStore(words, wanted, Tag(), to));
}

/// The allowed cells of the set that has the fewest.
HWY_INLINE Word tightest(const Word* sets, int count, Word allowed) {
  Word best = allowed;
  int fewest = 65;
  for (int at = 0; at < count; ++at) {
    const Word cells = sets[at] & allowed;
    const int size = count_bits(cells);
    best = size < fewest ? cells : best;
    fewest = std::min(fewest, size);
  }
  return best;
}

/// Clue sets that lack only their last clue, which may be any cell of `lasts`.
struct Stems {
  static constexpr int kBatch = 256;
  /// One node adds a stem for each cell at most.
  static constexpr int kCapacity = kBatch + 64 + kPadding;

  std::array<Word, kCapacity> clues;
  std::array<Word, kCapacity> lasts;
  int count = 0;
};

/// Looks only at the first of the sets, so what it finds may miss later ones. `Take` empties the
/// stems, and returns false to stop the search.
template <typename Take>
class FrontSearch {
 public:
  explicit FrontSearch(Take take) : take_(take) {}

  /// `sets` must be padded, and `room` have a clue or more. False if it was stopped.
  bool run(const Word* sets, int count, const Room& room) {
    first_third_ = room.first_third;
    stems_.count = 0;
    return descend(sets, std::min(count, most_sets(room.clues)), 0, room.allowed, room.clues,
                   room.most) &&
           (stems_.count == 0 || take_(stems_));
  }

 private:
  static constexpr int kMostSets = 512;

  /// Each clue hits about a third of the sets.
  static constexpr int most_sets(int clues) {
    constexpr std::array kByClues = {0, 64, 24, 64, 128, 256};
    return clues < std::ssize(kByClues) ? kByClues[clues] : kMostSets;
  }

  bool descend(const Word* sets, int count, Word chosen, Word allowed, int clues,
               std::array<int, 2> most) {
    if (clues <= 2) return finish(sets, count, chosen, allowed, clues, most);
    Word* const unhit = lists_[clues - 1].data();
    const int wanted = most_sets(clues - 1);
    for (Word cells = tightest(sets, clues > 3 ? std::min(count, 32) : kPadding, allowed);
         cells != 0; cells &= cells - 1) {
      const Word cell = lowest_bit(cells);
      allowed &= ~cell;
      int kept = 0;
      for (int at = 0; at < count && kept < wanted; at += kWordsPerVector) {
        const Plane some = hn::LoadU(Tag(), sets + at);
        kept += keep(some, are_apart(some, hn::Set(Tag(), cell)), unhit + kept);
      }
      kept = std::min(kept, wanted);
      pad(unhit + kept);

      const bool is_in_first = (cell & first_third_) != 0;
      const std::array left = {most[0] - (is_in_first ? 1 : 0), most[1] - (is_in_first ? 0 : 1)};
      const Word full = (left[0] == 0 ? first_third_ : 0) | (left[1] == 0 ? ~first_third_ : 0);
      const bool goes_on =
          clues == 3 ? finish(unhit, kept, chosen | cell, allowed & ~full, 2, left)
                     : descend(unhit, kept, chosen | cell, allowed & ~full, clues - 1, left);
      if (!goes_on) return false;
    }
    return true;
  }

  HWY_INLINE bool finish(const Word* sets, int count, Word chosen, Word allowed, int clues,
                         std::array<int, 2> most) {
    if (clues == 2) {
      add_last_two(sets, count, chosen, allowed, most);
    } else {
      for (int at = 0; at < count; ++at) allowed &= sets[at];
      stems_.clues[stems_.count] = chosen;
      stems_.lasts[stems_.count] = allowed;
      stems_.count += allowed != 0 ? 1 : 0;
    }
    return stems_.count < Stems::kBatch || take_(stems_);
  }

  /// Each lane tries one cell, and keeps the cells that lie in all the sets that it misses.
  HWY_INLINE void add_last_two(const Word* sets, int count, Word chosen, Word allowed,
                               std::array<int, 2> most) {
    const Word cells = tightest(sets, 4, allowed);
    const Plane first_third = hn::Set(Tag(), first_third_);
    const Plane after_first = hn::Set(Tag(), most[0] == 1 ? ~first_third_ : kEveryCell);
    const Plane after_second = hn::Set(Tag(), most[1] == 1 ? first_third_ : kEveryCell);
    const Plane one = hn::Set(Tag(), 1);
    for (Word untried = cells; untried != 0;) {
      // Lane i drops the i lowest cells.
      Plane from_here = hn::Set(Tag(), untried);
      for (int lane = 0; lane < kWordsPerVector; ++lane) {
        if (lane > 0) from_here &= from_here - hn::IfThenZeroElse(hn::FirstN(Tag(), lane), one);
        untried &= untried - 1;
      }
      const Plane later = from_here & (from_here - one);
      const Plane cell = from_here ^ later;
      Plane lasts = (hn::Set(Tag(), allowed & ~cells) | later) &
                    hn::IfThenElse(are_apart(cell, first_third), after_second, after_first);
      lasts = hn::IfThenZeroElse(hn::Eq(cell, no_lanes()), lasts);
      for (int at = 0; at < count; at += kPadding) lasts &= common_cells(sets + at, cell);

      const auto can_end = hn::Not(hn::Eq(lasts, no_lanes()));
      keep(cell | hn::Set(Tag(), chosen), can_end, &stems_.clues[stems_.count]);
      stems_.count += keep(lasts, can_end, &stems_.lasts[stems_.count]);
    }
  }

  HWY_INLINE static Plane common_cells(const Word* sets, Plane cell) {
    Plane common = all_lanes();
    for (int at = 0; at < kPadding; ++at) {
      const Plane set = hn::Set(Tag(), sets[at]);
      common = hn::IfThenElse(are_apart(set, cell), common & set, common);
    }
    return common;
  }

  Take take_;
  Word first_third_ = 0;
  Stems stems_;
  /// By the number of clues left.
  std::array<std::array<Word, kMostSets + (2 * kPadding)>, 64> lists_;
};

}  // namespace gridsmith::sudoku::fewest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

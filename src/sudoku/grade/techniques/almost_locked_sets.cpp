// An almost locked set is n cells of a house with n + 1 candidates, so it lacks just one of them.
// Two sets are linked by a digit if its places in them all see each other: one of the two lacks it.
// That one has all its other digits, and so do the ends of a chain of three.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sudoku/clues/cell_set.hpp"
#include "sudoku/grade/locked_sets.hpp"
#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

/// Past this many, larger sets are not looked for.
constexpr std::size_t kMostSets = 1500;
constexpr int kLargestSet = 7;

struct AlmostLockedSet {
  std::vector<int> cells;
  DigitSet digits;
  /// By digit from 0: its cells in the set, and the cells with it that see all of those.
  std::vector<CellSet> places;
  std::vector<CellSet> watchers;
};

AlmostLockedSet set_in(const Board& board, std::vector<int> cells, DigitSet digits) {
  const Layout& layout = *board.layout;
  AlmostLockedSet set{std::move(cells), digits, std::vector<CellSet>(board.size),
                      std::vector<CellSet>(board.size)};
  for_each_bit(digits, [&](int at) {
    set.places[at] = set.watchers[at] = CellSet(layout.area);
    const auto has_digit = [&](int cell) { return (board.candidates(cell) >> at & 1) != 0; };
    for (const int cell : set.cells) {
      if (has_digit(cell)) set.places[at].insert(cell);
    }
    layout.for_each_seeing(set.places[at].members(), [&](int cell) {
      if (has_digit(cell)) set.watchers[at].insert(cell);
    });
  });
  return set;
}

/// Smallest first.
std::vector<AlmostLockedSet> sets_on(const Board& board) {
  std::vector<AlmostLockedSet> sets;
  for (int size = 1; size <= (board.size <= 9 ? kLargestSet : 4); ++size) {
    for (int house = 0; house < board.layout->rules.house_count && sets.size() < kMostSets;
         ++house) {
      for_each_locked_set(
          Masks::of_cells(board, house).all(), size, size + 1, [&](Places places, DigitSet digits) {
            std::vector<int> cells = board.layout->cells_in(house, places);
            if (count_bits(digits) > size &&
                std::ranges::find(sets, cells, &AlmostLockedSet::cells) == sets.end())
              sets.push_back(set_in(board, std::move(cells), digits));
          });
    }
  }
  return sets;
}

DigitSet links_of(const AlmostLockedSet& one, const AlmostLockedSet& other) {
  DigitSet links = 0;
  for_each_bit(one.digits & other.digits, [&](int at) {
    if (one.watchers[at].includes(other.places[at])) links |= DigitSet{1} << at;
  });
  return links;
}

/// For digits that are in one of the two sets.
void eliminate(DigitSet digits, const AlmostLockedSet& one, const AlmostLockedSet& other,
               Desk& desk) {
  for_each_bit(digits & one.digits & other.digits, [&](int at) {
    if (!one.watchers[at].meets(other.watchers[at])) return;
    (one.watchers[at] & other.watchers[at]).for_each([&](int cell) {
      desk.eliminate(cell, DigitSet{1} << at);
    });
  });
}

Reason reason_for(std::initializer_list<const AlmostLockedSet*> sets, const std::string& links,
                  const Words& words) {
  Reason reason;
  std::vector<std::string> names;
  for (const AlmostLockedSet* set : sets) {
    reason.cells.insert(reason.cells.end(), set->cells.begin(), set->cells.end());
    names.push_back(fmt::format("{} ({})", words.cells(set->cells), words.digits(set->digits)));
  }
  reason.because = fmt::format("the sets {} each lack just one of their digits, and {}",
                               fmt::join(names, "; "), links);
  return reason;
}

}  // namespace

void als_xz(Desk& desk, const Rung& rung) {
  const std::vector<AlmostLockedSet> sets = sets_on(desk.board);
  for (const AlmostLockedSet& one : sets) {
    for (const AlmostLockedSet& other : std::span(sets.data(), &one)) {
      const DigitSet links = links_of(one, other);
      if (links == 0) continue;
      // With two links each set lacks one of those, and has everything else.
      const bool is_double = !at_most_one_bit(links);
      eliminate(is_double ? links : ~links, one, other, desk);
      if (is_double) {
        eliminate(~links, one, one, desk);
        eliminate(~links, other, other, desk);
      }
      desk.offer(rung.name, rung.rating, [&] {
        return reason_for({&other, &one}, "they cannot both have " + desk.words.digits(links, "or"),
                          desk.words);
      });
    }
  }
}

void als_xy_wing(Desk& desk, const Rung& rung) {
  const std::vector<AlmostLockedSet> sets = sets_on(desk.board);
  std::vector<std::pair<const AlmostLockedSet*, DigitSet>> arms;
  for (const AlmostLockedSet& pivot : sets) {
    desk.limits.throw_if_reached();
    arms.clear();
    for (const AlmostLockedSet& set : sets)
      for_each_digit(links_of(pivot, set),
                     [&](int digit) { arms.emplace_back(&set, set_of(digit)); });
    for (const auto& one : arms) {
      for (const auto& other : std::span(std::as_const(arms).data(), &one)) {
        if (one.second == other.second || one.first == other.first) continue;
        eliminate(~(one.second | other.second), *one.first, *other.first, desk);
        desk.offer(rung.name, rung.rating, [&] {
          return reason_for(
              {&pivot, other.first, one.first},
              fmt::format("the first takes {} from the second or {} from the third",
                          desk.words.digits(other.second), desk.words.digits(one.second)),
              desk.words);
        });
      }
    }
    if (desk.has_found() && !desk.taste().takes_all) return;
  }
}

}  // namespace gridsmith::sudoku::grade

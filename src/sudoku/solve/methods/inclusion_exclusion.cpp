// A placement of a digit is a set of empty cells that, with its givens, meets each house once. A
// solution is a partition of the empty cells into one placement of each digit. partitions.hpp
// counts those; to find one, fix the placements in turn and keep those that leave a count above 0.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <bitset>
#include <utility>
#include <vector>

#include "gridsmith/error.hpp"
#include "sudoku/solve/general/constraints.hpp"
#include "sudoku/solve/methods/methods.hpp"
#include "sudoku/solve/methods/partitions.hpp"

namespace gridsmith::sudoku {
namespace {

class PlacementSearch {
 public:
  PlacementSearch(const Grid& givens, const Constraints& rules, const std::vector<int>& empty_cells,
                  int digit)
      : givens_(&givens), rules_(&rules), empty_cells_(&empty_cells), digit_(digit) {
    place_in(0, 0);
  }

  Family placements;

 private:
  void place_in(int row, std::uint64_t placement) {
    if (row == rules_->size) {
      std::bitset<(3 * kMaxSudokuSize) + 2> met;
      for (const CellIndex cell : chosen_) {
        const Constraints::Groups& groups = rules_->groups[cell];
        for (int at = 0; at < groups.house_count; ++at) met.set(groups.houses[at]);
      }
      if (std::cmp_equal(met.count(), rules_->house_count)) placements.push_back(placement);
      return;
    }
    const Cells cells = rules_->house(row);
    const bool has_given =
        std::ranges::any_of(cells, [&](int cell) { return (*givens_)[cell] == digit_; });
    for (const CellIndex cell : cells) {
      const auto clashes = [&](CellIndex other) { return rules_->must_differ(cell, other); };
      if ((*givens_)[cell] != (has_given ? digit_ : 0) || std::ranges::any_of(chosen_, clashes) ||
          sees_given(cell))
        continue;
      const auto bit = std::ranges::lower_bound(*empty_cells_, cell) - empty_cells_->begin();
      chosen_.push_back(cell);
      place_in(row + 1, placement | (has_given ? 0 : std::uint64_t{1} << bit));
      chosen_.pop_back();
    }
  }

  [[nodiscard]] bool sees_given(CellIndex cell) const {
    for (int other = 0; other < rules_->area; ++other) {
      if ((*givens_)[other] == digit_ && other != cell &&
          rules_->must_differ(cell, static_cast<CellIndex>(other)))
        return true;
    }
    return false;
  }

  const Grid* givens_;
  const Constraints* rules_;
  const std::vector<int>* empty_cells_;
  int digit_;
  std::vector<CellIndex> chosen_;
};

/// A puzzle as sets of its empty cells.
struct Placements {
  Placements(const Grid& givens, const Constraints& rules) {
    for (int cell = 0; cell < givens.area(); ++cell) {
      if (givens[cell] == 0) empty_cells.push_back(cell);
    }
    if (empty_cells.size() > kMostElements) {
      throw InvalidPuzzle(fmt::format(
          "the method inclusion-exclusion takes {} empty cells at most, as each doubles its time, "
          "and this has {}; leave out --method",
          kMostElements, empty_cells.size()));
    }
    for (int digit = 1; digit <= givens.size(); ++digit)
      by_digit.push_back(PlacementSearch(givens, rules, empty_cells, digit).placements);
  }

  [[nodiscard]] std::uint64_t count_solutions(int threads, const Limits& limits) const {
    return count_partitions(static_cast<int>(empty_cells.size()), by_digit, threads, limits);
  }

  std::vector<int> empty_cells;
  std::vector<Family> by_digit;
};

class Lister {
 public:
  Lister(const Constraints& rules, int threads, const Limits& limits, Findings& findings)
      : rules_(&rules), threads_(threads), limits_(&limits), findings_(&findings) {}

  /// Lists the solutions, in which the digits below `digit` are all given. False to stop.
  bool list(const Grid& givens, int digit) {
    const Placements placements(givens, *rules_);
    if (placements.count_solutions(threads_, *limits_) == 0) return true;
    if (placements.empty_cells.empty()) return findings_->add(givens);
    return std::ranges::all_of(placements.by_digit[digit - 1], [&](std::uint64_t cells) {
      Grid next = givens;
      for (; cells != 0; cells &= cells - 1)
        next[placements.empty_cells[std::countr_zero(cells)]] = static_cast<Digit>(digit);
      return list(next, next_lacking(next, digit));
    });
  }

  /// The first digit after this one that is not all given.
  static int next_lacking(const Grid& givens, int digit) {
    for (++digit; std::ranges::count(givens.values(), digit) >= givens.size();) ++digit;
    return digit;
  }

 private:
  const Constraints* rules_;
  int threads_;
  const Limits* limits_;
  Findings* findings_;
};

}  // namespace

Halt include_and_exclude(const Sudoku& puzzle, int threads, const Limits& limits,
                         Findings& findings) {
  const Constraints rules(puzzle);
  if (rules.impossible) return Halt::kExhausted;
  try {
    if (findings.visit) {
      const bool wants_more = Lister(rules, threads, limits, findings)
                                  .list(puzzle.givens, Lister::next_lacking(puzzle.givens, 0));
      return wants_more ? Halt::kExhausted : Halt::kSatisfied;
    }
    findings.count =
        std::min(Placements(puzzle.givens, rules).count_solutions(threads, limits), findings.limit);
    return findings.count < findings.limit ? Halt::kExhausted : Halt::kSatisfied;
  } catch (const LimitReached&) {
    return Halt::kInterrupted;
  }
}

}  // namespace gridsmith::sudoku

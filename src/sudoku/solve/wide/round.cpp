#include "sudoku/solve/wide/round.hpp"

#include <algorithm>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sudoku/solve/wide/round.cpp"
#include <hwy/foreach_target.h>

#include "sudoku/solve/wide/rules-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::wide::HWY_NAMESPACE {
namespace {

constexpr std::size_t kLaneCount = std::size_t{64} * kWordsPerVector;

/// Lanes without a node get an empty one, which is dead from the start.
void load(std::span<const Node> nodes, Lanes& lanes) {
  for (std::size_t lane = 0; lane < nodes.size(); ++lane) {
    for (int word = 0; word < kNodeWords; ++word) {
      lanes.words_of(word)[lane] = nodes[lane].words[word];
    }
  }
  for (int word = 0; word < kNodeWords; ++word) {
    std::fill(lanes.words_of(word) + nodes.size(), lanes.words_of(word) + kLaneCount, 0);
    transpose(Slab(lanes.words_of(word)));
  }
}

void store(Lanes& lanes, std::span<Node> nodes) {
  for (int word = 0; word < kNodeWords; ++word) transpose(Slab(lanes.words_of(word)));
  for (std::size_t lane = 0; lane < nodes.size(); ++lane) {
    for (int word = 0; word < kNodeWords; ++word) {
      nodes[lane].words[word] = lanes.words_of(word)[lane];
    }
  }
}

/// Applies each constraint once, and returns the lanes that are dead by now.
Plane sweep(Lanes& lanes, const Constraints& constraints, Plane dead,
            std::span<std::uint64_t> conflicts) {
  const auto blame = [&](int constraint, Plane killed) {
    const Plane newly_dead = hn::PopulationCount(without(killed, dead));
    conflicts[constraint] += hn::GetLane(hn::SumOfLanes(Tag(), newly_dead));
    dead = dead | killed;
  };
  for (int house = 0; house < constraints.house_count; ++house) {
    blame(house, house_holds_every_digit(lanes, constraints.house(house)));
  }
  for (const CellList cage : constraints.sumless_cages) {
    dead = dead | digits_differ(lanes, constraints[cage]);
  }
  int constraint = constraints.house_count;
  for (const DistinctSum& sum : constraints.distinct_sums) {
    blame(constraint++, sum_has_a_combination(lanes, constraints, sum));
  }
  for (const SignedSum& sum : constraints.signed_sums) {
    const Cells cells = constraints[sum.cells];
    const Plane too_high = sum_keeps_to_bound(lanes, cells, sum, false);
    blame(constraint++, too_high | sum_keeps_to_bound(lanes, cells, sum, true));
  }
  for (const SameDigits& halves : constraints.same_digits) {
    blame(constraint++, halves_hold_same_digits(lanes, constraints[halves.cells]));
  }
  return dead;
}

/// A lane that no preference fits keeps its verdict.
void choose_branch_cells(Lanes& lanes, int area, std::span<const Preference> preferences,
                         Plane undecided, Number<kVerdictBits>& verdict) {
  std::array<Number<4>, 81> counts;
  for (int cell = 0; cell < area; ++cell) counts[cell] = count(load_cell(lanes[cell]));
  for (const Preference preference : preferences) {
    const Number<4> wanted = constant<4>(preference.candidates);
    Plane chosen = undecided;
    for (int bit = 0; bit < 4; ++bit) {
      chosen = without(chosen, counts[preference.cell][bit] ^ wanted[bit]);
    }
    assign(verdict, preference.cell, chosen);
    undecided = without(undecided, chosen);
    if (!any_lane(undecided)) return;
  }
}

void settle(Lanes& lanes, const Constraints& constraints, std::span<const Preference> preferences,
            std::span<std::uint64_t> conflicts) {
  Plane dead = no_lanes();
  for (int cell = 0; cell < constraints.area; ++cell) {
    const Nine digits = load_cell(lanes[cell]);
    lanes.open[cell] = two_or_more(digits);
    dead = dead | hn::Not(any_of(digits));
  }

  // Only a grid that was full before the sweep has been checked by every rule.
  const std::array<Plane, 81> was_open = lanes.open;
  dead = sweep(lanes, constraints, dead, conflicts);
  Plane unfinished = no_lanes();
  Plane moving = no_lanes();
  for (int cell = 0; cell < constraints.area; ++cell) {
    unfinished = unfinished | was_open[cell];
    moving = moving | without(was_open[cell], lanes.open[cell]);
  }

  Number<kVerdictBits> verdict = constant<kVerdictBits>(kSolved);
  assign(verdict, kMoving, unfinished);
  assign(verdict, kDead, dead);
  choose_branch_cells(lanes, constraints.area, preferences, without(unfinished, dead | moving),
                      verdict);
  for (int bit = 0; bit < kVerdictBits; ++bit) lanes[kVerdictSlot].set(bit, verdict[bit]);
}

void run_in_blocks(const Constraints& constraints, std::span<const Preference> preferences,
                   std::span<Node> nodes, std::span<std::uint64_t> conflicts) {
  Lanes lanes;
  for (std::size_t first = 0; first < nodes.size(); first += kLaneCount) {
    const std::span<Node> block = nodes.subspan(first, std::min(kLaneCount, nodes.size() - first));
    load(block, lanes);
    settle(lanes, constraints, preferences, conflicts);
    store(lanes, block);
  }
}

}  // namespace
}  // namespace gridsmith::sudoku::wide::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsmith::sudoku::wide {

HWY_EXPORT(run_in_blocks);

void run_round(const Constraints& constraints, std::span<const Preference> preferences,
               std::span<Node> nodes, std::span<std::uint64_t> conflicts) {
  HWY_DYNAMIC_DISPATCH(run_in_blocks)(constraints, preferences, nodes, conflicts);
}

}  // namespace gridsmith::sudoku::wide
#endif

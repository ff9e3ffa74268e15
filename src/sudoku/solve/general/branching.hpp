// How the general searches split a node.
//
// The cell: the one with the most conflicts per candidate. Each dead node adds weight to the cells
// of the constraint that killed it, which draws the search to the hard part of the puzzle.
//
// The digit: digits that no given or sum tells apart are interchangeable until a branch uses one.
// Only one of them is tried in a cell, so each solution found stands for all their permutations.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "sudoku/solve/general/constraints.hpp"
#include "sudoku/solve/general/digit_set.hpp"

namespace gridsmith::sudoku {

class Weights {
 public:
  /// Cells start out heavier the shorter the constraints they are in.
  explicit Weights(const Constraints& constraints) : weights_(constraints.area, kUnit) {
    for (int index = constraints.house_count; index < constraints.count(); ++index) {
      const Cells cells = constraints.cells_of(index);
      for (const CellIndex cell : cells)
        weights_[cell] += kHeadStart * kUnit / cells.size() / cells.size();
    }
  }

  void add_conflicts(Cells cells, std::uint64_t conflicts) {
    const std::uint64_t share = conflicts * kUnit * 2 / cells.size();
    for (const CellIndex cell : cells) weights_[cell] += share;
    recent_conflicts_ += conflicts;
    if (recent_conflicts_ < kHalfLife) return;
    recent_conflicts_ = 0;
    for (std::uint64_t& weight : weights_) weight -= weight / 2;
  }

  /// Branch where this is highest. It is 0 for a fixed cell only.
  [[nodiscard]] std::uint64_t urgency(int cell, int candidates) const {
    return weights_[cell] * kPerCandidate[candidates];
  }

 private:
  static constexpr std::uint64_t kUnit = 256;
  static constexpr std::uint64_t kHeadStart = 50;
  static constexpr std::uint64_t kHalfLife = 20000;
  static constexpr std::array<std::uint32_t, kMaxSudokuSize + 1> kPerCandidate = [] {
    std::array<std::uint32_t, kMaxSudokuSize + 1> shares{};
    for (std::uint32_t count = 2; count < shares.size(); ++count) shares[count] = 65536 / count;
    return shares;
  }();

  std::vector<std::uint64_t> weights_;
  std::uint64_t recent_conflicts_ = 0;
};

/// The candidates that the cell keeps in each of the two children.
struct Branch {
  DigitSet first;
  DigitSet second;
};

/// The first child gets `digit`, which stops being interchangeable there.
constexpr Branch branch_on(DigitSet candidates, DigitSet interchangeable, DigitSet digit) {
  return {digit, candidates & ~((digit & interchangeable) != 0 ? interchangeable : digit)};
}

constexpr Branch branch_on(DigitSet candidates, DigitSet interchangeable) {
  return branch_on(candidates, interchangeable, lowest_bit(candidates));
}

}  // namespace gridsmith::sudoku

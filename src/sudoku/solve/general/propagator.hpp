#pragma once

#include "sudoku/solve/general/rules.hpp"

namespace gridsmith::sudoku {

/// Applies the rules to one node until none has more to say.
template <int kDigits>
class Propagator {
 public:
  using Mask = Board<kDigits>::Mask;

  explicit Propagator(const Constraints& constraints)
      : constraints_(&constraints), board_(constraints.area, constraints.count()) {
    for (int constraint = 0; constraint < constraints.count(); ++constraint) {
      board_.watch(constraints.cells_of(constraint), constraint);
    }
  }

  /// For a node on which no rule has run yet. False if it is dead.
  bool settle(Mask* node) {
    board_.open(node);
    for (int cell = 0; cell < constraints_->area; ++cell) {
      board_.note_change(static_cast<CellIndex>(cell));
    }
    return run();
  }

  /// Narrows one cell of a settled node to some of its candidates, and settles it again.
  bool restrict_to(Mask* node, CellIndex cell, DigitSet digits) {
    board_.open(node);
    board_.restrict_to(cell, digits);
    return run();
  }

  /// The constraint that ran last: the one that killed the last dead node, or fixed the cell that
  /// did. If a branch died before any ran, it is an earlier one, which only blurs a heuristic.
  [[nodiscard]] int culprit() const { return culprit_; }

 private:
  bool run() {
    while (true) {
      while (board_.has_fixed_cell()) {
        if (!board_.remove_from_peers(board_.take_fixed_cell(), *constraints_)) return false;
      }
      const int constraint = board_.take_stale_constraint();
      if (constraint < 0) return true;
      culprit_ = constraint;
      if (!apply(constraint)) return false;
    }
  }

  bool apply(int constraint) {
    const Constraints& all = *constraints_;
    if (constraint < all.house_count) return house_holds_every_digit(board_, all.house(constraint));
    if (constraint < all.first_signed_sum()) {
      const DistinctSum& sum = all.distinct_sums[constraint - all.house_count];
      if constexpr (kDigits <= kMostTabledDigits) {
        return sum_has_a_combination(board_, all, sum);
      } else {
        return sum_is_within_reach(board_, all[sum.cells], sum.cells.count, sum.total);
      }
    }
    if (constraint < all.first_same_digits()) {
      const SignedSum& sum = all.signed_sums[constraint - all.first_signed_sum()];
      return sum_is_within_reach(board_, all[sum.cells], sum.added, sum.total);
    }
    return halves_hold_same_digits(board_, all.cells_of(constraint));
  }

  const Constraints* constraints_;
  Board<kDigits> board_;
  int culprit_ = 0;
};

}  // namespace gridsmith::sudoku

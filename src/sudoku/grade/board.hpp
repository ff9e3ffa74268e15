#pragma once

#include <span>
#include <vector>

#include "sudoku/grade/layout.hpp"
#include "sudoku/solve/general/digit_set.hpp"

namespace gridsmith::sudoku::grade {

template <typename Visit>
void for_each_digit(DigitSet digits, Visit visit) {
  for (; digits != 0; digits &= digits - 1) visit(lowest_digit(digits));
}

/// A puzzle part way solved, with its pencil marks. It keeps them both by cell and by house.
class Board {
 public:
  /// The digits must not clash. The layout must outlive this.
  Board(const Layout& of_layout, Grid filled);

  /// None once it is filled.
  [[nodiscard]] DigitSet candidates(int cell) const { return candidates_[cell]; }
  [[nodiscard]] int choices(int cell) const { return count_bits(candidates_[cell]); }

  /// By digit from 0. None once the house has the digit.
  [[nodiscard]] std::span<const Places> places_in(int house) const {
    return {&places_[static_cast<std::size_t>(house) * size], static_cast<std::size_t>(size)};
  }
  [[nodiscard]] Places places(int house, int digit) const { return places_in(house)[digit - 1]; }
  [[nodiscard]] Places open_places(int house) const { return open_[house]; }

  [[nodiscard]] const Grid& digits() const { return digits_; }
  [[nodiscard]] bool is_solved() const { return open_count_ == 0; }

  void place(int cell, int digit);
  void eliminate(int cell, DigitSet digits);

  const Layout* layout;
  int size;

 private:
  Grid digits_;
  std::vector<DigitSet> candidates_;
  std::vector<Places> places_;
  std::vector<Places> open_;
  int open_count_ = 0;
};

}  // namespace gridsmith::sudoku::grade

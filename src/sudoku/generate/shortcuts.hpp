#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/solve/general/constraints.hpp"
#include "sudoku/solve/general/digit_set.hpp"

namespace gridsmith::sudoku {

/// Settles most questions about a clue in less time than a search takes to start. The rules must
/// have no cages.
class Shortcuts {
 public:
  /// Every cell starts as a given. The solution must outlive this.
  Shortcuts(const Sudoku& rules, const Grid& solution);

  /// For a cell that stops being a given, or becomes one again.
  void toggle(int cell);

  /// Whether the givens leave the cell one digit, or its digit one place in a house.
  [[nodiscard]] bool is_single(int cell) const;

  /// Whether its digit can swap with another along a chain of cells that holds no given.
  [[nodiscard]] bool can_swap(int cell) const;

 private:
  [[nodiscard]] std::span<const std::uint8_t> houses_of(int cell) const;
  [[nodiscard]] DigitSet seen_from(int cell) const;
  [[nodiscard]] bool can_swap(int cell, int other_digit) const;

  Constraints constraints_;
  const Grid* solution_;
  std::vector<char> is_given_;
  /// By house.
  std::vector<DigitSet> given_digits_;
  /// By house and digit, its cell in the solution.
  std::vector<CellIndex> places_;
};

}  // namespace gridsmith::sudoku

#include "sudoku/pencil_marks.hpp"

#include "sudoku/solve/general/constraints.hpp"

namespace gridsmith::sudoku {

Square<DigitSet> pencil_marks(const Sudoku& puzzle, const grade::Pencilling& state) {
  const Constraints rules(puzzle);
  const auto digit_at = [&](int cell) {
    return puzzle.givens[cell] != 0 ? puzzle.givens[cell] : state.entries[cell];
  };
  std::vector<DigitSet> in_house(rules.house_count);
  Square<DigitSet> marks(rules.size);
  const auto houses_of = [&](int cell) {
    return std::span(rules.groups[cell].houses).first(rules.groups[cell].house_count);
  };
  const auto digits_at = [&](int cell) { return digit_at(cell) != 0 ? set_of(digit_at(cell)) : 0; };
  for (int cell = 0; cell < rules.area; ++cell) {
    for (const int house : houses_of(cell)) in_house[house] |= digits_at(cell);
  }
  for (int cell = 0; cell < rules.area; ++cell) {
    if (digit_at(cell) != 0) continue;
    marks[cell] = state.candidates ? (*state.candidates)[cell] : 0;
    if (marks[cell] == 0) marks[cell] = low_bits(rules.size);
    for (const int house : houses_of(cell)) marks[cell] &= ~in_house[house];
    for (const int other : rules[rules.groups[cell].cage]) marks[cell] &= ~digits_at(other);
  }
  return marks;
}

}  // namespace gridsmith::sudoku

#include "sudoku/pencil_marks.hpp"

#include "sudoku/solve/general/constraints.hpp"

namespace gridsmith::sudoku {

Square<DigitSet> pencil_marks(const Sudoku& puzzle, const grade::Pencilling& state) {
  const Constraints rules(puzzle);
  const auto digit_at = [&](int cell) {
    return puzzle.givens[cell] != 0 ? puzzle.givens[cell] : state.entries[cell];
  };
  Square<DigitSet> marks(rules.size);
  for (int cell = 0; cell < rules.area; ++cell) {
    if (digit_at(cell) != 0) continue;
    marks[cell] = state.candidates ? (*state.candidates)[cell] : 0;
    if (marks[cell] == 0) marks[cell] = low_bits(rules.size);
    for (int other = 0; other < rules.area; ++other) {
      if (digit_at(other) != 0 && rules.must_differ(cell, other))
        marks[cell] &= ~set_of(digit_at(other));
    }
  }
  return marks;
}

}  // namespace gridsmith::sudoku

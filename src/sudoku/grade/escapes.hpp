#pragma once

#include <vector>

#include "sudoku/grade/desk.hpp"
#include "sudoku/grade/locked_sets.hpp"

namespace gridsmith::sudoku::grade {

/// One of some cells in a house must take one of the `extras`. They then act as one cell, which
/// may make a naked set of `size` with others. Notes each such set's eliminations, and calls
/// `offer(other cells, digits)`.
template <typename Offer>
void for_each_naked_set_with(DigitSet extras, int house, Places cells, int size, Desk& desk,
                             Offer offer) {
  const auto visit = [&](Places others, DigitSet digits) {
    desk.eliminate_in(house, desk.board.open_places(house) & ~cells & ~others, digits);
    offer(others, digits);
  };
  for_each_locked_set(Masks::of_cells(desk.board, house, cells).all(), size - 1, size, visit,
                      extras);
}

}  // namespace gridsmith::sudoku::grade

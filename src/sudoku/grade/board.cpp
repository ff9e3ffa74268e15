#include "sudoku/grade/board.hpp"

#include <array>
#include <utility>

namespace gridsmith::sudoku::grade {

Board::Board(const Layout& of_layout, Grid filled)
    : layout(&of_layout),
      size(layout->size),
      digits_(std::move(filled)),
      candidates_(layout->area),
      places_(static_cast<std::size_t>(layout->rules.house_count) * size),
      open_(layout->rules.house_count) {
  const auto digits_in = [&](Cells cells) {
    DigitSet digits = 0;
    for (const int cell : cells)
      digits |= DigitSet{digits_[cell] != 0 ? 1U : 0U} << ((digits_[cell] - 1) & 63);
    return digits;
  };
  std::array<DigitSet, (3 * kMaxSudokuSize) + 2> used;
  for (int house = 0; house < layout->rules.house_count; ++house)
    used[house] = digits_in(layout->rules.house(house));
  for (int cell = 0; cell < layout->area; ++cell) {
    if (digits_[cell] != 0) continue;
    ++open_count_;
    DigitSet free = low_bits(size) & ~digits_in(layout->rules[layout->rules.groups[cell].cage]);
    for (const Layout::Seat seat : layout->seats_of(cell)) {
      free &= ~used[seat.house];
      open_[seat.house] |= Places{1} << seat.place;
    }
    candidates_[cell] = free;
    for_each_bit(free, [&](int digit) {
      for (const Layout::Seat seat : layout->seats_of(cell))
        places_[(seat.house * size) + digit] |= Places{1} << seat.place;
    });
  }
}

void Board::place(int cell, int digit) {
  if (digits_[cell] != 0) return;
  digits_[cell] = static_cast<Digit>(digit);
  --open_count_;
  eliminate(cell, candidates_[cell]);
  for (const Layout::Seat seat : layout->seats_of(cell)) {
    open_[seat.house] &= ~(Places{1} << seat.place);
    for_each_bit(places(seat.house, digit),
                 [&](int place) { eliminate(layout->cell_in(seat.house, place), set_of(digit)); });
  }
  for (const int other : layout->rules[layout->rules.groups[cell].cage])
    eliminate(other, set_of(digit));
}

void Board::eliminate(int cell, DigitSet digits) {
  digits &= candidates_[cell];
  candidates_[cell] ^= digits;
  for_each_bit(digits, [&](int digit) {
    for (const Layout::Seat seat : layout->seats_of(cell))
      places_[(seat.house * size) + digit] &= ~(Places{1} << seat.place);
  });
}

}  // namespace gridsmith::sudoku::grade

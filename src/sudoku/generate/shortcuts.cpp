#include "sudoku/generate/shortcuts.hpp"

#include <algorithm>
#include <array>
#include <bitset>

namespace gridsmith::sudoku {

Shortcuts::Shortcuts(const Sudoku& rules, const Grid& solution)
    : constraints_(rules),
      solution_(&solution),
      is_given_(constraints_.area, 1),
      given_digits_(constraints_.house_count, low_bits(constraints_.size)),
      places_(static_cast<std::size_t>(constraints_.house_count) * constraints_.size) {
  for (int house = 0; house < constraints_.house_count; ++house) {
    for (const CellIndex cell : constraints_.house(house))
      places_[(house * constraints_.size) + solution[cell] - 1] = cell;
  }
}

void Shortcuts::toggle(int cell) {
  is_given_[cell] ^= 1;
  for (const int house : houses_of(cell)) given_digits_[house] ^= set_of((*solution_)[cell]);
}

bool Shortcuts::is_single(int cell) const {
  const DigitSet digit = set_of((*solution_)[cell]);
  const auto is_only_place = [&](int house) {
    return std::ranges::all_of(constraints_.house(house), [&](int other) {
      return other == cell || is_given_[other] != 0 || (seen_from(other) & digit) != 0;
    });
  };
  return (seen_from(cell) | digit) == low_bits(constraints_.size) ||
         std::ranges::any_of(houses_of(cell), is_only_place);
}

bool Shortcuts::can_swap(int cell) const {
  DigitSet others = low_bits(constraints_.size) & ~seen_from(cell) & ~set_of((*solution_)[cell]);
  for (; others != 0; others &= others - 1) {
    if (can_swap(cell, lowest_digit(others))) return true;
  }
  return false;
}

bool Shortcuts::can_swap(int cell, int other_digit) const {
  const int size = constraints_.size;
  const int both = (*solution_)[cell] + other_digit;
  std::array<int, std::size_t{2} * kMaxSudokuSize> chain;
  // A row holds each of the two digits once, so a row and a digit name a cell of the chain.
  std::bitset<std::size_t{2} * kMaxSudokuSize> is_in_chain;
  std::size_t length = 0;
  const auto add = [&](int link) {
    const int name =
        (2 * houses_of(link).front()) + static_cast<int>((*solution_)[link] == other_digit);
    if (!is_in_chain[name]) chain[length++] = link;
    is_in_chain[name] = true;
  };
  add(cell);
  for (std::size_t at = 0; at < length; ++at) {
    for (const int house : houses_of(chain[at])) {
      const int partner = places_[(house * size) + both - (*solution_)[chain[at]] - 1];
      if (is_given_[partner] != 0) return false;
      add(partner);
    }
  }
  return true;
}

std::span<const std::uint8_t> Shortcuts::houses_of(int cell) const {
  return std::span(constraints_.groups[cell].houses).first(constraints_.groups[cell].house_count);
}

DigitSet Shortcuts::seen_from(int cell) const {
  DigitSet digits = 0;
  for (const int house : houses_of(cell)) digits |= given_digits_[house];
  return digits;
}

}  // namespace gridsmith::sudoku

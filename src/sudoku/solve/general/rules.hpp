// What each kind of constraint deduces. A rule returns false if the node is dead. It may assume
// that the digit of every fixed cell has left that cell's peers.
#pragma once

#include <array>

#include "sudoku/solve/general/board.hpp"
#include "sudoku/solve/general/combinations.hpp"

namespace gridsmith::sudoku {

/// The digits that a list of cells offers.
struct Offer {
  DigitSet once = 0;
  DigitSet twice = 0;
  DigitSet fixed = 0;

  void add(DigitSet digits) {
    twice |= once & digits;
    once |= digits;
    fixed |= at_most_one_bit(digits) ? digits : 0;
  }

  [[nodiscard]] DigitSet hidden_singles() const { return once & ~twice & ~fixed; }
};

template <int kDigits>
Offer offer_of(const Board<kDigits>& board, Cells cells) {
  Offer offer;
  for (const CellIndex cell : cells) offer.add(board[cell]);
  return offer;
}

/// Each of `digits` must occur among the cells, and has one place left there.
template <int kDigits>
bool place_hidden_singles(Board<kDigits>& board, Cells cells, DigitSet digits) {
  if (digits == 0) return true;
  for (const CellIndex cell : cells) {
    const DigitSet hidden = board[cell] & digits;
    if (hidden == 0) continue;
    if (!at_most_one_bit(hidden)) return false;
    board.restrict_to(cell, hidden);
  }
  return true;
}

template <int kDigits>
bool house_holds_every_digit(Board<kDigits>& board, Cells house) {
  const Offer offer = offer_of(board, house);
  return offer.once == low_bits(static_cast<int>(house.size())) &&
         place_hidden_singles(board, house, offer.hidden_singles());
}

template <int kDigits>
bool halves_hold_same_digits(Board<kDigits>& board, Cells cells) {
  const Cells first = cells.first(cells.size() / 2);
  const Cells second = cells.last(cells.size() / 2);
  const Offer a = offer_of(board, first);
  const Offer b = offer_of(board, second);
  if (a.once != b.once) return board.remove(first, ~b.once) && board.remove(second, ~a.once);
  return place_hidden_singles(board, first, a.hidden_singles() & b.fixed) &&
         place_hidden_singles(board, second, b.hidden_singles() & a.fixed);
}

/// No cell may use more than the slack that the extremes of the others leave.
template <int kDigits>
bool sum_is_within_reach(Board<kDigits>& board, Cells cells, int added, int total) {
  const int count = static_cast<int>(cells.size());
  int least = 0;
  int most = 0;
  int widest = 0;
  for (int at = 0; at < count; ++at) {
    const int low = lowest_digit(board[cells[at]]);
    const int high = highest_digit(board[cells[at]]);
    least += at < added ? low : -high;
    most += at < added ? high : -low;
    widest = std::max(widest, high - low);
  }
  const int rise = total - least;
  const int fall = most - total;
  if (rise < 0 || fall < 0) return false;
  if (std::min(rise, fall) >= widest) return true;
  for (int at = 0; at < count; ++at) {
    const DigitSet digits = board[cells[at]];
    const int ceiling = lowest_digit(digits) + (at < added ? rise : fall);
    const int floor = highest_digit(digits) - (at < added ? fall : rise);
    if (!board.restrict_to(cells[at], digits_between(floor, ceiling))) return false;
  }
  return true;
}

/// A digit that the sum needs, and that it can only place within one house, leaves the rest of it.
template <int kDigits>
bool claim_needed_digits(Board<kDigits>& board, const Constraints& constraints,
                         const DistinctSum& sum, DigitSet needed) {
  const Cells cells = constraints[sum.cells];
  for (std::uint32_t index = 0; index < sum.overlap_count; ++index) {
    const Overlap& overlap = constraints.overlaps[sum.first_overlap + index];
    DigitSet elsewhere = 0;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      elsewhere |= board[cells[at]] & (((overlap.inside >> at) & 1) - 1);
    }
    const DigitSet claimed = needed & ~elsewhere;
    if (claimed != 0 && !board.remove(constraints[overlap.rest_of_house], claimed)) return false;
  }
  return true;
}

/// The open cells must take one of the sets of digits that make up what the fixed cells leave.
template <int kDigits>
bool sum_has_a_combination(Board<kDigits>& board, const Constraints& constraints,
                           const DistinctSum& sum) {
  std::array<CellIndex, kDigits + 1> open_cells;
  int count = 0;
  int total = sum.total;
  for (const CellIndex cell : constraints[sum.cells]) {
    const bool is_fixed = at_most_one_bit(board[cell]);
    total -= is_fixed ? lowest_digit(board[cell]) : 0;
    open_cells[count] = cell;
    count += is_fixed ? 0 : 1;
  }
  if (count == 0) return total == 0;
  const Cells open(open_cells.data(), count);
  const Offer offer = offer_of(board, open);

  DigitSet needed = offer.once;
  DigitSet possible = 0;
  for (const DigitSet set : Combinations<kDigits>::table().of(count, total)) {
    bool fits = (set & ~offer.once) == 0;
    for (const CellIndex cell : open) fits &= (board[cell] & set) != 0;
    const DigitSet if_fits = 0 - static_cast<DigitSet>(fits);
    possible |= set & if_fits;
    needed &= set | ~if_fits;
  }
  if (possible != offer.once && !board.remove(open, ~possible)) return false;
  return needed == 0 || (place_hidden_singles(board, open, needed & offer.hidden_singles()) &&
                         claim_needed_digits(board, constraints, sum, needed));
}

}  // namespace gridsmith::sudoku

// If n cells of a house have n candidates in all, no other cell there can take those. If n digits
// have n places in all, no other digit can go there. The direct form of that needs no pencil marks:
// it only places a digit that is left with one place.
#include <fmt/format.h>

#include "sudoku/grade/locked_sets.hpp"
#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

template <typename Visit>
void for_each_hidden_set(const Desk& desk, int size, Visit visit) {
  for (int house = 0; house < desk.layout.rules.house_count; ++house) {
    if (count_bits(desk.board.open_places(house)) <= size) continue;
    for_each_locked_set(desk.board.places_in(house), size, size,
                        [&](DigitSet digits, Places places) { visit(house, digits, places); });
  }
}

Reason hidden_reason(const Desk& desk, int house, DigitSet digits, Places places) {
  const std::vector<int> cells = desk.layout.cells_in(house, places);
  return {cells,
          fmt::format("{} has room for {} only in {}", desk.words.house(house),
                      desk.words.digits(digits), desk.words.cells(cells)),
          desk.words.house(house)};
}

}  // namespace

void naked_subset(Desk& desk, const Rung& rung) {
  for (int house = 0; house < desk.layout.rules.house_count; ++house) {
    if (count_bits(desk.board.open_places(house)) <= rung.size) continue;
    const auto offer = [&](Places places, DigitSet digits) {
      desk.eliminate_in(house, desk.board.open_places(house) & ~places, digits);
      desk.offer(rung.name, rung.rating, [&] {
        const std::vector<int> cells = desk.layout.cells_in(house, places);
        return Reason{cells,
                      fmt::format("in {}, {} must hold {} between them", desk.words.house(house),
                                  desk.words.cells(cells), desk.words.digits(digits)),
                      desk.words.house(house)};
      });
    };
    for_each_locked_set(Masks::of_cells(desk.board, house).all(), rung.size, rung.size, offer);
  }
}

void hidden_subset(Desk& desk, const Rung& rung) {
  for_each_hidden_set(desk, rung.size, [&](int house, DigitSet digits, Places places) {
    desk.eliminate_in(house, places, ~digits);
    desk.offer(rung.name, rung.rating, [&] { return hidden_reason(desk, house, digits, places); });
  });
}

void direct_hidden_subset(Desk& desk, const Rung& rung) {
  for_each_hidden_set(desk, rung.size, [&](int house, DigitSet digits, Places places) {
    for (int digit = 1; digit <= desk.layout.size; ++digit) {
      const Places left = desk.board.places(house, digit) & ~places;
      if (!is_one_bit(left)) continue;
      desk.place(desk.layout.cell_in(house, std::countr_zero(left)), digit);
      desk.offer(rung.name, rung.rating, [&] {
        Reason reason = hidden_reason(desk, house, digits, places);
        reason.because += ", which leaves one place for " + desk.words.digit(digit);
        return reason;
      });
    }
  });
}

}  // namespace gridsmith::sudoku::grade

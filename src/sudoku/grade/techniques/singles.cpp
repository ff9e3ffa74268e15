// Each cell has one digit, and each house has each digit once. So a cell with one candidate takes
// it, and a digit with one place in a house goes there.
#include <fmt/format.h>

#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

void hidden_singles_in(int house, Desk& desk, const Rung& rung) {
  if (desk.board.open_places(house) == 0) return;
  const std::span<const Places> places = desk.board.places_in(house);
  DigitSet singles = 0;
  // With no branch, as this is most of the work on an easy puzzle.
  for (std::size_t at = 0; at < places.size(); ++at)
    singles |= DigitSet{is_one_bit(places[at]) ? 1U : 0U} << at;
  for_each_digit(singles, [&](int digit) {
    desk.place(desk.layout.cell_in(house, std::countr_zero(places[digit - 1])), digit);
    desk.offer(rung.name, rung.rating, [&] {
      const std::string name = desk.words.house(house);
      return Reason{desk.layout.cells_in(house),
                    fmt::format("{} has one place left for {}", name, desk.words.digit(digit)),
                    name};
    });
  });
}

}  // namespace

void full_house(Desk& desk, const Rung& rung) {
  for (int house = 0; house < desk.layout.rules.house_count; ++house) {
    const Places open = desk.board.open_places(house);
    if (!is_one_bit(open)) continue;
    const int cell = desk.layout.cell_in(house, std::countr_zero(open));
    desk.place(cell, lowest_digit(desk.board.candidates(cell)));
    desk.offer(rung.name, rung.rating, [&] {
      const std::string name = desk.words.house(house);
      return Reason{desk.layout.cells_in(house), name + " lacks just one digit", name};
    });
  }
}

void hidden_single_in_regions(Desk& desk, const Rung& rung) {
  const int size = desk.layout.size;
  for (int house = 2 * size; house < 3 * size && desk.layout.rules.has_regions; ++house)
    hidden_singles_in(house, desk, rung);
}

void hidden_single_in_lines(Desk& desk, const Rung& rung) {
  for (int house = 0; house < desk.layout.rules.house_count; ++house) {
    if (desk.layout.kind_of(house) != Layout::HouseKind::kRegion)
      hidden_singles_in(house, desk, rung);
  }
}

void naked_single(Desk& desk, const Rung& rung) {
  for (int cell = 0; cell < desk.layout.area; ++cell) {
    const DigitSet digits = desk.board.candidates(cell);
    if (!is_one_bit(digits)) continue;
    desk.place(cell, lowest_digit(digits));
    desk.offer(rung.name, rung.rating, [&] {
      return Reason{{cell}, "every other digit is ruled out of " + desk.words.cell(cell)};
    });
  }
}

}  // namespace gridsmith::sudoku::grade

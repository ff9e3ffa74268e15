// Some lines hold the same digits as equally many regions do. So the cells where the regions stick
// out of the lines hold the same digits as the cells of the lines that they leave uncovered.
#include <fmt/format.h>

#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

/// Narrows `side` to what `other` can match.
void match(Cells side, Cells other, Desk& desk) {
  // Less the digits that are placed on both sides.
  std::array<int, kMaxSudokuSize + 1> surplus{};
  DigitSet offered = 0;
  for (const int cell : other) {
    ++surplus[desk.board.digits()[cell]];
    offered |= desk.board.candidates(cell);
  }
  for (const int cell : side) --surplus[desk.board.digits()[cell]];
  for (int digit = 1; digit <= desk.layout.size; ++digit) {
    if (surplus[digit] <= 0) continue;
    offered |= set_of(digit);
    std::vector<int> places;
    std::ranges::copy_if(side, std::back_inserter(places), [&](int cell) {
      return (desk.board.candidates(cell) & set_of(digit)) != 0;
    });
    if (places.size() == 1) desk.eliminate(places.front(), ~set_of(digit));
    if (!places.empty()) desk.eliminate_seeing(places, set_of(digit));
  }
  for (const int cell : side) desk.eliminate(cell, ~offered);
}

}  // namespace

void leftovers(Desk& desk, const Rung& rung) {
  for (const SameDigits& rule : desk.layout.rules.same_digits) {
    const Cells cells = desk.layout.rules[rule.cells];
    const Cells outside = cells.first(cells.size() / 2);
    const Cells inside = cells.last(cells.size() / 2);
    match(outside, inside, desk);
    match(inside, outside, desk);
    desk.offer(rung.name, rung.rating, [&] {
      const std::string lines = desk.words.houses(rule.houses);
      return Reason{
          {cells.begin(), cells.end()},
          fmt::format(
              "where the regions miss {}, {} inside must hold the same digits as {} outside", lines,
              desk.words.cells({inside.begin(), inside.end()}),
              desk.words.cells({outside.begin(), outside.end()})),
          "the regions along " + lines};
    });
  }
}

}  // namespace gridsmith::sudoku::grade

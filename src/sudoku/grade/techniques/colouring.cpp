// Where a digit has two places in a house, give them opposite colours. In each connected set, one
// colour holds the digit throughout. A colour that sees itself is the other one, and a cell that
// sees both colours cannot have the digit.
#include <fmt/format.h>

#include <array>

#include "sudoku/grade/strong_links.hpp"
#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

using Colours = std::array<std::vector<int>, 2>;

void paint(int cell, int colour, const std::vector<StrongLink>& links,
           std::vector<bool>& is_painted, Colours& colours) {
  if (is_painted[cell]) return;
  is_painted[cell] = true;
  colours[colour].push_back(cell);
  for (const StrongLink& link : links) {
    if (link.from == cell) paint(link.to, 1 - colour, links, is_painted, colours);
  }
}

void draw_conclusions(const Colours& colours, int digit, Desk& desk, const Rung& rung) {
  const auto sees = [&](int cell, const std::vector<int>& colour) {
    return std::ranges::any_of(colour, [&](int other) { return desk.layout.sees(cell, other); });
  };
  const auto offer = [&](std::string_view more) {
    desk.offer(rung.name, rung.rating, [&] {
      std::vector<int> cells = colours[0];
      cells.insert(cells.end(), colours[1].begin(), colours[1].end());
      return Reason{
          cells,
          fmt::format(
              "by the houses where it has two places, {} is either in all of {} or in all of {}{}",
              desk.words.digit(digit), desk.words.cells(colours[0]), desk.words.cells(colours[1]),
              more),
          fmt::format("the houses with two places for {}", desk.words.digit(digit))};
    });
  };
  for (const std::vector<int>& colour : colours) {
    if (std::ranges::none_of(colour, [&](int cell) { return sees(cell, colour); })) continue;
    for (const int cell : colour) desk.eliminate(cell, set_of(digit));
    offer(", and two cells of one set see each other");
    return;
  }
  for (int cell = 0; cell < desk.layout.area; ++cell) {
    if (sees(cell, colours[0]) && sees(cell, colours[1])) desk.eliminate(cell, set_of(digit));
  }
  offer("");
}

}  // namespace

void simple_colouring(Desk& desk, const Rung& rung) {
  for (int digit = 1; digit <= desk.layout.size; ++digit) {
    const std::vector<StrongLink> links = strong_links_of(desk.board, digit);
    std::vector<bool> is_painted(desk.layout.area);
    for (const StrongLink& link : links) {
      Colours colours;
      paint(link.from, 0, links, is_painted, colours);
      if (colours[0].size() + colours[1].size() > 2) draw_conclusions(colours, digit, desk, rung);
    }
  }
}

}  // namespace gridsmith::sudoku::grade

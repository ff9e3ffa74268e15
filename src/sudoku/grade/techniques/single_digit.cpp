// A digit has two places in a house. In the near one it would push the digit, in a second house, to
// one far cell or along one line of a region. So it is in the far one or there, and cells that see
// both lose it.
#include <fmt/format.h>

#include <array>

#include "sudoku/grade/strong_links.hpp"
#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

using enum Layout::HouseKind;

std::string_view name_of(Layout::HouseKind one, Layout::HouseKind other) {
  if (std::max(one, other) > kColumn) return "turbot-fish";
  return one == other ? "skyscraper" : "two-string-kite";
}

void offer(std::string_view name, int digit, const StrongLink& link, int house,
           std::vector<int> ends, Desk& desk, const Rung& rung) {
  ends.push_back(link.to);
  desk.eliminate_seeing(ends, set_of(digit));
  desk.offer(name, rung.rating, [&] {
    ends.pop_back();
    std::vector<int> cells = desk.layout.cells_in(house, desk.board.places(house, digit));
    cells.insert(cells.end(), {link.from, link.to});
    const std::string text = desk.words.digit(digit);
    return Reason{
        cells,
        fmt::format("the {0} of {1} is in {2}, or else in {3}, which puts the {0} of {4} in {5}",
                    text, desk.words.house(link.house), desk.words.cell(link.to),
                    desk.words.cell(link.from), desk.words.house(house),
                    desk.words.cells(ends, "or")),
        fmt::format("the places for {} in {} and {}", text, desk.words.house(link.house),
                    desk.words.house(house))};
  });
}

}  // namespace

void two_strong_links(Desk& desk, const Rung& rung) {
  for (int digit = 1; digit <= desk.layout.size; ++digit) {
    const std::vector<StrongLink> links = strong_links_of(desk.board, digit);
    for (const StrongLink& one : links) {
      for (const StrongLink& other : links) {
        if (one.house >= other.house || !desk.layout.sees(one.from, other.from) ||
            one.to == other.from || one.from == other.to)
          continue;
        offer(name_of(desk.layout.kind_of(one.house), desk.layout.kind_of(other.house)), digit, one,
              other.house, {other.to}, desk, rung);
      }
    }
  }
}

void empty_rectangle(Desk& desk, const Rung& rung) {
  const int size = desk.layout.size;
  for (int digit = 1; digit <= size && desk.layout.rules.has_regions; ++digit) {
    for (const StrongLink& link : strong_links_of(desk.board, digit)) {
      for (int region = 2 * size; region < 3 * size; ++region) {
        if (desk.layout.place_of(link.from, region) != 0 ||
            desk.layout.place_of(link.to, region) != 0)
          continue;
        std::vector<int> ends = desk.layout.cells_in(region, desk.board.places(region, digit));
        const auto seen =
            std::erase_if(ends, [&](int cell) { return desk.layout.sees(cell, link.from); });
        if (seen > 0 && !ends.empty()) offer(rung.name, digit, link, region, ends, desk, rung);
      }
    }
  }
}

}  // namespace gridsmith::sudoku::grade

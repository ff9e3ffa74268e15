// If a digit's places in n rows lie in n columns, the rest of those columns lose it, and likewise
// the other way round. A few more places, the fins, spoil that, except for cells that see them all.
#include <fmt/format.h>

#include "sudoku/grade/locked_sets.hpp"
#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

constexpr int kMostFinLines = 3;

struct Fish {
  int digit;
  /// The first house of the kind that the base lines are, and of the other kind.
  int first_base;
  int first_cover;
  /// As bits.
  std::uint64_t base;
  std::uint64_t cover;
};

template <typename Visit>
void for_each_fish(const Desk& desk, int lines, int most_covered, Visit visit) {
  const int size = desk.layout.size;
  for (int digit = 1; digit <= size; ++digit) {
    for (const int first : {0, size}) {
      const Masks places(size, [&](int line) { return desk.board.places(first + line, digit); });
      for_each_locked_set(places.all(), lines, most_covered,
                          [&](std::uint64_t base, std::uint64_t covered) {
                            visit(Fish{digit, first, size - first, base, covered});
                          });
    }
  }
}

/// The digit's places in the base lines that lie in these others.
std::vector<int> cells_of(const Desk& desk, const Fish& fish, std::uint64_t across) {
  std::vector<int> cells;
  for_each_bit(fish.base, [&](int line) {
    for_each_bit(desk.board.places(fish.first_base + line, fish.digit) & across, [&](int place) {
      cells.push_back(desk.layout.cell_in(fish.first_base + line, place));
    });
  });
  return cells;
}

void offer(const Fish& fish, const std::vector<int>& fins, Desk& desk, const Rung& rung) {
  for_each_bit(fish.cover, [&](int line) {
    for_each_bit(
        desk.board.places(fish.first_cover + line, fish.digit) & ~fish.base, [&](int place) {
          const int cell = desk.layout.cell_in(fish.first_cover + line, place);
          if (std::ranges::all_of(fins, [&](int fin) { return desk.layout.sees(cell, fin); }))
            desk.eliminate(cell, set_of(fish.digit));
        });
  });
  desk.offer(rung.name, rung.rating, [&] {
    const std::string digit = desk.words.digit(fish.digit);
    const std::string base = desk.words.houses(fish.first_base, fish.base);
    return Reason{cells_of(desk, fish, ~std::uint64_t{0}),
                  fmt::format("{} have room for {} only in {}{}", base, digit,
                              desk.words.houses(fish.first_cover, fish.cover),
                              fins.empty() ? "" : " or in " + desk.words.cells(fins, "or")),
                  fmt::format("the places for {} in {}", digit, base)};
  });
}

}  // namespace

void fish(Desk& desk, const Rung& rung) {
  for_each_fish(desk, rung.size, rung.size,
                [&](const Fish& found) { offer(found, {}, desk, rung); });
}

void finned_fish(Desk& desk, const Rung& rung) {
  for_each_fish(desk, rung.size, rung.size + kMostFinLines, [&](Fish found) {
    const std::uint64_t covered = found.cover;
    for (found.cover = (covered - 1) & covered; found.cover != 0;
         found.cover = (found.cover - 1) & covered) {
      if (count_bits(found.cover) == rung.size)
        offer(found, cells_of(desk, found, ~found.cover), desk, rung);
    }
  });
}

}  // namespace gridsmith::sudoku::grade

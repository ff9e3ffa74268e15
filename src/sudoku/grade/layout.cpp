#include "sudoku/grade/layout.hpp"

#include <algorithm>
#include <array>

#include "core/bits.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku::grade {

Layout::Layout(const Sudoku& puzzle)
    : rules(puzzle),
      size(rules.size),
      area(rules.area),
      words((area + 63) / 64),
      cage_count(static_cast<int>(rules.distinct_sums.size())),
      has_boxes(has_usual_boxes(puzzle)),
      seats_(area),
      peers_(static_cast<std::size_t>(area) * words),
      first_crossings_(1) {
  std::vector<std::uint8_t> seated(area);
  for (int house = 0; house < rules.house_count; ++house) {
    join_all(rules.house(house));
    for (int place = 0; place < size; ++place) {
      const int cell = cell_in(house, place);
      seats_[cell][seated[cell]++] = {static_cast<std::uint8_t>(house),
                                      static_cast<std::uint8_t>(place)};
    }
  }
  for (const DistinctSum& cage : rules.distinct_sums) join_all(rules[cage.cells]);
  for (const CellList cage : rules.sumless_cages) join_all(rules[cage]);
  for (int cell = 0; cell < area; ++cell)
    peers_[(cell * words) + (cell / 64)] &= ~(std::uint64_t{1} << (cell % 64));
  for (int house = 0; house < rules.house_count; ++house) find_crossings(house);
  derive_sums(rules);
  if (puzzle.regions && !has_boxes) derive_leftovers(rules);
}

void Layout::join_all(Cells cells) {
  std::array<std::uint64_t, kMaxSudokuSize> all;
  std::fill_n(all.begin(), words, 0);
  for (const int cell : cells) all[cell / 64] |= std::uint64_t{1} << (cell % 64);
  for (const int cell : cells) {
    for (int word = 0; word < words; ++word) peers_[(cell * words) + word] |= all[word];
  }
}

void Layout::find_crossings(int house) {
  std::array<Crossing, (3 * kMaxSudokuSize) + 2> shared;
  std::fill_n(shared.begin(), rules.house_count, Crossing{});
  for (int place = 0; place < size; ++place) {
    for (const Seat seat : seats_of(cell_in(house, place))) {
      shared[seat.house].here |= Places{1} << place;
      shared[seat.house].there |= Places{1} << seat.place;
    }
  }
  for (int other = 0; other < rules.house_count; ++other) {
    if (other != house && !at_most_one_bit(shared[other].here))
      crossings_.push_back({other, shared[other].here, shared[other].there});
  }
  first_crossings_.push_back(static_cast<int>(crossings_.size()));
}

std::vector<int> Layout::cells_in(int house, Places places) const {
  std::vector<int> cells;
  for_each_bit(places & low_bits(size), [&](int place) { cells.push_back(cell_in(house, place)); });
  return cells;
}

}  // namespace gridsmith::sudoku::grade

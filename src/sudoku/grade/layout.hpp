#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/bits.hpp"
#include "sudoku/solve/general/constraints.hpp"

namespace gridsmith::sudoku::grade {

/// Some of the cells of one house, by their places in it.
using Places = std::uint64_t;

/// The rules of a valid puzzle, as the techniques look at them.
class Layout {
 public:
  enum class HouseKind : std::uint8_t { kRow, kColumn, kRegion, kDiagonal };

  /// A cell's place in one of its houses.
  struct Seat {
    std::uint8_t house;
    std::uint8_t place;
  };

  /// Where a house shares two or more cells with another.
  struct Crossing {
    int other;
    Places here;
    Places there;
  };

  explicit Layout(const Sudoku& puzzle);

  [[nodiscard]] HouseKind kind_of(int house) const {
    const int family = house / size;
    return family == 2 && !rules.has_regions ? HouseKind::kDiagonal
                                             : static_cast<HouseKind>(std::min(family, 3));
  }

  [[nodiscard]] int cell_in(int house, int place) const {
    return rules.pool[(house * size) + place];
  }

  [[nodiscard]] std::span<const Seat> seats_of(int cell) const {
    return {seats_[cell].data(), rules.groups[cell].house_count};
  }

  /// The cell's bit in a house, or 0 if it lies outside.
  [[nodiscard]] Places place_of(int cell, int house) const {
    Places place = 0;
    for (const Seat seat : seats_of(cell))
      place |= seat.house == house ? Places{1} << seat.place : 0;
    return place;
  }

  [[nodiscard]] std::span<const Crossing> crossings_of(int house) const {
    return std::span(crossings_)
        .subspan(first_crossings_[house], first_crossings_[house + 1] - first_crossings_[house]);
  }

  /// A bit for each other cell that shares a house or a cage with it.
  [[nodiscard]] std::span<const std::uint64_t> peers_of(int cell) const {
    return {&peers_[static_cast<std::size_t>(cell) * words], static_cast<std::size_t>(words)};
  }

  [[nodiscard]] bool sees(int cell, int other) const {
    return ((peers_of(cell)[other / 64] >> (other % 64)) & 1) != 0;
  }

  /// Each cell that sees all of these, of which there must be one or more.
  template <typename Visit>
  void for_each_seeing(std::span<const int> cells, Visit visit) const {
    for (int word = 0; word < words; ++word) {
      std::uint64_t seeing = ~std::uint64_t{0};
      for (const int cell : cells) seeing &= peers_of(cell)[word];
      for_each_bit(seeing, [&](int bit) { visit((64 * word) + bit); });
    }
  }

  [[nodiscard]] std::vector<int> cells_in(int house, Places places = ~Places{0}) const;

  /// With the derived sums and leftovers.
  Constraints rules;
  int size;
  int area;
  /// In a set of cells.
  int words;
  /// The first so many distinct sums are the puzzle's own.
  int cage_count;
  bool has_boxes;

 private:
  void join_all(Cells cells);
  void find_crossings(int house);

  std::vector<std::array<Seat, 5>> seats_;
  std::vector<std::uint64_t> peers_;
  std::vector<Crossing> crossings_;
  std::vector<int> first_crossings_;
};

}  // namespace gridsmith::sudoku::grade

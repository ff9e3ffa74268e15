// The lines of a board, whatever draws them.
#pragma once

#include <cstdint>
#include <string>

#include "gridsmith/sudoku.hpp"

namespace gridsmith::render {

/// What runs between two neighbouring cells.
enum class Wall : std::uint8_t {
  kNone,
  kCage,
  /// A region's edge with the same cage, or no cage, on both sides.
  kRegionOnly,
  /// A region's edge that also parts cages, or any region's edge if there are no cages.
  kRegion,
};

class Walls {
 public:
  explicit Walls(const Sudoku& puzzle);

  /// Either cell may lie outside the board, which has a region's edge around it.
  [[nodiscard]] Wall between(Cell a, Cell b) const;

  /// What is written in each cell's corner: a cage's sum, or `?` if it has none, in its first
  /// cell. A cage in several pieces also has a letter in each.
  [[nodiscard]] Square<std::string> cage_labels() const;

 private:
  [[nodiscard]] bool is_on_board(Cell cell) const;
  void flood_piece(Cell cell, Square<std::uint8_t>& seen) const;

  const Sudoku* puzzle_;
  /// From 1; 0 outside the cages.
  Square<int> cage_numbers_;
};

}  // namespace gridsmith::render

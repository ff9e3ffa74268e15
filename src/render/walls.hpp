// The lines of a board, whatever draws them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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

/// Two cells of one cage that touch only at a corner.
struct Joint {
  Cell upper;
  Cell lower;

  auto operator<=>(const Joint&) const = default;
};

class Walls {
 public:
  explicit Walls(const Sudoku& puzzle);

  /// Either cell may lie outside the board, which has a region's edge around it.
  [[nodiscard]] Wall between(Cell a, Cell b) const;

  /// Sorted. Just enough to join the pieces of each cage that can be, and no two that cross.
  [[nodiscard]] std::vector<Joint> joints() const;

  /// What is written in each cell's corner: a cage's sum, or `no_sum`, in its first cell. A cage
  /// that is in several pieces in spite of the joints also has a letter in each.
  [[nodiscard]] Square<std::string> cage_labels(std::span<const Joint> joints,
                                                std::string_view no_sum) const;

 private:
  [[nodiscard]] bool is_on_board(Cell cell) const;
  [[nodiscard]] Square<int> pieces() const;

  const Sudoku* puzzle_;
  /// From 1; 0 outside the cages.
  Square<int> cage_numbers_;
};

}  // namespace gridsmith::render

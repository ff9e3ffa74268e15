#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "core/motions.hpp"
#include "gridsmith/polyominoes.hpp"

namespace gridsmith::tiling {

/// A set of cells, pushed against the top and the left.
class Shape {
 public:
  /// There must be a cell, and they must fit a square of side `kMaxPolyominoCells`.
  explicit Shape(std::span<const Cell> cells);

  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] int width() const { return width_; }

  /// In reading order.
  [[nodiscard]] std::vector<Cell> cells() const;

  [[nodiscard]] Shape moved(Motion motion) const;

  /// Whether no motion of the symmetry gives a shape that sorts before this one.
  [[nodiscard]] bool is_first_under(Symmetry symmetry) const;

  [[nodiscard]] Symmetry symmetry() const;
  [[nodiscard]] bool is_connected(bool corners) const;
  [[nodiscard]] int holes() const;

  /// Flat shapes sort first.
  auto operator<=>(const Shape&) const = default;

  /// Bit 1 of row 1 is the top left, which leaves a margin all round.
  using Rows = std::array<std::uint32_t, kMaxPolyominoCells + 4>;

 private:
  Shape(int height, int width) : height_(height), width_(width) {}

  void add(Cell cell) { rows_[cell.row + 1] |= 2U << cell.column; }

  template <typename Visit>
  void for_each_cell(Visit visit) const;

  int height_ = 0;
  int width_ = 0;
  Rows rows_{};
};

}  // namespace gridsmith::tiling

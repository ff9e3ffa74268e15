#include "tiling/shape.hpp"

#include <algorithm>
#include <bit>

#include "core/bits.hpp"

namespace gridsmith::tiling {
namespace {

/// How many connected parts the first `height` rows have. The row after them must be empty.
int count_parts(Shape::Rows left, int height, bool corners) {
  const auto widened = [](std::uint32_t bits) { return bits | (bits << 1) | (bits >> 1); };
  int parts = 0;
  for (int top = 0; top < height;) {
    if (left[top] == 0) {
      ++top;
      continue;
    }
    ++parts;
    Shape::Rows part{};
    part[top] = static_cast<std::uint32_t>(lowest_bit(left[top]));
    for (bool has_grown = true; has_grown;) {
      has_grown = false;
      for (int row = top; row < height; ++row) {
        const std::uint32_t beside = part[row + 1] | (row > top ? part[row - 1] : 0);
        const std::uint32_t reach = widened(part[row]) | (corners ? widened(beside) : beside);
        has_grown |= (reach & left[row]) != 0;
        part[row] |= reach & left[row];
        left[row] &= ~reach;
      }
    }
  }
  return parts;
}

}  // namespace

Shape::Shape(std::span<const Cell> cells) {
  const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
  height_ = bottom.row - top.row + 1;
  width_ = right.column - left.column + 1;
  for (const Cell cell : cells) add({cell.row - top.row, cell.column - left.column});
}

template <typename Visit>
void Shape::for_each_cell(Visit visit) const {
  for (int row = 0; row < height_; ++row) {
    for (std::uint32_t bits = rows_[row + 1] >> 1; bits != 0; bits &= bits - 1) {
      visit(Cell{row, std::countr_zero(bits)});
    }
  }
}

std::vector<Cell> Shape::cells() const {
  std::vector<Cell> cells;
  cells.reserve(kMaxPolyominoCells);
  for_each_cell([&](Cell cell) { cells.push_back(cell); });
  return cells;
}

Shape Shape::moved(Motion motion) const {
  Shape image = swaps_axes(motion) ? Shape(width_, height_) : Shape(height_, width_);
  for_each_cell([&](Cell cell) { image.add(gridsmith::moved(cell, motion, height_, width_)); });
  return image;
}

bool Shape::is_first_under(Symmetry symmetry) const {
  return std::ranges::none_of(motions_of(symmetry), [&](Motion motion) {
    if (swaps_axes(motion) && height_ != width_) return width_ < height_;
    return motion != Motion::kStay && moved(motion) < *this;
  });
}

Symmetry Shape::symmetry() const {
  std::vector<Motion> motions;
  for (const Motion motion : motions_of(Symmetry::kFull)) {
    if ((!swaps_axes(motion) || height_ == width_) && moved(motion) == *this)
      motions.push_back(motion);
  }
  return symmetry_with(motions);
}

bool Shape::is_connected(bool corners) const {
  return count_parts(rows_, height_ + 1, corners) == 1;
}

int Shape::holes() const {
  if (std::min(height_, width_) < 3) return 0;
  Rows empty{};
  for (int row = 0; row < height_ + 2; ++row) empty[row] = ~rows_[row] & low_bits(width_ + 2);
  return count_parts(empty, height_ + 2, false) - 1;
}

}  // namespace gridsmith::tiling

// The eight turns and reflections of a square, of which each symmetry is a group.
#pragma once

#include <cstdint>
#include <vector>

#include "gridsmith/sudoku.hpp"
#include "gridsmith/symmetry.hpp"

namespace gridsmith {

/// Bit 0 reverses the columns, bit 1 the rows, and bit 2 then swaps rows with columns.
enum class Motion : std::uint8_t {
  kStay,
  kSwapLeftRight,
  kSwapTopBottom,
  kHalfTurn,
  kTranspose,
  kTurnLeft,
  kTurnRight,
  kAntitranspose,
};

constexpr bool swaps_axes(Motion motion) {
  return motion >= Motion::kTranspose;
}

constexpr Motion inverse_of(Motion motion) {
  if (motion == Motion::kTurnLeft) return Motion::kTurnRight;
  return motion == Motion::kTurnRight ? Motion::kTurnLeft : motion;
}

/// Where a cell of a rectangle goes.
constexpr Cell moved(Cell cell, Motion motion, int height, int width) {
  const auto bits = static_cast<unsigned>(motion);
  if ((bits & 1) != 0) cell.column = width - 1 - cell.column;
  if ((bits & 2) != 0) cell.row = height - 1 - cell.row;
  return swaps_axes(motion) ? Cell{cell.column, cell.row} : cell;
}

/// In rising order, so `kStay` is first.
const std::vector<Motion>& motions_of(Symmetry symmetry);

/// The symmetry that has just these motions, in rising order.
Symmetry symmetry_with(const std::vector<Motion>& motions);

/// Cells that a symmetry takes to each other, by their places in reading order.
using Orbit = std::vector<int>;

/// In reading order, as is each orbit. A symmetry that swaps the axes needs a square.
std::vector<Orbit> orbits_of(Symmetry symmetry, int height, int width);

/// By motion of the symmetry and then by cell, where that cell of a square goes.
std::vector<std::vector<int>> images_of(Symmetry symmetry, int size);

}  // namespace gridsmith

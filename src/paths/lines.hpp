// A solution as the engines and the drawings see it: the sides by which a path leaves each cell.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/motions.hpp"
#include "gridsmith/grade.hpp"

namespace gridsmith::paths {

/// Clockwise, so that a side's opposite is two further on.
enum Side : std::uint8_t { kUp, kRight, kDown, kLeft };

inline constexpr std::array<Side, 4> kSides = {kUp, kRight, kDown, kLeft};

constexpr Side opposite(Side side) {
  return static_cast<Side>(side ^ 2);
}

/// A bit for each side.
using Sides = std::uint8_t;

constexpr Sides bit_of(Side side) {
  return static_cast<Sides>(1 << side);
}

constexpr bool has(Sides sides, Side side) {
  return (sides & bit_of(side)) != 0;
}

constexpr Cell beside(Cell cell, Side side) {
  constexpr std::array kSteps = {-1, 0, 1, 0};
  return {cell.row + kSteps[side], cell.column + kSteps[3 - side]};
}

/// What to add to a cell's index to cross each side, in rows of this length.
constexpr std::array<int, 4> steps_for(int row_length) {
  return {-row_length, 1, row_length, -1};
}

using Lines = Rectangle<Sides>;

void join(Lines& lines, Cell cell, Side side);
/// Does nothing unless they are neighbours.
void join_cells(Lines& lines, Cell one, Cell other);

/// Of two neighbouring cells.
constexpr Segment segment_between(Cell one, Cell other) {
  return one < other ? Segment{one, other} : Segment{other, one};
}

constexpr Side side_of(Segment segment) {
  return segment[0].row == segment[1].row ? kRight : kDown;
}

inline bool has_segment(const Lines& lines, Segment segment) {
  return has(lines[segment[0]], side_of(segment));
}

/// Steps that do not go to a neighbour on the board are left out.
Lines lines_of(const Paths& paths, int rows, int columns);

/// In the reading order of their first cells, and each from its earlier end. A loop comes after
/// those, with its first cell again at its end. No cell may have more than two sides.
Paths paths_of(const Lines& lines);

std::vector<Cell> differing_cells(const Lines& one, const Lines& other);

/// `Value` must not depend on direction.
template <typename Value>
Rectangle<Value> moved(const Rectangle<Value>& values, Motion motion) {
  Rectangle<Value> image =
      swaps_axes(motion) ? Rectangle<Value>(values.columns(), values.rows()) : values;
  for (int row = 0; row < values.rows(); ++row) {
    for (int column = 0; column < values.columns(); ++column) {
      image[gridsmith::moved({row, column}, motion, values.rows(), values.columns())] =
          values[Cell{row, column}];
    }
  }
  return image;
}

/// The lines on a board that the motion takes to these.
Lines moved_back(const Lines& image, Motion motion);

}  // namespace gridsmith::paths

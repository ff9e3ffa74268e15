// What a cell of a taut Numberlink solution can hold, and what that says about its neighbours.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "paths/lines.hpp"

namespace gridsmith::paths {

/// A set of shapes. Bits 0 to 3 are a clue with its one side; 4 to 7 the corners, each named by the
/// first of its two sides going clockwise; then upright, level, and empty.
using Shapes = std::uint16_t;

inline constexpr std::array<Sides, 11> kShapeSides = {1, 2, 4, 8, 3, 6, 12, 9, 5, 10, 0};
inline constexpr Shapes kClueShapes = 0x00F;
inline constexpr Shapes kLineShapes = 0x3F0;
inline constexpr Shapes kLevelShape = 0x200;
inline constexpr Shapes kEmptyShape = 0x400;
inline constexpr Shapes kAllShapes = 0x7FF;

constexpr Shapes corner_shape(int first_side) {
  return static_cast<Shapes>(0x10 << first_side);
}

inline constexpr std::array<Shapes, 4> kShapesWith = [] {
  std::array<Shapes, 4> shapes{};
  for (std::size_t side = 0; side < shapes.size(); ++side) {
    for (std::size_t shape = 0; shape < kShapeSides.size(); ++shape)
      shapes[side] |= ((kShapeSides[shape] >> side) & 1) << shape;
  }
  return shapes;
}();

constexpr Shapes shapes_with(int side) {
  return kShapesWith[side];
}

/// What the cell diagonally inside a corner can be. A line from there to the corner's arms would
/// make a U-turn, and if it were empty a corner that opens downward could be flipped into it.
constexpr Shapes shapes_inside(int first_side) {
  const bool opens_downward = first_side == kRight || first_side == kDown;
  return static_cast<Shapes>(kAllShapes & ~shapes_with(first_side ^ 2) &
                             ~shapes_with((first_side + 3) % 4) &
                             ~(opens_downward ? kEmptyShape : 0));
}

/// What a set of shapes is sure of, a bit each. By side: no line; a line; this corner; no shape
/// that can lie inside this corner.
using Facts = std::uint16_t;

inline constexpr int kNoLineFact = 0;
inline constexpr int kLineFact = 4;
inline constexpr int kCornerFact = 8;
inline constexpr int kNotInsideFact = 12;

inline constexpr std::array<Facts, 0x800> kFacts = [] {
  std::array<Facts, 0x800> facts{};
  for (int side = 0; side < 4; ++side) {
    const Shapes with = shapes_with(side);
    const Shapes inside = shapes_inside(side);
    for (unsigned shapes = 1; shapes < facts.size(); ++shapes) {
      if ((shapes & with) == 0) facts[shapes] |= 1 << (kNoLineFact + side);
      if ((shapes & ~with) == 0) facts[shapes] |= 1 << (kLineFact + side);
      if (shapes == corner_shape(side)) facts[shapes] |= 1 << (kCornerFact + side);
      if ((shapes & inside) == 0) facts[shapes] |= 1 << (kNotInsideFact + side);
    }
  }
  return facts;
}();

/// By fact, the shapes that it leaves to the neighbour that it concerns.
inline constexpr std::array<Shapes, 16> kShapesLeftBy = [] {
  std::array<Shapes, 16> left{};
  for (int side = 0; side < 4; ++side) {
    left[kNoLineFact + side] = ~shapes_with(side ^ 2);
    left[kLineFact + side] = shapes_with(side ^ 2);
    left[kCornerFact + side] = shapes_inside(side);
    left[kNotInsideFact + side] = ~corner_shape(side);
  }
  return left;
}();

/// By fact, what that neighbour would only say back: that no line crosses the side between them.
inline constexpr std::array<Facts, 16> kEchoes = {1 << kDown, 1 << kLeft, 1 << kUp, 1 << kRight};

/// By fact, the step to that neighbour.
constexpr std::array<int, 16> fact_steps_for(int row_length) {
  const std::array<int, 4> steps = steps_for(row_length);
  std::array<int, 16> all{};
  for (int side = 0; side < 4; ++side) {
    all[kNoLineFact + side] = all[kLineFact + side] = steps[side];
    all[kCornerFact + side] = steps[side] + steps[(side + 1) % 4];
    all[kNotInsideFact + side] = -all[kCornerFact + side];
  }
  return all;
}

}  // namespace gridsmith::paths

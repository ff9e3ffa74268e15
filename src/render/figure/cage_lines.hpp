// Dashed outlines just inside the cages, in units of one cell.
#pragma once

#include <span>
#include <vector>

#include "gridsmith/picture.hpp"
#include "render/walls.hpp"

namespace gridsmith::render {

struct Segment {
  Point from;
  Point to;
};

struct Box {
  Point top_left;
  Point bottom_right;
};

struct CageLines {
  /// Level or upright, each from one corner to the next.
  std::vector<Segment> sides;
  /// The slanted edges of the necks that join cells at a corner, and of the corners cut to fit.
  std::vector<Segment> slants;
};

/// How far inside its cells a cage's outline runs, and how far along it a neck begins.
inline constexpr double kCageInset = 0.1;
inline constexpr double kNeck = 0.12;

CageLines cage_lines(const Square<int>& cage_numbers, std::span<const Joint> joints);

/// Takes out of the lines whatever lies in the box. The box must hold no more than an end of each.
void clear_box(CageLines& lines, const Box& box);

}  // namespace gridsmith::render

#include "render/figure/cage_lines.hpp"

#include <algorithm>

namespace gridsmith::render {
namespace {

/// How much of a corner is cut off to make way for another cage's neck.
constexpr double kBevel = 0.07;

Cell operator+(Cell a, Cell b) {
  return {a.row + b.row, a.column + b.column};
}

Cell operator-(Cell step) {
  return {-step.row, -step.column};
}

/// Follows the sides of the cages that face one way.
class Tracer {
 public:
  Tracer(const Square<int>& cages, std::span<const Joint> joints, Cell outward, CageLines& lines)
      : cages_(&cages),
        joints_(joints),
        outward_(outward),
        forward_{outward.column, -outward.row},
        lines_(&lines) {}

  void trace_from(Cell first) {
    const int cage = cage_at(first);
    const auto has_side = [&](Cell cell) {
      return cage_at(cell) == cage && cage_at(cell + outward_) != cage;
    };
    if (cage == 0 || !has_side(first) || has_side(first + -forward_)) return;
    Cell last = first;
    while (has_side(last + forward_)) last = last + forward_;
    const Point end = end_of_side(last, forward_);
    lines_->sides.push_back({end_of_side(first, -forward_), end});

    if (are_joined(last, last + forward_ + outward_)) {
      lines_->slants.push_back({end, near_corner(last, forward_, kCageInset, kCageInset + kNeck)});
    } else if (are_joined(last + forward_, last + outward_)) {
      lines_->slants.push_back(
          {end, near_corner(last, forward_, -kCageInset, -kCageInset - kBevel)});
    }
  }

 private:
  [[nodiscard]] int cage_at(Cell cell) const {
    const bool is_on_board =
        std::min(cell.row, cell.column) >= 0 && std::max(cell.row, cell.column) < cages_->size();
    return is_on_board ? (*cages_)[cell] : 0;
  }

  [[nodiscard]] bool are_joined(Cell a, Cell b) const {
    return std::ranges::binary_search(joints_, Joint{std::min(a, b), std::max(a, b)});
  }

  /// From the cell's corner that lies outward and towards `step`, so far on in each direction.
  [[nodiscard]] Point near_corner(Cell cell, Cell step, double along, double out) const {
    return {cell.column + 0.5 + (step.column * (0.5 + along)) + (outward_.column * (0.5 + out)),
            cell.row + 0.5 + (step.row * (0.5 + along)) + (outward_.row * (0.5 + out))};
  }

  [[nodiscard]] Point end_of_side(Cell cell, Cell step) const {
    double along = cage_at(cell + step) == cage_at(cell) ? kCageInset : -kCageInset;
    if (are_joined(cell, cell + step + outward_)) along -= kNeck;
    if (are_joined(cell + step, cell + outward_)) along -= kBevel;
    return near_corner(cell, step, along, -kCageInset);
  }

  const Square<int>* cages_;
  std::span<const Joint> joints_;
  Cell outward_;
  Cell forward_;
  CageLines* lines_;
};

}  // namespace

CageLines cage_lines(const Square<int>& cage_numbers, std::span<const Joint> joints) {
  CageLines lines;
  for (const Cell outward : {Cell{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
    Tracer tracer(cage_numbers, joints, outward, lines);
    for (int cell = 0; cell < cage_numbers.area(); ++cell)
      tracer.trace_from(cage_numbers.cell_at(cell));
  }
  return lines;
}

void clear_box(CageLines& lines, const Box& box) {
  const auto is_inside = [&](Point point) {
    return point.x >= box.top_left.x && point.x < box.bottom_right.x && point.y >= box.top_left.y &&
           point.y < box.bottom_right.y;
  };
  std::erase_if(lines.slants,
                [&](const Segment& slant) { return is_inside(slant.from) && is_inside(slant.to); });
  for (Segment& side : lines.sides) {
    const bool is_level = side.from.y == side.to.y;
    for (Point* end : {&side.from, &side.to}) {
      if (is_inside(*end))
        (is_level ? end->x : end->y) = is_level ? box.bottom_right.x : box.bottom_right.y;
    }
  }
}

}  // namespace gridsmith::render

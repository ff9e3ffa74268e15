#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "core/scratch.hpp"
#include "paths/solve/shapes.hpp"

namespace gridsmith::paths {

/// The shapes that each cell of a Numberlink may still take in a taut solution, and the pieces of
/// path that are sure so far. Cells are indexed with a margin of two all round.
class TautBoard {
 public:
  static constexpr int kMargin = 2;

  /// With `must_fill`, no cell may stay empty.
  TautBoard(const Rectangle<Clue>& clues, bool must_fill);

  /// Draws the first conclusions. False, here and below, means that there is no solution.
  bool start();

  /// Narrows a cell and draws all that follows.
  bool choose(int cell, Shapes shapes) {
    pending_count_ = 0;
    return restrict_to(cell, shapes) && settle();
  }

  [[nodiscard]] std::size_t mark() const { return trail_size_; }
  void undo_to(std::size_t mark) {
    while (trail_size_ > mark) {
      const Change& change = trail_[--trail_size_];
      spots_[change.cell] = change.before;
    }
  }

  /// Whether the corner in this cell ends a level run that dips under empty cells, and could rise.
  [[nodiscard]] bool ends_a_sag(int cell) const {
    for (--cell; shapes(cell) == kLevelShape && shapes(cell - row_length_) == kEmptyShape;) --cell;
    return shapes(cell) == corner_shape(kUp);
  }

  [[nodiscard]] int index_of(Cell cell) const {
    return ((cell.row + kMargin) * row_length_) + cell.column + kMargin;
  }
  [[nodiscard]] Shapes shapes(int cell) const { return spots_[cell].shapes; }

 private:
  struct Spot {
    /// At the open end of a piece, or in a cell with no line yet: the cell at its other end, or
    /// minus the label if that is a clue. Otherwise 0.
    int far_end;
    Shapes shapes;
  };

  struct Change {
    int cell;
    Spot before;
  };

  struct Pending {
    int cell;
    unsigned facts;
  };

  void remember(int cell) { trail_[trail_size_++] = {cell, spots_[cell]}; }

  /// The `known` facts need not be passed on.
  bool restrict_to(int cell, Shapes allowed, unsigned known = 0) {
    const Shapes before = spots_[cell].shapes;
    const Shapes after = before & allowed;
    if (after == before) return true;
    if (after == 0) return false;
    remember(cell);
    spots_[cell].shapes = after;
    const unsigned facts = kFacts[after] & ~(kFacts[before] | known);
    pending_[pending_count_] = {cell, facts};
    pending_count_ += facts != 0 ? 1 : 0;
    return true;
  }

  bool settle() {
    for (std::size_t next = 0; next < pending_count_; ++next) {
      const auto [cell, facts] = pending_[next];
      for (unsigned left = facts; left != 0; left &= left - 1) {
        const int fact = std::countr_zero(left);
        if (!restrict_to(cell + fact_steps_[fact], kShapesLeftBy[fact], kEchoes[fact]))
          return false;
      }
      if (((facts >> (kLineFact + kRight)) & 1) != 0 && !link(cell, cell + 1)) return false;
      if (((facts >> (kLineFact + kDown)) & 1) != 0 && !link(cell, cell + row_length_))
        return false;
    }
    return true;
  }

  bool link(int one, int other) {
    const int one_end = spots_[one].far_end;
    const int other_end = spots_[other].far_end;
    if (one_end == other || (one_end < 0 && other_end < 0 && one_end != other_end)) return false;
    set_far_end(one, 0);
    set_far_end(other, 0);
    if (one_end > 0) set_far_end(one_end, other_end);
    if (other_end > 0) set_far_end(other_end, one_end);
    if (one_end > 0 && other_end > 0) {
      // A piece whose ends lie side by side would touch itself, or close.
      const int distance = std::abs(one_end - other_end);
      return (distance != 1 && distance != row_length_) || (one_end == one && other_end == other);
    }
    return std::max(one_end, other_end) < 0 || meet_neighbours(std::max(one_end, other_end));
  }

  void set_far_end(int cell, int far_end) {
    remember(cell);
    spots_[cell].far_end = far_end;
  }

  /// A labelled end joins a neighbouring end of its own label at once, and never one of another,
  /// nor does it by way of a free cell between them. Between two of one label such a cell is used,
  /// or
  /// it would be a short cut, unless a path through it could be flipped downward.
  bool meet_neighbours(int cell) {
    const int own = spots_[cell].far_end;
    Shapes allowed = kAllShapes;
#pragma GCC unroll 4
    for (int side = 0; side < 4; ++side) {
      const int neighbour = cell + fact_steps_[side];
      const int other = spots_[neighbour].far_end;
      const Shapes if_labelled = other == own ? shapes_with(side) : ~shapes_with(side);
      allowed &= other >= 0 ? kAllShapes : if_labelled;
      if (other != neighbour) continue;
      Shapes between = kAllShapes;
#pragma GCC unroll 3
      for (int turn = 3; turn < 6; ++turn) {
        const int onward = (side + turn) % 4;
        const int beyond = spots_[neighbour + fact_steps_[onward]].far_end;
        const Shapes linking = shapes_with(side ^ 2) & shapes_with(onward);
        const bool opens_downward = turn != 4 && (linking & shapes_with(kDown)) != 0;
        between &= beyond >= 0 || beyond == own ? kAllShapes : ~linking;
        between &= beyond == own && !opens_downward ? ~kEmptyShape : kAllShapes;
      }
      if (!restrict_to(neighbour, between)) return false;
    }
    return restrict_to(cell, allowed);
  }

  int row_length_;
  std::array<int, 16> fact_steps_;
  std::vector<Spot> spots_;

  Scratch<Change> trail_;
  std::size_t trail_size_ = 0;
  Scratch<Pending> pending_;
  std::size_t pending_count_ = 0;
};

}  // namespace gridsmith::paths

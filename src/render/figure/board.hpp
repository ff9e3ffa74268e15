// One puzzle's figure at a chosen size.
#pragma once

#include "gridsmith/picture.hpp"
#include "render/figure/page.hpp"

namespace gridsmith::render {

/// In points: what print services ask for, and what counts as large print.
inline constexpr double kLeastType = 7;
inline constexpr double kLargeType = 16;
inline constexpr double kLargeCellSide = 56;

struct Look {
  FigureOptions shown;
  double cell_side = kUsualCellSide;
  /// Sums grow a little within their cells to reach this.
  double least_type = kLeastType;
  /// With no caption or note, and the board's corner at the origin, for a page that has its own.
  bool is_bare = false;
  /// What the player has written, and a step even on a bare board.
  bool shows_state = false;

  [[nodiscard]] bool shows_step() const { return shows_state || !is_bare; }
};

// The document must be valid.
Figure draw_board(const Document& document, const Look& look);
Figure draw_board(const PathDocument& document, const Look& look);

/// Whether a cage needs a bridge or a letter.
bool has_split_cages(const Sudoku& puzzle);

/// The least side of a cell at which no type on the board is smaller than `least_type`.
template <typename AnyGenre>
double least_cell_side(const AnyGenre& document, const FigureOptions& shown, double least_type) {
  // In a cell of one point, all that can grow has grown.
  return least_type / smallest_type(draw_board(document, {shown, 1, least_type, true}));
}

}  // namespace gridsmith::render

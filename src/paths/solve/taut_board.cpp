#include "paths/solve/taut_board.hpp"

namespace gridsmith::paths {

TautBoard::TautBoard(const Rectangle<Clue>& clues, bool must_fill)
    : row_length_(clues.columns() + (2 * kMargin)),
      fact_steps_(fact_steps_for(row_length_)),
      spots_(static_cast<std::size_t>(clues.rows() + (2 * kMargin)) * row_length_,
             {0, kEmptyShape}),

      // A cell loses a shape seven times at most, and has two lines at most that each change four
      // ends.
      trail_(scratch<Change>((16 * static_cast<std::size_t>(clues.area())) + 8)),
      pending_(scratch<Pending>((8 * static_cast<std::size_t>(clues.area())) + 1)) {
  for (int row = 0; row < clues.rows(); ++row) {
    for (int column = 0; column < clues.columns(); ++column) {
      const int cell = index_of({row, column});
      const Clue clue = clues[Cell{row, column}];
      if (clue == kNoClue) {
        spots_[cell] = {cell,
                        static_cast<Shapes>(must_fill ? kLineShapes : kLineShapes | kEmptyShape)};
      } else {
        spots_[cell] = {-clue, kClueShapes};
      }
    }
  }
}

bool TautBoard::start() {
  const int end = static_cast<int>(spots_.size()) - row_length_ - 1;
  for (int cell = row_length_ + 1; cell < end; ++cell) {
    if (spots_[cell].far_end != 0) continue;
    for (unsigned left = kFacts[kEmptyShape] & 0xF; left != 0; left &= left - 1) {
      const int fact = std::countr_zero(left);
      if (!restrict_to(cell + fact_steps_[fact], kShapesLeftBy[fact])) return false;
    }
  }
  for (int cell = 0; cell < end; ++cell) {
    if (spots_[cell].far_end < 0 && !meet_neighbours(cell)) return false;
  }
  return settle();
}

}  // namespace gridsmith::paths

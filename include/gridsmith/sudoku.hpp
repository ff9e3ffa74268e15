#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridsmith/cells.hpp"

namespace gridsmith {

inline constexpr int kMaxSudokuSize = 64;

/// From 1 to the puzzle's size; 0 is an empty cell.
using Digit = std::uint8_t;

/// Names a box or a jigsaw region. Only equality matters.
using Region = int;

using Grid = Square<Digit>;
using Regions = Square<Region>;

/// Cells whose digits differ and, if it has a sum, add up to it. They need not touch.
struct Cage {
  std::vector<Cell> cells;
  std::optional<int> sum;

  auto operator<=>(const Cage&) const = default;
};

/// Boxes of the given shape, on a grid whose side is `height * width`.
Regions boxes(int height, int width);

/// The squarest boxes that are no taller than wide: 2×3 for size 6, whole rows for a prime.
Regions usual_boxes(int size);

/// Classic, Latin, jigsaw, killer and diagonal Sudoku, in any combination.
struct Sudoku {
  Sudoku() = default;
  /// An empty grid with the usual boxes. Throws `InvalidPuzzle` for a size out of range.
  explicit Sudoku(int size);

  [[nodiscard]] int size() const { return givens.size(); }

  bool operator==(const Sudoku&) const = default;

  Grid givens;
  /// A Latin square has none.
  std::optional<Regions> regions;
  std::vector<Cage> cages;
  /// Whether both long diagonals hold each digit once.
  bool diagonals = false;
};

}  // namespace gridsmith

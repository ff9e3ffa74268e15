#pragma once

#include <string_view>

#include "gridsmith/sudoku.hpp"

namespace gridsmith::formats {

/// What a format has room for, beside givens in the usual boxes. No writer may drop a rule.
struct Capacity {
  /// Throws `InvalidPuzzle` for a puzzle that needs more.
  void require_room_for(const Sudoku& puzzle) const;

  /// Throws `InvalidPuzzle` to say that the format cannot hold `what`.
  [[noreturn]] void refuse(std::string_view what) const;

  std::string_view format;
  bool is_only_9x9 = false;
  bool has_regions = false;
  bool has_cages = false;
  bool has_diagonals = false;
};

/// A Latin square gets its rows, which add no rule.
Regions regions_or_rows(const Sudoku& puzzle);

/// Boxes so many rows high, if the regions are such; otherwise 0.
int box_height_of(const Regions& regions);

}  // namespace gridsmith::formats

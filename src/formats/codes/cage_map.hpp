// The killer strings all give each cell a cage, and one cell of each cage the sum.
#pragma once

#include "formats/capacity.hpp"
#include "gridsmith/sudoku.hpp"

namespace gridsmith::formats {

struct CageMap {
  /// Each cell stands alone, with no sum.
  explicit CageMap(int size);

  /// A given becomes a cage of one cell, and a cage's label is the index of its first cell, which
  /// has its sum. Throws `InvalidPuzzle` for a given in a cage, or a sum that no digits make.
  CageMap(const Sudoku& puzzle, const Capacity& capacity);

  /// Adds the cages. If each is one cell, they are givens. Throws `InvalidPuzzle` for two sums.
  void add_to(Sudoku& puzzle) const;

  /// For writing. Refuses a cage with no sum, and with `in_every_cell` a cell outside the cages.
  void require_sums(const Capacity& capacity, bool in_every_cell) const;

  Square<int> labels;
  /// 0 where there is none.
  Square<int> sums;
};

/// The parts of each label that hang together side to side, numbered in reading order.
Square<int> connected_parts(const Square<int>& labels);

/// Whether each label is in one such part.
bool is_each_connected(const Square<int>& labels);

/// For reading. Throws `InvalidPuzzle` unless each label has a sum.
void require_sums_everywhere(const CageMap& map);

}  // namespace gridsmith::formats

#include <algorithm>
#include <array>
#include <vector>

#include "sudoku/solve/general/constraints.hpp"

namespace gridsmith::sudoku {
namespace {

/// Compares the lines from `first` to `last` with as many regions, those that overlap them most.
void compare_with_regions(Constraints& constraints, int first, int last,
                          const std::vector<int>& cells_inside) {
  const int size = constraints.size;
  // However the regions are chosen, this many cells are left over on the two sides together.
  int mismatch = 0;
  for (const int inside : cells_inside) mismatch += std::min(inside, size - inside);
  if (mismatch == 0 || mismatch > 2 * size) return;

  // Overlap and number in one key, so that no two regions tie.
  std::array<int, kMaxSudokuSize> keys;
  for (int region = 0; region < size; ++region) keys[region] = (cells_inside[region] * 64) - region;
  std::uint64_t matched = 0;
  int uncovered = 0;
  for (int region = 0; region < size; ++region) {
    int ahead = 0;
    for (int other = 0; other < size; ++other)
      ahead += static_cast<int>(keys[other] > keys[region]);
    const int is_matched = static_cast<int>(ahead <= last - first);
    matched |= static_cast<std::uint64_t>(is_matched) << region;
    uncovered += (1 - is_matched) * cells_inside[region];
  }
  // Longer leftovers say too little to repay their upkeep.
  if (uncovered > size) return;

  const int direction = first < size ? 0 : 1;
  std::array<CellIndex, std::size_t{2} * kMaxSudokuSize> cells;
  std::size_t sticking_out = 0;
  std::size_t end = uncovered;
  for (int region = 0; region < size; ++region) {
    const bool is_matched = ((matched >> region) & 1) != 0;
    for (const CellIndex cell : constraints.house((2 * size) + region)) {
      const int line = constraints.groups[cell].houses[direction];
      const bool in_lines = line >= first && line <= last;
      if (in_lines != is_matched) cells[is_matched ? sticking_out++ : end++] = cell;
    }
  }
  constraints.same_digits.push_back(
      {constraints.store({cells.data(), end}), {first, last - first + 1}});
}

}  // namespace

void derive_leftovers(Constraints& constraints) {
  const int size = constraints.size;
  std::vector<int> cells_inside(size);
  for (int first = 0; first < 2 * size; ++first) {
    std::ranges::fill(cells_inside, 0);
    // A run to the far edge says the same as the run before it.
    const int far_edge = first < size ? size - 1 : (2 * size) - 1;
    for (int last = first; last < far_edge; ++last) {
      for (const CellIndex cell : constraints.house(last)) {
        ++cells_inside[constraints.groups[cell].houses[2] - (2 * size)];
      }
      compare_with_regions(constraints, first, last, cells_inside);
    }
  }
}

}  // namespace gridsmith::sudoku

#include "sudoku/model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "core/text.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith {

Regions boxes(int height, int width) {
  const int size = height * width;
  Regions regions(size);
  for (int row = 0; row < size; ++row) {
    for (int stack = 0; stack < height; ++stack) {
      std::fill_n(&regions[Cell{row, stack * width}], width, (row / height * height) + stack);
    }
  }
  return regions;
}

Regions usual_boxes(int size) {
  int height = 1;
  for (int side = 2; side * side <= size; ++side) {
    if (size % side == 0) height = side;
  }
  return boxes(height, size / height);
}

Sudoku::Sudoku(int size) {
  sudoku::require_size(size);
  givens = Grid(size);
  regions = usual_boxes(size);
}

namespace sudoku {
namespace {

/// With their usual numbers too. This is much of the cost of a call for one easy puzzle.
bool are_usual_boxes(const Regions& regions) {
  static const Regions classic_boxes = usual_boxes(kClassicSize);
  return regions.size() == kClassicSize ? regions == classic_boxes
                                        : regions == usual_boxes(regions.size());
}

void givens_are_digits(const Grid& givens) {
  Digit highest = 0;
  for (const Digit given : givens.values()) highest = std::max(highest, given);
  if (highest <= givens.size()) return;
  for (int index = 0; index < givens.area(); ++index) {
    if (givens[index] <= givens.size()) continue;
    throw InvalidPuzzle(fmt::format("the given at {} is {}; the most is {}",
                                    cell_name(givens.cell_at(index)), givens[index],
                                    givens.size()));
  }
}

void regions_are_houses(const Regions& labels, int size) {
  if (labels.size() == size && are_usual_boxes(labels)) return;
  if (labels.size() != size) {
    throw InvalidPuzzle(
        fmt::format("the regions are {0}x{0} and the grid is {1}x{1}", labels.size(), size));
  }
  const Regions regions = renumbered(labels);
  std::vector<int> cell_counts(regions.area());
  for (const Region region : regions.values()) ++cell_counts[region];
  for (int index = 0; index < regions.area(); ++index) {
    const int cells = cell_counts[regions[index]];
    if (cells == size) continue;
    throw InvalidPuzzle(fmt::format("the region at {} has {}; each needs {}",
                                    cell_name(regions.cell_at(index)), counted(cells, "cell"),
                                    size));
  }
}

void cages_lie_apart_on_the_grid(const std::vector<Cage>& cages, int size) {
  Square<int> owners(size);
  int number = 0;
  for (const Cage& cage : cages) {
    ++number;
    if (cage.cells.empty()) throw InvalidPuzzle(fmt::format("cage {} has no cells", number));
    for (const Cell cell : cage.cells) {
      if (std::min(cell.row, cell.column) < 0 || std::max(cell.row, cell.column) >= size) {
        throw InvalidPuzzle(fmt::format("cage {0} has the cell [{1},{2}], outside the {3}x{3} grid",
                                        number, cell.row, cell.column, size));
      }
      if (owners[cell] == number) {
        throw InvalidPuzzle(fmt::format("cage {} lists {} twice", number, cell_name(cell)));
      }
      if (owners[cell] != 0) {
        throw InvalidPuzzle(fmt::format("cages {} and {} overlap at {}; a cell is in one at most",
                                        owners[cell], number, cell_name(cell)));
      }
      owners[cell] = number;
    }
  }
}

}  // namespace

std::vector<Cell> differing_cells(std::span<const Digit> one, std::span<const Digit> other,
                                  int size) {
  std::vector<Cell> cells;
  for (int index = 0; index < std::ssize(other); ++index) {
    if (one[index] != other[index]) cells.push_back({index / size, index % size});
  }
  return cells;
}

void require_size(long long size) {
  if (size < 1 || size > kMaxSudokuSize) {
    throw InvalidPuzzle(fmt::format("the size is {}; it must be 1 to {}", size, kMaxSudokuSize));
  }
}

void validate(const Sudoku& puzzle) {
  require_size(puzzle.size());
  givens_are_digits(puzzle.givens);
  if (puzzle.regions) regions_are_houses(*puzzle.regions, puzzle.size());
  if (!puzzle.cages.empty()) cages_lie_apart_on_the_grid(puzzle.cages, puzzle.size());
}

void validate(const Document& document) {
  validate(document.sudoku);
  if (document.solution && document.solution->size() != document.sudoku.size()) {
    throw InvalidPuzzle(fmt::format("the solution is {0}x{0} and the puzzle is {1}x{1}",
                                    document.solution->size(), document.sudoku.size()));
  }
}

Regions renumbered(const Regions& regions) {
  Regions numbers(regions.size());
  // Labels are nearly always small, and those need no search.
  std::array<Region, 256> small_labels;
  small_labels.fill(-1);
  std::map<Region, Region> other_labels;
  Region next = 0;
  for (int index = 0; index < regions.area(); ++index) {
    const Region label = regions[index];
    Region& number = label >= 0 && label < std::ssize(small_labels)
                         ? small_labels[label]
                         : other_labels.try_emplace(label, -1).first->second;
    if (number < 0) number = next++;
    numbers[index] = number;
  }
  return numbers;
}

Square<int> cage_numbers(const Sudoku& puzzle) {
  Square<int> numbers(puzzle.size());
  int number = 0;
  for (const Cage& cage : puzzle.cages) {
    ++number;
    for (const Cell cell : cage.cells) numbers[cell] = number;
  }
  return numbers;
}

int count_clues(const Grid& givens) {
  return givens.area() - static_cast<int>(std::ranges::count(givens.values(), 0));
}

bool has_sums(const Sudoku& puzzle) {
  return std::ranges::any_of(puzzle.cages, [](const Cage& cage) { return cage.sum.has_value(); });
}

bool has_usual_boxes(const Sudoku& puzzle) {
  if (!puzzle.regions) return false;
  return are_usual_boxes(*puzzle.regions) || are_usual_boxes(renumbered(*puzzle.regions));
}

bool is_plain(const Sudoku& puzzle) {
  return puzzle.cages.empty() && !puzzle.diagonals && has_usual_boxes(puzzle);
}

bool is_classic(const Sudoku& puzzle) {
  return puzzle.size() == kClassicSize && is_plain(puzzle);
}

}  // namespace sudoku
}  // namespace gridsmith

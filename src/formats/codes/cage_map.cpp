#include "formats/codes/cage_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

#include "gridsmith/error.hpp"
#include "paths/model.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {

CageMap::CageMap(int size) : labels(size), sums(size) {
  std::iota(labels.values().begin(), labels.values().end(), 0);
}

CageMap::CageMap(const Sudoku& puzzle, const Capacity& capacity) : CageMap(puzzle.size()) {
  capacity.require_room_for(puzzle);
  std::ranges::copy(puzzle.givens.values(), sums.values().begin());
  for (const Cage& cage : puzzle.cages) {
    const Cell first = std::ranges::min(cage.cells);
    for (const Cell cell : cage.cells) {
      if (sums[cell] != 0) capacity.refuse("the given in a cage at " + cell_name(cell));
      labels[cell] = labels.index_of(first);
    }
    const int sum = cage.sum.value_or(0);
    if (cage.sum && (sum < 1 || sum > puzzle.size() * (puzzle.size() + 1) / 2))
      capacity.refuse(fmt::format("the sum {} at {}", sum, cell_name(first)));
    sums[first] = sum;
  }
}

void CageMap::add_to(Sudoku& puzzle) const {
  const Square<int> numbers = sudoku::renumbered(labels);
  std::vector<Cage> cages(std::ranges::max(numbers.values()) + 1);
  for (int index = 0; index < numbers.area(); ++index) {
    Cage& cage = cages[numbers[index]];
    cage.cells.push_back(numbers.cell_at(index));
    if (sums[index] == 0) continue;
    if (cage.sum) {
      throw InvalidPuzzle(fmt::format("the cage at {} has two sums, {} and {}",
                                      cell_name(cage.cells.front()), *cage.sum, sums[index]));
    }
    cage.sum = sums[index];
  }
  std::erase_if(cages, [](const Cage& cage) { return cage.cells.size() == 1 && !cage.sum; });
  const auto is_given = [&](const Cage& cage) {
    return cage.cells.size() == 1 && cage.sum <= puzzle.size() && puzzle.givens[cage.cells[0]] == 0;
  };
  if (!std::ranges::all_of(cages, is_given)) {
    puzzle.cages = std::move(cages);
    return;
  }
  for (const Cage& cage : cages) puzzle.givens[cage.cells[0]] = cage.sum.value_or(0);
}

void CageMap::require_sums(const Capacity& capacity, bool in_every_cell) const {
  for (int cell = 0; cell < labels.area(); ++cell) {
    if (sums[labels[cell]] != 0 || (!in_every_cell && labels[cell] == cell)) continue;
    capacity.refuse(fmt::format("a cage with no sum{}, as at {}",
                                in_every_cell ? " or a cell in no cage" : "",
                                cell_name(labels.cell_at(labels[cell]))));
  }
}

Square<int> connected_parts(const Square<int>& labels) {
  Rectangle<Region> board(labels.size(), labels.size());
  std::ranges::copy(labels.values(), board.values().begin());
  board = paths::pieces_of(board);
  Square<int> parts(labels.size());
  std::ranges::copy(board.values(), parts.values().begin());
  return parts;
}

bool is_each_connected(const Square<int>& labels) {
  return connected_parts(labels) == sudoku::renumbered(labels);
}

void require_sums_everywhere(const CageMap& map) {
  std::set<int> summed;
  for (int cell = 0; cell < map.labels.area(); ++cell) {
    if (map.sums[cell] != 0) summed.insert(map.labels[cell]);
  }
  for (int cell = 0; cell < map.labels.area(); ++cell) {
    if (summed.contains(map.labels[cell])) continue;
    throw InvalidPuzzle(
        fmt::format("the cage at {} has no sum", cell_name(map.labels.cell_at(cell))));
  }
}

}  // namespace gridsmith::formats

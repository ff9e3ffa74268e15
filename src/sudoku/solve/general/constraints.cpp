#include "sudoku/solve/general/constraints.hpp"

#include <algorithm>

#include "core/bits.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku {

Constraints::Constraints(const Sudoku& puzzle)
    : size(puzzle.size()), area(size * size), has_regions(puzzle.regions), groups(area) {
  pool.reserve(static_cast<std::size_t>(area) * (puzzle.cages.empty() ? 5 : 20));
  add_houses(puzzle);
  for (const Cage& cage : puzzle.cages) add_cage(cage);
}

void Constraints::add_houses(const Sudoku& puzzle) {
  house_count = (size * (has_regions ? 3 : 2)) + (puzzle.diagonals ? 2 : 0);
  pool.resize(static_cast<std::size_t>(house_count) * size);
  std::array<std::uint8_t, (3 * kMaxSudokuSize) + 2> filled{};
  const Regions regions = puzzle.regions ? renumbered(*puzzle.regions) : Regions();
  for (int row = 0, cell = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column, ++cell) {
      const auto join = [&](int house) {
        pool[(house * size) + filled[house]++] = static_cast<CellIndex>(cell);
        groups[cell].houses[groups[cell].house_count++] = static_cast<std::uint8_t>(house);
      };
      join(row);
      join(size + column);
      if (has_regions) join((2 * size) + regions[cell]);
      if (puzzle.diagonals && row == column) join(house_count - 2);
      if (puzzle.diagonals && row + column == size - 1) join(house_count - 1);
    }
  }
}

void Constraints::add_cage(const Cage& cage) {
  const int count = static_cast<int>(cage.cells.size());
  const int least = count * (count + 1) / 2;
  const int most = (count * (size + 1)) - least;
  if (count > size || (cage.sum && (*cage.sum < least || *cage.sum > most))) {
    impossible = true;
    return;
  }
  const CellList list{static_cast<std::uint32_t>(pool.size()), static_cast<std::uint32_t>(count)};
  for (const Cell cell : cage.cells) {
    pool.push_back(static_cast<CellIndex>((cell.row * size) + cell.column));
    groups[pool.back()].cage = list;
  }
  if (cage.sum) {
    add_distinct_sum(list, *cage.sum);
  } else {
    sumless_cages.push_back(list);
  }
}

Cells Constraints::cells_of(int constraint) const {
  const auto cells = [&](const auto& kind, int first) {
    return (*this)[kind[constraint - first].cells];
  };
  if (constraint < house_count) return house(constraint);
  if (constraint < first_signed_sum()) return cells(distinct_sums, house_count);
  if (constraint < first_same_digits()) return cells(signed_sums, first_signed_sum());
  return cells(same_digits, first_same_digits());
}

bool Constraints::must_differ(CellIndex a, CellIndex b) const {
  const Groups& first = groups[a];
  const Groups& second = groups[b];
  if (first.cage.count > 0 && first.cage.first == second.cage.first) return true;
  for (int i = 0; i < first.house_count; ++i) {
    for (int j = 0; j < second.house_count; ++j) {
      if (first.houses[i] == second.houses[j]) return true;
    }
  }
  return false;
}

CellList Constraints::store(Cells cells) {
  const CellList list{static_cast<std::uint32_t>(pool.size()),
                      static_cast<std::uint32_t>(cells.size())};
  pool.insert(pool.end(), cells.begin(), cells.end());
  return list;
}

void Constraints::add_distinct_sum(CellList cells, int total) {
  DistinctSum sum{cells, total, static_cast<std::uint32_t>(overlaps.size()), 0};
  std::array<std::uint64_t, (3 * kMaxSudokuSize) + 2> inside;
  std::fill_n(inside.begin(), house_count, 0);
  for (std::uint32_t at = 0; at < cells.count; ++at) {
    const Groups& of_cell = groups[pool[cells.first + at]];
    for (int i = 0; i < of_cell.house_count; ++i) {
      inside[of_cell.houses[i]] |= std::uint64_t{1} << at;
    }
  }
  for (int index = 0; index < house_count; ++index) {
    if (at_most_one_bit(inside[index])) continue;
    std::array<CellIndex, kMaxSudokuSize> rest;
    std::size_t count = 0;
    for (const CellIndex cell : house(index)) {
      bool is_member = false;
      for (const CellIndex member : (*this)[cells]) is_member |= member == cell;
      rest[count] = cell;
      count += is_member ? 0 : 1;
    }
    if (count == 0) continue;
    overlaps.push_back({inside[index], store({rest.data(), count})});
    ++sum.overlap_count;
  }
  distinct_sums.push_back(sum);
}

}  // namespace gridsmith::sudoku

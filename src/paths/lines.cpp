#include "paths/lines.hpp"

#include <bit>

#include "core/bits.hpp"

namespace gridsmith::paths {

void join(Lines& lines, Cell cell, Side side) {
  lines[cell] |= bit_of(side);
  lines[beside(cell, side)] |= bit_of(opposite(side));
}

void join_cells(Lines& lines, Cell one, Cell other) {
  for (const Side side : kSides) {
    if (beside(one, side) == other) join(lines, one, side);
  }
}

Lines lines_of(const Paths& paths, int rows, int columns) {
  Lines lines(rows, columns);
  for (const Path& path : paths) {
    for (std::size_t at = 1; at < path.size(); ++at) {
      if (lines.contains(path[at - 1]) && lines.contains(path[at]))
        join_cells(lines, path[at - 1], path[at]);
    }
  }
  return lines;
}

Paths paths_of(const Lines& lines) {
  Lines left = lines;
  Paths paths;
  Path path;
  for (const bool takes_loops : {false, true}) {
    for (int start = 0; start < left.area(); ++start) {
      if (left[start] == 0 || (!takes_loops && !at_most_one_bit(left[start]))) continue;
      path.assign(1, left.cell_at(start));
      while (left[path.back()] != 0) {
        const auto side = kSides[std::countr_zero(left[path.back()])];
        left[path.back()] ^= bit_of(side);
        left[path.emplace_back(beside(path.back(), side))] ^= bit_of(opposite(side));
      }
      paths.push_back(path);
    }
  }
  return paths;
}

std::vector<Cell> differing_cells(const Lines& one, const Lines& other) {
  std::vector<Cell> cells;
  for (int cell = 0; cell < one.area(); ++cell) {
    if (one[cell] != other[cell]) cells.push_back(one.cell_at(cell));
  }
  return cells;
}

Lines moved_back(const Lines& image, Motion motion) {
  if (motion == Motion::kStay) return image;
  Lines lines = swaps_axes(motion) ? Lines(image.columns(), image.rows())
                                   : Lines(image.rows(), image.columns());
  const auto move = [&](Cell cell) {
    return gridsmith::moved(cell, motion, lines.rows(), lines.columns());
  };
  for (const Side side : {kRight, kDown}) {
    Side moved_side = kUp;
    for (const Side other : kSides) {
      if (beside(move({}), other) == move(beside({}, side))) moved_side = other;
    }
    for (int row = 0; row < lines.rows(); ++row) {
      for (int column = 0; column < lines.columns(); ++column) {
        if (has(image[move({row, column})], moved_side)) join(lines, {row, column}, side);
      }
    }
  }
  return lines;
}

}  // namespace gridsmith::paths

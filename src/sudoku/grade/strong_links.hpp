#pragma once

#include <vector>

#include "sudoku/grade/board.hpp"

namespace gridsmith::sudoku::grade {

/// The only two places of a digit in a house: if it is not in one, it is in the other.
struct StrongLink {
  int house;
  int from;
  int to;
};

/// Each in both directions.
inline std::vector<StrongLink> strong_links_of(const Board& board, int digit) {
  std::vector<StrongLink> links;
  for (int house = 0; house < board.layout->rules.house_count; ++house) {
    if (count_bits(board.places(house, digit)) != 2) continue;
    const std::vector<int> ends = board.layout->cells_in(house, board.places(house, digit));
    links.push_back({house, ends[0], ends[1]});
    links.push_back({house, ends[1], ends[0]});
  }
  return links;
}

}  // namespace gridsmith::sudoku::grade

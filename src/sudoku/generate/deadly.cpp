#include "sudoku/generate/deadly.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "sudoku/model.hpp"

namespace gridsmith::sudoku {

DeadlyPatterns::DeadlyPatterns(const Sudoku& layout) {
  const Square<int> cages = cage_numbers(layout);
  for (const bool are_rows : {true, false}) {
    for (int one = 0; one < layout.size(); ++one) {
      for (int other = one + 1; other < layout.size(); ++other)
        add_lines(layout, cages, are_rows, one, other);
    }
  }
}

void DeadlyPatterns::add_lines(const Sudoku& layout, const Square<int>& cages, bool are_rows,
                               int one, int other) {
  const int size = layout.size();
  const auto is_on_diagonal = [&](int line, int at) {
    return layout.diagonals && (line == at || line + at == size - 1);
  };
  const std::size_t start = places_.size();
  for (int at = 0; at < size; ++at) {
    const Place place = are_rows ? Place{(one * size) + at, (other * size) + at}
                                 : Place{(at * size) + one, (at * size) + other};
    if (cages[place.one] == cages[place.other] && !is_on_diagonal(one, at) &&
        !is_on_diagonal(other, at)) {
      places_.push_back(place);
    }
  }

  // A swap keeps the regions whole if its places all straddle the same two, or none.
  const auto straddled = [&](Place place) {
    if (!layout.regions) return std::pair(0, 0);
    const std::pair both((*layout.regions)[place.one], (*layout.regions)[place.other]);
    return both.first == both.second ? std::pair(0, 0) : both;
  };
  for (auto first = places_.begin() + start; first != places_.end();) {
    const auto key = straddled(*first);
    const auto end =
        std::partition(first, places_.end(), [&](Place place) { return straddled(place) == key; });
    if (end - first == size)
      twin_lines_ = fmt::format("{} {} and {}", are_rows ? "rows" : "columns", one + 1, other + 1);
    if (end - first == 1) {
      first = places_.erase(first);
    } else {
      group_ends_.push_back(end - places_.begin());
      first = end;
    }
  }
}

}  // namespace gridsmith::sudoku

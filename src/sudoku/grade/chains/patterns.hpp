#pragma once

#include <array>
#include <vector>

#include "sudoku/grade/chains/links.hpp"

namespace gridsmith::sudoku::grade {

/// A node is false because of one or two exact groups. With one, the two are equal.
struct PatternFinding {
  int node;
  std::array<int, 2> groups;
};

/// The short patterns that a net may use: locked candidates, or if there are none, pairs and
/// X-wings.
void find_patterns(const Links& links, std::vector<PatternFinding>& found);

}  // namespace gridsmith::sudoku::grade

// Makes a failing puzzle as plain as it can be while it still fails.
#pragma once

#include <algorithm>
#include <vector>

#include "gridsmith/paths.hpp"

namespace gridsmith::testing {

/// Each lacks one clue or rule.
std::vector<Sudoku> plainer(const Sudoku& puzzle);
/// Each lacks two clues, one circle's number, or the last row or column.
std::vector<PathPuzzle> plainer(const PathPuzzle& puzzle);

template <typename Puzzle, typename Fails>
Puzzle shrunk(Puzzle puzzle, Fails fails) {
  for (;;) {
    const std::vector<Puzzle> others = plainer(puzzle);
    const auto failing = std::ranges::find_if(others, fails);
    if (failing == others.end()) return puzzle;
    puzzle = *failing;
  }
}

}  // namespace gridsmith::testing

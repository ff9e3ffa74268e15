#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/limits.hpp"
#include "gridsmith/sudoku.hpp"

namespace gridsmith::sudoku {

/// Adds clues to a puzzle with several solutions by trying each digit in each cell, with no
/// solution in mind. All calls may throw `LimitReached`.
class Trial {
 public:
  Trial(const Sudoku& puzzle, const Limits& limits);

  /// Givens with one solution and at most so many more clues, if there are any.
  std::optional<Grid> search(int clues);

  /// Givens with one solution, from adding the clue that leaves the fewest each time.
  Grid greedily();

 private:
  struct Option {
    int cell;
    Digit digit;
    /// With it, up to a limit.
    std::uint64_t solutions = 0;
  };

  /// Counts the solutions with each option, and drops those that have none.
  void count_each(const Grid& givens, std::vector<Option>& options, std::uint64_t limit);
  bool extend(Grid& givens, std::vector<Option> options, int clues);

  Grid givens_;
  /// Its givens change.
  Sudoku puzzle_;
  bool is_classic_;
  const Limits* limits_;
  std::vector<Option> options_;
};

}  // namespace gridsmith::sudoku

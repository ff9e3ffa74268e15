#pragma once

#include <memory>

#include "core/effort.hpp"
#include "sudoku/generate/finder.hpp"

namespace gridsmith::sudoku {

/// Looks for a second solution of many puzzles that share their rules and one solution.
class Rivals {
 public:
  /// The rules' own givens play no part.
  Rivals(Sudoku rules, const Limits& limits);
  Rivals(const Rivals&) = delete;
  Rivals& operator=(const Rivals&) = delete;

  /// Null if `solution` is the only one. Good until the next call. Throws `LimitReached`.
  const Grid* find(const Grid& givens, const Grid& solution);

 private:
  Sudoku puzzle_;
  Effort effort_;
  std::unique_ptr<Finder> finder_;
  Grid rival_;
};

}  // namespace gridsmith::sudoku

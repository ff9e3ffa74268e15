// Picks the engines for one puzzle of any size and variant.
//
// The general search starts. Most puzzles end there within microseconds. One that outlasts it goes
// to the wide search if it is 9×9 or smaller, and otherwise takes turns with the SAT solver.
// Budgets count nodes and conflicts, so the hand-over, and with it the order of solutions, is the
// same on every machine.
#pragma once

#include <cstdint>

#include "core/limits.hpp"
#include "gridsmith/sudoku.hpp"
#include "sudoku/solve/tree.hpp"

namespace gridsmith::sudoku {

struct Strategy {
  /// Digits whose permutations need not be told apart: `interchangeable_digits`, or none. The
  /// search finds one solution of each family, so a visitor must stop at the first.
  DigitSet interchangeable = 0;
  /// Above 1, a long search spreads over the current arena. Only for findings without a visitor.
  int threads = 1;
  /// Roughly how many nodes to spend before giving up.
  std::uint64_t node_budget = kUnlimited;

  /// How long the general search goes on, in nodes, before another engine takes over.
  std::uint64_t general_nodes = 512;
  /// The SAT solver serves grids larger than this.
  int largest_wide_size = 9;
};

/// The digits that no given uses, if there are two or more and no cage has a sum.
DigitSet interchangeable_digits(const Sudoku& puzzle);

/// Reports each solution of a valid puzzle once.
Halt explore(const Sudoku& puzzle, const Strategy& strategy, const Limits& limits,
             Findings& findings);

}  // namespace gridsmith::sudoku

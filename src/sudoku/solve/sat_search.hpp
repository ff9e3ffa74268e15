#pragma once

#include <cstdint>
#include <vector>

#include "core/limits.hpp"
#include "sat/solver.hpp"
#include "sudoku/solve/general/constraints.hpp"
#include "sudoku/solve/tree.hpp"

namespace gridsmith::sudoku {

/// Finds solutions by clause learning. That costs more per step than backtracking, but on a large
/// grid often needs far fewer. Each candidate is a variable, so digits ruled out cost nothing.
class SatSearch {
 public:
  /// False if the cages are so large that their clauses would take gigabytes.
  static bool fits(const Constraints& constraints);

  /// `root` must be settled.
  SatSearch(const Constraints& constraints, const Subtree& root);

  /// For a solution that another engine has found.
  void forbid(const Grid& solution);

  /// Pauses when one solution takes more than `conflict_budget` conflicts.
  Halt run(std::uint64_t conflict_budget, const Limits& limits, Findings& findings);

 private:
  [[nodiscard]] sat::Literal& variable(int cell, int digit);
  [[nodiscard]] std::vector<sat::Literal> places(Cells cells, int digit);
  [[nodiscard]] Grid model();
  void add_cell(int cell, DigitSet digits);
  void add_all_different(Cells cells);
  void add_sum(Cells cells, int total);
  void require_order(Cells house, DigitSet digits);

  sat::Solver solver_;
  int size_;
  /// By cell and digit; 0 where the digit is no candidate.
  std::vector<sat::Literal> variables_;
};

}  // namespace gridsmith::sudoku

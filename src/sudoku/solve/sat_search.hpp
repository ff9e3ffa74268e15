#pragma once

#include <cstdint>

#include "core/limits.hpp"
#include "sat/solver.hpp"
#include "sudoku/solve/sat_encoding.hpp"
#include "sudoku/solve/tree.hpp"

namespace gridsmith::sudoku {

/// Finds solutions by clause learning. That costs more per step than backtracking, but on a large
/// grid often needs far fewer. Each candidate is a variable, so digits ruled out cost nothing.
class SatSearch {
 public:
  /// `root` must be settled, and the constraints must fit a `SatEncoding`.
  SatSearch(const Constraints& constraints, const Subtree& root);

  /// For a solution that another engine has found.
  void forbid(const Grid& solution);

  /// Pauses when one solution takes more than `conflict_budget` conflicts.
  Halt run(std::uint64_t conflict_budget, const Limits& limits, Findings& findings);

 private:
  [[nodiscard]] Grid model();
  void require_order(Cells house, DigitSet digits);

  sat::Solver solver_;
  int size_;
  SatEncoding encoding_;
};

}  // namespace gridsmith::sudoku

#pragma once

#include <span>
#include <vector>

#include "sat/formula.hpp"
#include "sudoku/solve/general/constraints.hpp"
#include "sudoku/solve/general/digit_set.hpp"

namespace gridsmith::sudoku {

/// A puzzle's rules as clauses. The first variables are the candidates, by cell and then by digit.
class SatEncoding {
 public:
  /// False if the cages are so large that their clauses would take gigabytes.
  static bool fits(const Constraints& constraints);

  SatEncoding(const Constraints& constraints, std::span<const DigitSet> candidates,
              sat::Formula& formula);

  /// 0 where the digit is no candidate.
  [[nodiscard]] sat::Literal variable(int cell, int digit) const {
    return variables_[(cell * size_) + digit - 1];
  }

  [[nodiscard]] std::vector<sat::Literal> places(Cells cells, int digit) const;

 private:
  void add_cell(int cell, sat::Formula& formula) const;
  void add_all_different(Cells cells, sat::Formula& formula) const;
  void add_sum(Cells cells, int total, sat::Formula& formula) const;

  int size_;
  std::vector<sat::Literal> variables_;
};

}  // namespace gridsmith::sudoku

#include "sudoku/solve/sat_search.hpp"

namespace gridsmith::sudoku {

SatSearch::SatSearch(const Constraints& constraints, const Subtree& root)
    : size_(constraints.size), encoding_(constraints, root.candidates, solver_) {
  require_order(constraints.house(0), root.interchangeable);
}

void SatSearch::forbid(const Grid& solution) {
  std::vector<sat::Literal> differs(solution.area());
  for (int cell = 0; cell < solution.area(); ++cell)
    differs[cell] = -encoding_.variable(cell, solution[cell]);
  solver_.add_clause(differs);
}

Halt SatSearch::run(std::uint64_t conflict_budget, const Limits& limits, Findings& findings) {
  while (!limits.reached()) {
    const sat::Verdict verdict = solver_.solve(limits, conflict_budget);
    if (verdict == sat::Verdict::kUnsatisfiable) return Halt::kExhausted;
    if (verdict == sat::Verdict::kUnknown) break;
    const Grid solution = model();
    forbid(solution);
    if (!findings.add(solution)) return Halt::kSatisfied;
  }
  return limits.reached() ? Halt::kInterrupted : Halt::kPaused;
}

Grid SatSearch::model() {
  Grid grid(size_);
  for (int cell = 0; cell < grid.area(); ++cell) {
    for (int digit = 1; digit <= size_; ++digit) {
      const sat::Literal literal = encoding_.variable(cell, digit);
      if (literal != 0 && solver_.is_true(literal)) grid[cell] = static_cast<Digit>(digit);
    }
  }
  return grid;
}

/// Leaves one solution of each family: the one with these digits rising along the house.
void SatSearch::require_order(Cells house, DigitSet digits) {
  for (; !at_most_one_bit(digits); digits &= digits - 1) {
    const int lower = lowest_digit(digits);
    const int higher = lowest_digit(digits & (digits - 1));
    for (std::size_t at = 0; at < house.size(); ++at) {
      if (encoding_.variable(house[at], higher) == 0) continue;
      std::vector<sat::Literal> lower_comes_first = encoding_.places(house.first(at), lower);
      lower_comes_first.push_back(-encoding_.variable(house[at], higher));
      solver_.add_clause(lower_comes_first);
    }
  }
}

}  // namespace gridsmith::sudoku

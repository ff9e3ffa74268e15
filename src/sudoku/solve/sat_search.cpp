#include "sudoku/solve/sat_search.hpp"

#include "sat/encodings.hpp"

namespace gridsmith::sudoku {

bool SatSearch::fits(const Constraints& constraints) {
  constexpr std::uint64_t kMostSumStates = 1'000'000;
  const std::uint64_t size = constraints.size;
  std::uint64_t states = 0;
  for (const DistinctSum& sum : constraints.distinct_sums) {
    // An estimate: digits × counts × totals, of which about one in twelve can be reached.
    const std::uint64_t count = sum.cells.count;
    states += size * count * (count * (size - count)) / 12;
  }
  return states <= kMostSumStates;
}

SatSearch::SatSearch(const Constraints& constraints, const Subtree& root)
    : size_(constraints.size), variables_(static_cast<std::size_t>(constraints.area) * size_) {
  for (int cell = 0; cell < constraints.area; ++cell) add_cell(cell, root.candidates[cell]);
  for (int house = 0; house < constraints.house_count; ++house) {
    for (int digit = 1; digit <= size_; ++digit) {
      sat::exactly_one(solver_, places(constraints.house(house), digit));
    }
  }
  for (const CellList cage : constraints.sumless_cages) add_all_different(constraints[cage]);
  for (const DistinctSum& sum : constraints.distinct_sums)
    add_sum(constraints[sum.cells], sum.total);
  require_order(constraints.house(0), root.interchangeable);
}

void SatSearch::forbid(const Grid& solution) {
  std::vector<sat::Literal> differs(solution.area());
  for (int cell = 0; cell < solution.area(); ++cell)
    differs[cell] = -variable(cell, solution[cell]);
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

sat::Literal& SatSearch::variable(int cell, int digit) {
  return variables_[(cell * size_) + digit - 1];
}

std::vector<sat::Literal> SatSearch::places(Cells cells, int digit) {
  std::vector<sat::Literal> literals;
  for (const CellIndex cell : cells) {
    if (variable(cell, digit) != 0) literals.push_back(variable(cell, digit));
  }
  return literals;
}

Grid SatSearch::model() {
  Grid grid(size_);
  for (int cell = 0; cell < grid.area(); ++cell) {
    for (int digit = 1; digit <= size_; ++digit) {
      const sat::Literal literal = variable(cell, digit);
      if (literal != 0 && solver_.is_true(literal)) grid[cell] = static_cast<Digit>(digit);
    }
  }
  return grid;
}

void SatSearch::add_cell(int cell, DigitSet digits) {
  std::vector<sat::Literal> literals;
  for (; digits != 0; digits &= digits - 1) {
    literals.push_back(variable(cell, lowest_digit(digits)) = solver_.new_variable());
  }
  sat::exactly_one(solver_, literals);
}

void SatSearch::add_all_different(Cells cells) {
  for (int digit = 1; digit <= size_; ++digit) sat::at_most_one(solver_, places(cells, digit));
}

void SatSearch::add_sum(Cells cells, int total) {
  add_all_different(cells);
  std::vector<sat::Weighted> digits;
  for (int digit = 1; digit <= size_; ++digit) {
    const std::vector<sat::Literal> literals = places(cells, digit);
    if (!literals.empty()) digits.push_back({sat::any_of(solver_, literals), digit});
  }
  sat::subset_sum(solver_, digits, static_cast<int>(cells.size()), total);
}

/// Leaves one solution of each family: the one with these digits rising along the house.
void SatSearch::require_order(Cells house, DigitSet digits) {
  for (; !at_most_one_bit(digits); digits &= digits - 1) {
    const int lower = lowest_digit(digits);
    const int higher = lowest_digit(digits & (digits - 1));
    for (std::size_t at = 0; at < house.size(); ++at) {
      if (variable(house[at], higher) == 0) continue;
      std::vector<sat::Literal> lower_comes_first = places(house.first(at), lower);
      lower_comes_first.push_back(-variable(house[at], higher));
      solver_.add_clause(lower_comes_first);
    }
  }
}

}  // namespace gridsmith::sudoku

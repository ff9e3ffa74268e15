#include "sudoku/solve/sat_search.hpp"

#include <algorithm>
#include <vector>

#include "sat/encodings.hpp"

namespace gridsmith::sudoku {
namespace {

constexpr std::uint64_t kMostSumStates = 1'000'000;

/// One variable for each candidate. Digits already ruled out cost the solver nothing.
class Encoding {
 public:
  Encoding(const Constraints& constraints, std::span<const DigitSet> candidates)
      : size_(constraints.size), variables_(static_cast<std::size_t>(constraints.area) * size_) {
    for (int cell = 0; cell < constraints.area; ++cell) add_cell(cell, candidates[cell]);
    for (int house = 0; house < constraints.house_count; ++house) {
      for (int digit = 1; digit <= size_; ++digit) {
        sat::exactly_one(solver_, places(constraints.house(house), digit));
      }
    }
    for (const CellList cage : constraints.sumless_cages) add_all_different(constraints[cage]);
    for (const DistinctSum& sum : constraints.distinct_sums) {
      add_sum(constraints[sum.cells], sum.total);
    }
  }

  sat::Solver& solver() { return solver_; }

  [[nodiscard]] Grid model() const {
    Grid grid(size_);
    for (int cell = 0; cell < grid.area(); ++cell) {
      for (int digit = 1; digit <= size_; ++digit) {
        const sat::Literal literal = variables_[index(cell, digit)];
        if (literal != 0 && solver_.is_true(literal)) grid[cell] = static_cast<Digit>(digit);
      }
    }
    return grid;
  }

  /// Leaves one solution of each family: the one with these digits rising along the house.
  void require_order(Cells house, DigitSet digits) {
    for (; !at_most_one_bit(digits); digits &= digits - 1) {
      const int lower = lowest_digit(digits);
      const int higher = lowest_digit(digits & (digits - 1));
      for (std::size_t at = 0; at < house.size(); ++at) {
        const sat::Literal here = variables_[index(house[at], higher)];
        if (here == 0) continue;
        std::vector<sat::Literal> lower_comes_first = places(house.first(at), lower);
        lower_comes_first.push_back(-here);
        solver_.add_clause(lower_comes_first);
      }
    }
  }

  void forbid(const Grid& solution) {
    std::vector<sat::Literal> differs(solution.area());
    for (int cell = 0; cell < solution.area(); ++cell) {
      differs[cell] = -variables_[index(cell, solution[cell])];
    }
    solver_.add_clause(differs);
  }

 private:
  [[nodiscard]] std::size_t index(int cell, int digit) const {
    return (static_cast<std::size_t>(cell) * size_) + digit - 1;
  }

  [[nodiscard]] std::vector<sat::Literal> places(Cells cells, int digit) const {
    std::vector<sat::Literal> literals;
    for (const CellIndex cell : cells) {
      if (const sat::Literal literal = variables_[index(cell, digit)]; literal != 0) {
        literals.push_back(literal);
      }
    }
    return literals;
  }

  void add_cell(int cell, DigitSet digits) {
    std::vector<sat::Literal> literals;
    for (; digits != 0; digits &= digits - 1) {
      literals.push_back(solver_.new_variable());
      variables_[index(cell, lowest_digit(digits))] = literals.back();
    }
    sat::exactly_one(solver_, literals);
  }

  void add_all_different(Cells cells) {
    for (int digit = 1; digit <= size_; ++digit) sat::at_most_one(solver_, places(cells, digit));
  }

  void add_sum(Cells cells, int total) {
    add_all_different(cells);
    std::vector<sat::Weighted> digits;
    for (int digit = 1; digit <= size_; ++digit) {
      const std::vector<sat::Literal> literals = places(cells, digit);
      if (!literals.empty()) digits.push_back({sat::any_of(solver_, literals), digit});
    }
    sat::subset_sum(solver_, digits, static_cast<int>(cells.size()), total);
  }

  sat::Solver solver_;
  int size_;
  /// By cell and digit; 0 where the digit is no candidate.
  std::vector<sat::Literal> variables_;
};

}  // namespace

bool fits_sat_solver(const Constraints& constraints) {
  std::uint64_t states = 0;
  for (const DistinctSum& sum : constraints.distinct_sums) {
    // An estimate: digits × counts × totals, of which about one in twelve can be reached.
    const std::uint64_t spread = sum.cells.count * (constraints.size - sum.cells.count);
    states += constraints.size * std::uint64_t{sum.cells.count} * spread / 12;
  }
  return states <= kMostSumStates;
}

Halt sat_search(const Constraints& constraints, const Subtree& root, std::span<const Grid> known,
                std::uint64_t conflict_budget, const Limits& limits, Findings& findings) {
  Encoding encoding(constraints, root.candidates);
  encoding.require_order(constraints.house(0), root.interchangeable);
  for (const Grid& solution : known) encoding.forbid(solution);
  while (!limits.reached()) {
    const sat::Verdict verdict = encoding.solver().solve(limits, conflict_budget);
    if (verdict == sat::Verdict::kUnsatisfiable) return Halt::kExhausted;
    if (verdict == sat::Verdict::kUnknown) break;
    const Grid solution = encoding.model();
    if (!(findings.visit ? findings.add(solution) : findings.add())) return Halt::kSatisfied;
    encoding.forbid(solution);
  }
  return limits.reached() ? Halt::kInterrupted : Halt::kPaused;
}

}  // namespace gridsmith::sudoku

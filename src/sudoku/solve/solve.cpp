#include "sudoku/solve/solve.hpp"

#include <algorithm>

#include "sudoku/model.hpp"
#include "sudoku/solve/single.hpp"

namespace gridsmith::sudoku {
namespace {

/// Another solution of the same family.
Grid with_two_swapped(Grid solution, DigitSet interchangeable) {
  const int low = lowest_digit(interchangeable);
  const int high = highest_digit(interchangeable);
  for (Digit& digit : solution.values()) {
    if (digit == low || digit == high) digit = static_cast<Digit>(low + high - digit);
  }
  return solution;
}

}  // namespace

SolveResult solve(const Sudoku& puzzle, bool first, const Limits& limits) {
  if (!is_classic(puzzle)) return solve_generally(puzzle, first, {}, limits);
  if (std::optional<SolveResult> result = solve_single(puzzle.givens, first))
    return std::move(*result);
  return result_of(bulk::solve(puzzle.givens.values().data(), solving_goal(first), limits), first);
}

SolveResult solve_generally(const Sudoku& puzzle, bool first, Strategy strategy,
                            const Limits& limits) {
  strategy.interchangeable = interchangeable_digits(puzzle);
  SolveResult result;
  Findings findings{.limit = first || strategy.interchangeable != 0 ? 1U : 2U};
  findings.visit = [&](const Grid& solution) {
    result.solutions.push_back(solution);
    return true;
  };
  const Halt halt = explore(puzzle, strategy, limits, findings);
  if (!first && strategy.interchangeable != 0 && findings.count == 1) {
    result.solutions.push_back(with_two_swapped(result.solutions[0], strategy.interchangeable));
  }
  result.status = status_of(result.solutions.size(), halt == Halt::kExhausted, first);
  return result;
}

SolveResult result_of(const bulk::Answer& answer, bool first) {
  SolveResult result{status_of(answer.count, answer.finished, first), {}};
  for (std::uint64_t at = 0; at < answer.count; ++at) {
    Grid& grid = result.solutions.emplace_back(kClassicSize);
    std::copy_n(answer.solutions[at].begin(), kClassicCells, grid.values().begin());
  }
  return result;
}

}  // namespace gridsmith::sudoku

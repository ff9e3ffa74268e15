#include "sudoku/clues/diagnose.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "sudoku/checker.hpp"
#include "sudoku/clues/conflict.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku {
namespace {

Fault ambiguity(const Grid& one, const Grid& other) {
  Fault fault{"solution_is_unique", differing_cells(one.values(), other.values(), one.size()), {}};
  fault.text =
      fmt::format("there are several solutions; two of them differ at {}", cell_names(fault.cells));
  return fault;
}

Fault contradiction(const Sudoku& puzzle, const Conflict& conflict) {
  Fault fault{"clues_hold_together", conflict.givens, {}};
  std::vector<std::string> clues;
  clues.reserve(conflict.givens.size() + conflict.cages.size());
  for (const Cell cell : conflict.givens) {
    clues.push_back(fmt::format("{}={}", cell_name(cell), puzzle.givens[cell]));
  }
  for (const Cage& cage : conflict.cages) {
    clues.push_back(fmt::format("the {}cage at {}", cage.sum ? fmt::format("{} ", *cage.sum) : "",
                                cell_name(std::ranges::min(cage.cells))));
    fault.cells.insert(fault.cells.end(), cage.cells.begin(), cage.cells.end());
  }
  if (clues.empty()) {
    return {"layout_can_be_filled", {}, "no digits can fill this layout, even with no clues"};
  }
  std::ranges::sort(fault.cells);
  fault.cells.erase(std::ranges::unique(fault.cells).begin(), fault.cells.end());
  fault.text =
      fmt::format("there is no solution: {} cannot hold{} ({}); {}", counted(clues.size(), "clue"),
                  clues.size() > 1 ? " together" : "", fmt::join(clues, ", "),
                  conflict.is_minimal ? "without any one of them the rest can"
                                      : "a limit ended the search for fewer");
  return fault;
}

/// The usual slip in a killer, and far easier to act on than the conflict that it causes.
std::optional<Fault> wrong_total(const Sudoku& puzzle) {
  long long total = 0;
  std::vector<Cell> cells;
  for (const Cage& cage : puzzle.cages) {
    if (!cage.sum) return std::nullopt;
    total += *cage.sum;
    cells.insert(cells.end(), cage.cells.begin(), cage.cells.end());
  }
  const int expected = puzzle.givens.area() * (puzzle.size() + 1) / 2;
  if (std::ssize(cells) < puzzle.givens.area() || total == expected) return std::nullopt;
  std::ranges::sort(cells);
  return Fault{
      "sums_total_the_grid", cells,
      fmt::format("the sums total {}, but the digits of the grid total {}", total, expected)};
}

}  // namespace

CheckResult diagnose(const Sudoku& puzzle, const std::optional<Grid>& stated, SolveResult solved,
                     const Limits& limits) {
  const bool is_the_solution = solved.status == Status::kUnique && stated == solved.solutions[0];
  CheckResult result;
  result.interrupted = solved.status == Status::kUnknown;
  if (solved.solutions.empty()) result.faults = faults_in_givens(puzzle);
  if (solved.status == Status::kNone && result.faults.empty()) {
    const Conflict conflict = minimal_conflict(puzzle, limits);
    result.faults.push_back(contradiction(puzzle, conflict));
    result.interrupted = !conflict.is_minimal;
    if (auto fault = wrong_total(puzzle)) result.faults.push_back(std::move(*fault));
  }
  if (solved.status == Status::kMultiple) {
    result.faults.push_back(ambiguity(solved.solutions[0], solved.solutions[1]));
    result.solutions = std::move(solved.solutions);
  }
  if (stated && !is_the_solution) {
    for (Fault& fault : faults_in_solution(puzzle, *stated)) {
      result.faults.push_back(std::move(fault));
    }
  }
  if (!result.faults.empty()) {
    result.status = Status::kFault;
  } else if (!result.interrupted) {
    result.status = Status::kOk;
  }
  return result;
}

}  // namespace gridsmith::sudoku

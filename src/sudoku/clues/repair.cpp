// Toward one solution, this is the search for the fewest clues. Toward any, there are two ways to
// rule out k clues: try every k digits in every k cells, or search toward every solution. The first
// grows with k and the second with the solutions, so for each k the cheaper is taken.
#include "sudoku/clues/repair.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/threads.hpp"
#include "sudoku/clues/fewest/fewest.hpp"
#include "sudoku/clues/fewest/searcher.hpp"
#include "sudoku/clues/trial.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith::sudoku {
namespace {

/// A repair takes few clues, so large sets would not repay their finding.
constexpr std::uint64_t kNodesForSmallSets = 500;

constexpr std::uint64_t kTasksForAGoodAnswer = 400;

/// Nodes for asking whether a cell is settled. If they run out, it counts as open.
constexpr std::uint64_t kNodesPerCell = 2000;

/// Solutions are taken this many at a time. Those of one batch differ in few cells.
constexpr std::size_t kSolutionsPerBatch = 64;

/// Keeps only the cells in which some other solution differs.
void drop_settled_cells(Target& target, const Limits& limits) {
  Effort effort{Random(""), limits};
  const auto finder = Finder::make(target.puzzle, effort);
  std::vector<bool> is_open(target.solution.area());
  for (const int cell : target.cells) {
    if (is_open[cell]) continue;
    Subtree root = subtree_of(target.puzzle.givens);
    root.candidates[cell] &= ~set_of(target.solution[cell]);
    const Found found = finder->find_other(root, target.solution, kNodesPerCell);
    is_open[cell] = found != Found::kNo;
    for (const int other : found == Found::kYes ? std::span(target.cells) : std::span<int>()) {
      if (finder->solution()[other] != target.solution[other]) is_open[other] = true;
    }
  }
  std::erase_if(target.cells, [&](int cell) { return !is_open[cell]; });
}

/// A puzzle of fewer than `clues` toward one of these solutions, and as few as can be.
std::optional<CellSet> fewer_than(int clues, const Target& target, std::span<const Grid> solutions,
                                  const Limits& limits) {
  const int cells = target.cell_count();
  std::vector<CellSet> sets;
  for (const Grid& other : solutions) {
    if (other == target.solution) continue;
    sets.push_back(CellSet::where(cells, [&](int at) {
      return other[target.cells[at]] != target.solution[target.cells[at]];
    }));
  }
  put_in_order(sets);
  const fewest::Divider divider(target, {});
  fewest::Searcher searcher(target, divider, std::move(sets), limits);
  std::optional<CellSet> best;
  for (--clues; clues > 0; --clues) {
    std::vector<CellSet> found =
        searcher.puzzles_in({CellSet(cells), CellSet::all(cells), clues}, 1);
    if (found.empty()) break;
    best = std::move(found.front());
  }
  return best;
}

class RepairToAny {
 public:
  RepairToAny(const Sudoku& puzzle, const Grid& solution, int threads, const Limits& limits)
      : puzzle_(&puzzle),
        threads_(threads),
        limits_(&limits),
        trial_(puzzle, limits),
        empty_cells_(puzzle.givens.area() - count_clues(puzzle.givens)),
        best_{solution, solution, 1, empty_cells_} {}

  ClueBounds run() && {
    try {
      // A first answer comes before anything that may take long.
      search_toward(best_.solution, 0);
      while (best_.lower_bound < best_.upper_bound) {
        limits_->report_bounds(best_.lower_bound, best_.upper_bound);
        if (!try_each_solution()) try_each_clue_set();
      }
    } catch (const LimitReached&) {
      best_.interrupted = best_.lower_bound < best_.upper_bound;
    }
    return std::move(best_);
  }

 private:
  void search_toward(Grid solution, std::uint64_t task_budget) {
    const Target target(*puzzle_, solution);
    const fewest::Progress progress = fewest::search(
        target,
        {.task_budget = task_budget, .nodes_for_sets = kNodesForSmallSets, .threads = threads_},
        *limits_);
    offer(target.givens_with(progress.best), std::move(solution));
  }

  void offer(Grid givens, Grid solution) {
    const int added = count_clues(givens) - count_clues(puzzle_->givens);
    if (added < best_.upper_bound)
      best_ = {std::move(givens), std::move(solution), best_.lower_bound, added};
  }

  [[nodiscard]] Grid solution_with(const Grid& givens) const {
    Sudoku repaired = *puzzle_;
    repaired.givens = givens;
    SolveResult result = solve(repaired, true, *limits_);
    if (result.solutions.empty()) throw LimitReached();
    return std::move(result.solutions.front());
  }

  void try_each_clue_set() {
    // The levels from here on may take long, so first find a good answer to give at a limit.
    if (best_.lower_bound == 2) {
      const Grid givens = trial_.greedily();
      const Grid solution = solution_with(givens);
      offer(givens, solution);
      if (best_.upper_bound > 3) search_toward(solution, kTasksForAGoodAnswer);
    }
    if (best_.lower_bound == best_.upper_bound) return;
    if (const std::optional<Grid> givens = trial_.search(best_.lower_bound)) {
      offer(*givens, solution_with(*givens));
    } else {
      ++best_.lower_bound;
    }
  }

  /// How many solutions can be searched in the time of trying each set of so many clues.
  [[nodiscard]] std::uint64_t affordable_solutions() const {
    double count = is_classic(*puzzle_) ? 0.01 : 1;
    for (int clue = 0; clue < best_.lower_bound; ++clue) count *= 3.0 * empty_cells_ / (clue + 1);
    return static_cast<std::uint64_t>(std::clamp(count, 4.0, 1e12));
  }

  /// False if it stopped short.
  template <typename Visit>
  bool for_each_solution(std::uint64_t limit, Visit visit) {
    Findings findings{.limit = limit, .visit = visit};
    const Halt halt = explore(*puzzle_, {}, *limits_, findings);
    if (halt == Halt::kInterrupted) throw LimitReached();
    return halt == Halt::kExhausted;
  }

  /// False if there are too many.
  bool try_each_solution() {
    std::vector<bool> is_open(best_.solution.area());
    const bool are_few = for_each_solution(affordable_solutions(), [&](const Grid& solution) {
      for (int cell = 0; cell < solution.area(); ++cell)
        is_open[cell] = is_open[cell] || solution[cell] != best_.solution[cell];
      return true;
    });
    if (!are_few) return false;
    Target pattern(*puzzle_, best_.solution);
    std::erase_if(pattern.cells, [&](int cell) { return !is_open[cell]; });
    std::vector<Grid> batch;
    for_each_solution(kUnlimited, [&](const Grid& solution) {
      batch.push_back(solution);
      if (batch.size() == kSolutionsPerBatch) try_each_of(pattern, std::exchange(batch, {}));
      return best_.lower_bound < best_.upper_bound;
    });
    try_each_of(pattern, batch);
    best_.lower_bound = best_.upper_bound;
    return true;
  }

  void try_each_of(const Target& pattern, const std::vector<Grid>& solutions) {
    std::vector<std::optional<Grid>> repairs(solutions.size());
    for_each_number(solutions.size(), threads_, [&](std::size_t at) {
      Target target = pattern;
      target.solution = solutions[at];
      if (const auto clues = fewer_than(best_.upper_bound, target, solutions, *limits_))
        repairs[at] = target.givens_with(*clues);
    });
    for (std::size_t at = 0; at < solutions.size(); ++at) {
      if (std::optional<Grid>& givens = repairs[at]) offer(std::move(*givens), solutions[at]);
    }
    limits_->report_bounds(best_.lower_bound, best_.upper_bound);
  }

  const Sudoku* puzzle_;
  int threads_;
  const Limits* limits_;
  Trial trial_;
  int empty_cells_;
  ClueBounds best_;
};

}  // namespace

ClueBounds repair_toward(const Sudoku& puzzle, const Grid& solution, int threads,
                         const Limits& limits) {
  Target target(puzzle, solution);
  if (target.cell_count() > fewest::kMostCellsInThirds) drop_settled_cells(target, limits);
  return fewest::bounds_of(
      target,
      fewest::search(target, {.nodes_for_sets = kNodesForSmallSets, .threads = threads}, limits));
}

ClueBounds repair_to_any(const Sudoku& puzzle, const Grid& solution, int threads,
                         const Limits& limits) {
  return RepairToAny(puzzle, solution, threads, limits).run();
}

}  // namespace gridsmith::sudoku

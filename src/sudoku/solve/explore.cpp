#include "sudoku/solve/explore.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "core/parallel_count.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/general/search.hpp"
#include "sudoku/solve/sat_search.hpp"
#include "sudoku/solve/wide/search.hpp"

namespace gridsmith::sudoku {
namespace {

/// Node budgets of the first attempt. Each restart gets four times the one before.
constexpr std::uint64_t kFirstGeneralAttempt = 32;
constexpr std::uint64_t kFirstWideAttempt = 2048;
/// A count on several threads stops restarting here, as attempts run on one.
constexpr std::uint64_t kLastAttemptBeforeThreads = 32768;

/// A few milliseconds of each engine.
constexpr std::uint64_t kGeneralSlice = 4096;
constexpr std::uint64_t kWideSlice = 131072;

/// Each solution costs the SAT solver a clause, so past this many the general search goes on alone.
constexpr std::uint64_t kMostSolutionsInTurns = 2048;

template <int kDigits>
class Exploration {
 public:
  Exploration(const Constraints& constraints, Subtree root, const Strategy& strategy,
              const Limits& limits, Findings& findings)
      : constraints_(&constraints),
        root_(std::move(root)),
        strategy_(&strategy),
        limits_(&limits),
        findings_(&findings),
        search_(constraints, root_) {}

  Halt run() {
    if constexpr (kDigits <= wide::kMaxSize) {
      if (constraints_->size <= strategy_->largest_wide_size) return general_then_wide();
    }
    return general_and_sat_in_turns();
  }

 private:
  /// The first branches are chosen blindly, and a bad start can cost a hundredfold. So until
  /// there is a solution to lose, start again with what the conflicts have taught.
  template <typename Engine>
  Halt run_with_restarts(Engine& engine, std::uint64_t first_budget, std::uint64_t last_budget) {
    std::uint64_t budget = std::min(first_budget, last_budget);
    while (true) {
      const Halt halt = engine.run(budget, *limits_, *findings_);
      budget *= 4;
      if (halt != Halt::kPaused || findings_->count > 0 || budget - 1 >= last_budget) return halt;
      engine.restart(root_);
    }
  }

  template <typename Engine>
  Halt run_to_the_end(Engine& engine, std::uint64_t first_budget, std::uint64_t slice) {
    const bool spread = strategy_->threads > 1;
    const Halt halt = run_with_restarts(
        engine, first_budget, spread ? kLastAttemptBeforeThreads : strategy_->node_budget);
    if (halt != Halt::kPaused) return halt;
    if (!spread) return engine.run(strategy_->node_budget, *limits_, *findings_);
    return ParallelCount<Engine, Findings>(strategy_->threads, slice, *limits_, *findings_)
        .run(std::move(engine));
  }

  Halt general_then_wide() {
    const Halt halt = run_with_restarts(search_, kFirstGeneralAttempt, strategy_->general_nodes);
    if (halt != Halt::kPaused) return halt;
    wide::Search wide(*constraints_, search_.pending_subtrees(), search_.weights());
    return run_to_the_end(wide, kFirstWideAttempt, kWideSlice);
  }

  /// Backtracking wins on open grids and clause learning on tight ones, each by orders of
  /// magnitude, so they take turns that double in length until one has finished.
  Halt general_and_sat_in_turns() {
    if (!SatEncoding::fits(*constraints_))
      return run_to_the_end(search_, kGeneralSlice, kGeneralSlice);
    const std::vector<Subtree> settled = search_.pending_subtrees();
    std::optional<SatSearch> sat;
    // The engines pick different members of a family, so they cannot share a list of those.
    Findings turn{.limit = root_.interchangeable != 0 ? 1 : kMostSolutionsInTurns};
    turn.visit = [&](const Grid& solution) { return report_if_new(solution); };

    for (std::uint64_t budget = strategy_->general_nodes;; budget = (2 * budget) + 1) {
      // Filling an open grid takes a node per cell, and a conflict costs in step with the area too.
      Halt halt = search_.run(budget * constraints_->area / 256, *limits_, turn);
      if (halt == Halt::kPaused) {
        if (!sat) sat.emplace(*constraints_, settled.front());
        for (const Grid& solution : known_) sat->forbid(solution);
        halt = sat->run(budget, *limits_, turn);
      }
      if (halt == Halt::kSatisfied && !is_satisfied_) return finish_by_backtracking();
      if (halt != Halt::kPaused || budget >= strategy_->node_budget) return halt;
      search_.restart(root_);
    }
  }

  bool report_if_new(const Grid& solution) {
    if (known_.insert(solution).second) is_satisfied_ = !findings_->add(solution);
    return !is_satisfied_;
  }

  /// Starts over, as it cannot tell where in its tree the known solutions lie.
  Halt finish_by_backtracking() {
    search_.restart(root_);
    if (findings_->visit) {
      Findings rest{.limit = kUnlimited};
      rest.visit = [&](const Grid& solution) {
        return known_.contains(solution) || findings_->add(solution);
      };
      return search_.run(strategy_->node_budget, *limits_, rest);
    }
    findings_->count = 0;
    const Halt halt = run_to_the_end(search_, kGeneralSlice, kGeneralSlice);
    findings_->count = std::max<std::uint64_t>(findings_->count, known_.size());
    return halt;
  }

  const Constraints* constraints_;
  Subtree root_;
  const Strategy* strategy_;
  const Limits* limits_;
  Findings* findings_;
  Search<kDigits> search_;
  /// The solutions reported while two engines take turns.
  std::set<Grid> known_;
  bool is_satisfied_ = false;
};

/// Most published puzzles need only their own rules and a few nodes, which takes less time than
/// deriving more constraints would. Reports nothing unless it finishes.
template <int kDigits>
Halt try_without_deriving(const Constraints& constraints, const Subtree& root, std::uint64_t nodes,
                          const Limits& limits, Findings& findings) {
  std::vector<Grid> solutions;
  Findings trial{.limit = findings.limit};
  trial.visit = [&](const Grid& solution) {
    solutions.push_back(solution);
    return true;
  };
  const Halt halt = Search<kDigits>(constraints, root).run(nodes, limits, trial);
  if (halt == Halt::kPaused) return halt;
  const auto wants_more = [&](const Grid& solution) { return findings.add(solution); };
  return std::ranges::all_of(solutions, wants_more) ? halt : Halt::kSatisfied;
}

template <int kDigits>
Halt explore_with(const Sudoku& puzzle, const Strategy& strategy, const Limits& limits,
                  Findings& findings) {
  Constraints constraints(puzzle);
  if (constraints.impossible) return Halt::kExhausted;
  Subtree root = subtree_of(puzzle.givens, strategy.interchangeable);

  const bool is_jigsaw = puzzle.regions && !has_usual_boxes(puzzle);
  if (is_jigsaw || !constraints.distinct_sums.empty()) {
    const std::uint64_t nodes = std::min(kFirstGeneralAttempt, strategy.general_nodes);
    const Halt halt = try_without_deriving<kDigits>(constraints, root, nodes, limits, findings);
    if (halt != Halt::kPaused) return halt;
    derive_sums(constraints);
    if (constraints.impossible) return Halt::kExhausted;
    if (is_jigsaw) derive_leftovers(constraints);
  }
  return Exploration<kDigits>(constraints, std::move(root), strategy, limits, findings).run();
}

}  // namespace

DigitSet interchangeable_digits(const Sudoku& puzzle) {
  if (has_sums(puzzle)) return 0;
  DigitSet unused = low_bits(puzzle.size());
  for (const Digit given : puzzle.givens.values()) unused &= given != 0 ? ~set_of(given) : unused;
  return at_most_one_bit(unused) ? 0 : unused;
}

Halt explore(const Sudoku& puzzle, const Strategy& strategy, const Limits& limits,
             Findings& findings) {
  return with_digit_bound(puzzle.size(), [&]<int kDigits>() {
    return explore_with<kDigits>(puzzle, strategy, limits, findings);
  });
}

}  // namespace gridsmith::sudoku

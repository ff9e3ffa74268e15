// Picks the engines. Which will finish first is hard to tell, so those that apply take turns that
// double in length. Budgets count nodes, so the outcome is the same on every machine.
#include "paths/solve/solve.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "paths/solve/best_sweep.hpp"
#include "paths/solve/detour.hpp"
#include "paths/solve/frontier_count.hpp"
#include "paths/solve/line_search.hpp"
#include "paths/solve/router.hpp"

namespace gridsmith::paths {
namespace {

/// What other work costs as much as one node of the taut search.
constexpr std::uint64_t kNodesPerConflict = 128;
constexpr std::uint64_t kFrontiersPerNode = 16;

class Solver {
 public:
  Solver(const PathPuzzle& puzzle, bool first, const Limits& limits)
      : puzzle_(&puzzle),
        wanted_(first ? 1 : 2),
        limits_(&limits),
        is_numberlink_(puzzle.genre == Genre::kNumberlink) {
    if (is_numberlink_) filler_ = std::make_unique<TautSearch>(puzzle.clues, Motion::kStay, true);
    sweep_may_decide_ = is_numberlink_;
  }

  Solved run() && {
    for (std::uint64_t budget = 4096 + (4 * puzzle_->clues.area());
         !is_over() && !limits_->reached(); budget *= 2) {
      if (is_vast() && may_route()) try_routing(budget);
      if (!is_over() && filler_) try_filling(budget);
      if (!is_over() && sweep_may_decide_) try_sweeping(budget);
      if (!is_over() && may_route()) try_routing(budget);
      if (is_over() || (sweep_may_decide_ && !puzzle_->fill)) continue;
      try_learning(budget / kNodesPerConflict);
      if (!is_over() && is_numberlink_ && puzzle_->self_touch && !total_)
        try_counting(budget * kFrontiersPerNode);
    }
    return {status_of(solutions_.size(), is_complete(), wanted_ == 1), std::move(solutions_)};
  }

 private:
  /// A sweep's nodes are slow on such a board, so the guess goes first.
  [[nodiscard]] bool is_vast() const { return puzzle_->clues.area() > 10'000; }
  [[nodiscard]] bool may_route() const {
    return is_numberlink_ && !puzzle_->fill && solutions_.empty();
  }
  [[nodiscard]] bool is_complete() const { return total_ == solutions_.size(); }
  [[nodiscard]] bool is_over() const { return solutions_.size() >= wanted_ || is_complete(); }

  /// For a solution under the puzzle's own rules. Returns whether more are wanted.
  bool keep(const Lines& solution) {
    if (!is_over() && std::ranges::count(solutions_, solution) == 0) solutions_.push_back(solution);
    return !is_over();
  }

  /// For a solution of a Numberlink under the free rules, which allow all that any others do.
  bool weigh(const Lines& solution) {
    const auto keep_if_allowed = [&](const Lines& lines) {
      if ((!puzzle_->fill || std::ranges::count(lines.values(), 0) == 0) &&
          (puzzle_->self_touch || !touches_itself(lines)))
        keep(lines);
    };
    keep_if_allowed(solution);
    if (is_over() || first_free_ == solution) return !is_over();
    const std::optional<Lines> detour = with_a_detour(solution);
    if (detour) keep_if_allowed(*detour);
    // The sweep sees only taut solutions, so it proves nothing once there are known to be others.
    if (detour || first_free_) sweep_may_decide_ = false;
    first_free_ = solution;
    return !is_over();
  }

  /// Most published boards have a solution that fills them with no U-turn.
  void try_filling(std::uint64_t budget) {
    const bool sees_all = puzzle_->fill && !puzzle_->self_touch;
    Findings findings{.limit = kUnlimited,
                      .visit = [this](const Lines& lines) { return weigh(lines); }};
    const Halt halt = filler_->run(budget, *limits_, findings);
    if (halt == Halt::kExhausted && sees_all) total_ = solutions_.size();
    if (halt == Halt::kExhausted || (!sees_all && !solutions_.empty())) filler_.reset();
  }

  void try_sweeping(std::uint64_t budget) {
    if (!sweep_) sweep_.emplace(puzzle_->clues);
    Findings findings{.limit = kUnlimited, .visit = [this](const Lines& lines) {
                        return weigh(lines) && sweep_may_decide_;
                      }};
    if (sweep_->run(budget, *limits_, findings) == Halt::kExhausted) total_ = solutions_.size();
  }

  void try_routing(std::uint64_t budget) {
    if (!router_) router_.emplace(puzzle_->clues);
    if (const std::optional<Lines> lines = router_->run(budget, *limits_)) weigh(*lines);
  }

  void try_learning(std::uint64_t budget) {
    if (!learner_) learner_.emplace(*puzzle_);
    Findings findings{.limit = kUnlimited,
                      .visit = [this](const Lines& lines) { return keep(lines); }};
    if (learner_->run(budget, *limits_, findings) == Halt::kExhausted) total_ = solutions_.size();
  }

  void try_counting(std::uint64_t budget) {
    const auto [halt, count] = count_by_frontier(*puzzle_, budget, *limits_);
    if (halt == Halt::kExhausted) total_ = count.size() == 1 ? count[0] - '0' : kUnlimited;
  }

  const PathPuzzle* puzzle_;
  std::size_t wanted_;
  const Limits* limits_;
  bool is_numberlink_;
  std::vector<Lines> solutions_;
  /// How many there are, once that is known.
  std::optional<std::uint64_t> total_;

  std::unique_ptr<TautSearch> filler_;
  std::optional<BestSweep> sweep_;
  std::optional<Lines> first_free_;
  bool sweep_may_decide_;
  std::optional<Router> router_;
  std::optional<LineSearch> learner_;
};

}  // namespace

Solved solve(const PathPuzzle& puzzle, bool first, const Limits& limits) {
  return Solver(puzzle, first, limits).run();
}

}  // namespace gridsmith::paths

#include "sudoku/clues/fewest/fewest.hpp"

#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <utility>

#include "core/shares.hpp"
#include "core/threads.hpp"
#include "sudoku/clues/fewest/improver.hpp"
#include "sudoku/clues/unavoidable.hpp"

namespace gridsmith::sudoku::fewest {
namespace {

/// Rough sizes of a task, in nodes above its last two clues: some milliseconds.
constexpr std::uint64_t kNodesPerSplitTask = 20'000;
constexpr std::uint64_t kNodesPerWholeTask = 64;
/// After this many the divider hands on an empty task, so that the other stages get their turn.
constexpr int kBranchesPerTask = 256;

/// These spare a generous number of clues its exhaustive search.
constexpr std::uint64_t kFirstSteps = 8;

/// Where one puzzle is wanted, a task stops at this many.
constexpr std::uint64_t kPlenty = 256;

bool is_small_enough(const Subproblem& part, int choices) {
  const std::uint64_t most = part.split ? kNodesPerSplitTask : kNodesPerWholeTask;
  std::uint64_t nodes = 1;
  for (int clue = 2; clue < part.front_clues() && nodes <= most; ++clue)
    nodes *= std::max(choices, 5);
  return nodes <= most;
}

/// The same in every shard, however far each has come.
std::uint64_t number_of(const Subproblem& part) {
  std::uint64_t number = 0;
  for (const int cell : part.chosen.members()) number = scrambled(number + cell + 1);
  for (const int room : part.room) number = scrambled(number + room);
  return number;
}

class Search {
 public:
  /// Throws `LimitReached`.
  Search(const Target& target, const Request& request, const Limits& limits, Progress& progress)
      : target_(&target),
        request_(&request),
        limits_(&limits),
        progress_(&progress),
        sets_(small_unavoidable_sets(target, request.nodes_for_sets, limits)),
        divider_(target, sets_),
        improver_(target, divider_, sets_, progress.best, Random(request.seed), limits),
        tasks_(request.threads == 1 ? 1 : 16 * request.threads) {}

  /// Throws `LimitReached`.
  void run() {
    raise_lower_bound(sets_apart());
    if (!progress_->level) improve([&] { improver_.thin(); });
    while (!is_settled()) {
      if (!progress_->level) {
        improve_as_due();
        if (is_settled() || tasks_done_ >= request_->task_budget) return;
        begin_level();
      }
      search_level();
      if (is_cut_short_) throw LimitReached();
    }
  }

  [[nodiscard]] bool is_settled() const {
    const int lower = progress_->lower_bound;
    const int upper = progress_->best.size();
    if (request_->list) return progress_->is_finished || wants_no_more_ || lower > last_level();
    return request_->most_clues ? upper <= last_level() || lower > last_level() : lower >= upper;
  }

  [[nodiscard]] bool wants_no_more() const { return wants_no_more_; }

 private:
  struct Task {
    std::optional<Subproblem> part;
    /// What is left of the level after it.
    std::vector<Subproblem> pending;
    std::vector<CellSet> puzzles;
    bool is_cut_short = false;
  };

  [[nodiscard]] int last_level() const {
    return std::min(request_->most_clues.value_or(progress_->best.size()), target_->cell_count());
  }

  [[nodiscard]] int sets_apart() const {
    const int cells = target_->cell_count();
    return divider_.survey({CellSet(cells), CellSet::all(cells), cells}, sets_).apart;
  }

  void raise_lower_bound(int bound) {
    progress_->lower_bound = std::max(progress_->lower_bound, bound);
    limits_->report_bounds(progress_->lower_bound, progress_->best.size());
  }

  void offer(const CellSet& clues) {
    if (clues.size() < progress_->best.size()) progress_->best = clues;
    raise_lower_bound(0);
  }

  template <typename Move>
  void improve(Move move) {
    try {
      move();
    } catch (const LimitReached&) {
      offer(improver_.clues());
      throw;
    }
    offer(improver_.clues());
  }

  /// Where the sieve serves, it soon does better than the local search, whose share then shrinks.
  void improve_as_due() {
    const auto is_due = [&] {
      if (steps_ < kFirstSteps && request_->most_clues && !request_->list) return true;
      return (target_->cell_count() <= kMostCellsInThirds ? steps_ * steps_ : steps_) < tasks_done_;
    };
    for (; is_due() && !is_settled() && progress_->best.size() > progress_->lower_bound; ++steps_)
      improve([&] { improver_.step(); });
  }

  void begin_level() {
    const bool goes_straight = request_->most_clues && !request_->list;
    begin_level(goes_straight ? last_level() : progress_->lower_bound);
  }

  void begin_level(int clues) {
    progress_->level = clues;
    divider_.push_cases(CellSet(target_->cell_count()), clues, progress_->pending);
  }

  void search_level() {
    // Shards learn different sets, so they keep to the first ones, which cut the level alike.
    if (!request_->part) {
      sets_ = improver_.searcher().sets();
      put_in_order(sets_);
    }
    stack_ = progress_->pending;
    is_over_ = false;
    const OrderedStages stages{[this](int slot) { return plan(tasks_[slot]); },
                               [this](int slot) { work_on(tasks_[slot]); },
                               [this](int slot) { take(tasks_[slot]); }};
    // Isolated, so that a waiting thread does not wander off into another puzzle's batch.
    tbb::this_task_arena::isolate(
        [&] { run_in_order(request_->threads, static_cast<int>(tasks_.size()), stages); });
    if (!is_over_) end_level();
  }

  void end_level() {
    const int level = std::exchange(progress_->level, {}).value_or(0);
    if (progress_->best.size() > level) {
      raise_lower_bound(level + 1);
    } else if (level < last_level()) {
      begin_level(level + 1);
    } else {
      progress_->is_finished = true;
    }
  }

  bool plan(Task& task) {
    if (is_over_ || stack_.empty()) return false;
    task = {};
    for (int branch = 0; branch < kBranchesPerTask && !stack_.empty() && !task.part; ++branch) {
      const Divider::Survey survey = divider_.survey(stack_.back(), sets_);
      if (!survey.is_hopeless && !is_small_enough(stack_.back(), survey.choices.size())) {
        divider_.branch(survey.choices.first(), stack_);
        continue;
      }
      if (!survey.is_hopeless &&
          is_dealt_to(number_of(stack_.back()), request_->part.value_or(Shard())))
        task.part = std::move(stack_.back());
      stack_.pop_back();
    }
    task.pending = stack_;
    return true;
  }

  void work_on(Task& task) {
    if (is_over_) return;
    std::unique_ptr<Searcher>& searcher = searchers_.local();
    if (!searcher) searcher = std::make_unique<Searcher>(*target_, divider_, sets_, *limits_);
    try {
      limits_->throw_if_reached();
      if (task.part)
        task.puzzles = searcher->puzzles_in(*task.part, request_->list ? kUnlimited : kPlenty);
    } catch (const LimitReached&) {
      task.is_cut_short = true;
    }
  }

  void take(Task& task) {
    if (is_over_) return;
    try {
      if (task.is_cut_short) throw LimitReached();
      // Which of plenty a thread finds first depends on what it has learned.
      if (task.part && !request_->list && task.puzzles.size() >= kPlenty)
        task.puzzles = improver_.searcher().puzzles_in(*task.part, 1);
      for (const CellSet& clues : task.puzzles) take(clues);
      progress_->pending = std::move(task.pending);
      ++tasks_done_;
      improve_as_due();
    } catch (const LimitReached&) {
      is_cut_short_ = true;
    }
    if (request_->save) request_->save(*progress_);
    is_over_ = is_cut_short_ || is_settled();
  }

  void take(const CellSet& clues) {
    offer(clues);
    if (!request_->list) return;
    wants_no_more_ = wants_no_more_ || !request_->list(clues, *progress_);
    if (request_->save) progress_->listed.push_back(clues);
  }

  const Target* target_;
  const Request* request_;
  const Limits* limits_;
  Progress* progress_;
  /// These cut the level into tasks.
  std::vector<CellSet> sets_;
  Divider divider_;
  Improver improver_;
  tbb::enumerable_thread_specific<std::unique_ptr<Searcher>> searchers_;
  std::vector<Task> tasks_;
  std::atomic<bool> is_over_ = false;

  // The planning stage.
  std::vector<Subproblem> stack_;

  // The taking stage.
  std::uint64_t tasks_done_ = 0;
  std::uint64_t steps_ = 0;
  bool is_cut_short_ = false;
  bool wants_no_more_ = false;
};

}  // namespace

Progress search(const Target& target, const Request& request, const Limits& limits,
                std::optional<Progress> earlier) {
  Progress progress =
      std::move(earlier).value_or(Progress{.best = CellSet::all(target.cell_count())});
  for (const CellSet& clues : progress.listed) {
    if (request.list && !request.list(clues, progress)) return progress;
  }
  try {
    if (!progress.is_finished) {
      Search search(target, request, limits, progress);
      search.run();
      progress.is_finished = search.is_settled() && !search.wants_no_more();
    }
  } catch (const LimitReached&) {
    progress.is_finished = false;
  }
  return progress;
}

ClueBounds bounds_of(const Target& target, const Progress& progress) {
  return {target.givens_with(progress.best), target.solution, progress.lower_bound,
          progress.best.size(), !progress.is_finished};
}

}  // namespace gridsmith::sudoku::fewest

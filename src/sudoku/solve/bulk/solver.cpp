#include "sudoku/solve/bulk/solver.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

namespace gridsmith::sudoku::bulk {
namespace {

constexpr std::uint64_t kRoundsPerLimitCheck = 16;
constexpr std::uint64_t kLastRank = std::numeric_limits<std::uint64_t>::max();

/// Branching leaves at most eight siblings for each of 81 cells.
constexpr int kMaxDepth = 8 * 81;

/// One search over part of a puzzle's tree.
struct Lane {
  /// The stack's entries from `bottom` to `top` wait their turn; lower ones were given away.
  std::uint16_t bottom;
  std::uint16_t top;
  std::uint16_t team;
  /// Ranks order the lanes of a team as one lane would have met their subtrees. This lane may
  /// hand out those from `rank` to `rank + spare_ranks`.
  std::uint64_t rank;
  std::uint64_t spare_ranks;
};

/// The lanes that work on one puzzle. A team has the number of the lane that began it.
struct Team {
  Answer* answer;
  int members;
  bool out_of_time;
  /// Its lanes' share of the time so far.
  Clock::duration spent;
  /// Lanes of this rank or later can add nothing to the answer.
  std::uint64_t cutoff;
  std::array<std::uint64_t, 2> solution_ranks;
};

class Scheduler {
 public:
  void solve(std::span<const Givens> puzzles, const Goal& goal, const Limits& limits,
             std::span<Answer> answers) {
    begin(puzzles, goal, answers);
    while (busy_count() > 0) {
      if (play_round(limits)) stop_overdue_puzzles(limits);
      if (next_puzzle_ == puzzles_.size()) share_work();
    }
  }

  /// Counts the solutions under the `pending` nodes, and leaves there what it does not finish.
  Halt count(std::vector<Node>& pending, std::uint64_t node_budget, const Limits& limits,
             Findings& findings) {
    begin({}, {.limit = findings.limit, .keep_solutions = false}, {});
    Answer total{.count = findings.count};
    teams_[0] = {&total, 0, false, {}, kLastRank, {}};
    Halt halt = Halt::kExhausted;
    for (std::uint64_t nodes = 0; halt == Halt::kExhausted; nodes += busy_count()) {
      for (; !pending.empty() && !idle_.empty(); pending.pop_back()) recruit(pending.back(), {});
      if (busy_count() == 0) break;
      if (play_round(limits) && limits.reached()) halt = Halt::kInterrupted;
      if (nodes >= node_budget) halt = Halt::kPaused;
      if (total.count == findings.limit) halt = Halt::kSatisfied;
      if (pending.empty()) share_work();
    }
    findings.count = total.count;
    for_each_lane(busy_, [&](int lane) {
      for (int depth = lanes_[lane].bottom; depth < lanes_[lane].top; ++depth) {
        pending.push_back((*stacks_)[depth][lane]);
      }
      read_node(lane, pending.emplace_back());
    });
    return halt;
  }

 private:
  [[nodiscard]] int lane_count() const { return kWordBits * round_.words_per_vector; }
  [[nodiscard]] int busy_count() const { return lane_count() - static_cast<int>(idle_.size()); }

  void begin(std::span<const Givens> puzzles, const Goal& goal, std::span<Answer> answers) {
    round_ = chosen_round();
    lane_shift_ = std::countr_zero(static_cast<unsigned>(round_.words_per_vector));
    puzzles_ = puzzles;
    answers_ = answers;
    goal_ = goal;
    next_puzzle_ = 0;
    rounds_ = 0;
    last_charged_ = Clock::now();
    busy_.fill(0);
    idle_.clear();
    for (int lane = lane_count() - 1; lane >= 0; --lane) take_next_puzzle(lane);
  }

  /// Says whether it is time to look at the limits.
  bool play_round(const Limits& limits) {
    round_.run(nodes_, verdicts_);
    act_on_verdicts();
    if (++rounds_ % kRoundsPerLimitCheck != 0) return false;
    limits.report_nodes(busy_count() * kRoundsPerLimitCheck);
    return true;
  }

  template <typename Visit>
  void for_each_lane(const LaneSet& lanes, Visit visit) {
    for (int word = 0; word < round_.words_per_vector; ++word) {
      for (std::uint64_t bits = lanes[word]; bits != 0; bits &= bits - 1) {
        visit((std::countr_zero(bits) << lane_shift_) + word);
      }
    }
  }

  void set_busy(int lane, bool busy) {
    const std::uint64_t bit = std::uint64_t{1} << (lane >> lane_shift_);
    std::uint64_t& word = busy_[lane & (round_.words_per_vector - 1)];
    word = busy ? word | bit : word & ~bit;
  }

  void read_node(int lane, Node& node) const {
    for (int box = 0; box < 9; ++box) node[box] = nodes_.words[box][lane];
  }

  void write_node(int lane, const Node& node) {
    for (int box = 0; box < 9; ++box) nodes_.words[box][lane] = node[box];
  }

  void act_on_verdicts() {
    for (int word = 0; word < round_.words_per_vector; ++word) {
      verdicts_.stuck[word] &= busy_[word];
      verdicts_.solved[word] &= busy_[word];
      verdicts_.dead[word] &= busy_[word];
    }
    for_each_lane(verdicts_.stuck, [&](int lane) { branch(lane); });
    for_each_lane(verdicts_.solved, [&](int lane) { record_solution(lane); });
    for_each_lane(verdicts_.dead, [&](int lane) { backtrack(lane); });
  }

  void take_next_puzzle(int lane) {
    const bool any_left = next_puzzle_ < puzzles_.size();
    set_busy(lane, any_left);
    if (!any_left) {
      idle_.push_back(lane);
      return;
    }
    const Givens cells = puzzles_[next_puzzle_];
#pragma GCC unroll 9
    for (int box = 0; box < 9; ++box) nodes_.words[box][lane] = pack_givens(cells, box);
    Answer& answer = answers_[next_puzzle_++];
    __builtin_prefetch(&answer.solutions[0].back(), 1);
    answer.count = 0;
    lanes_[lane] = {0, 0, static_cast<std::uint16_t>(lane), 0, kLastRank - 1};
    teams_[lane] = {&answer, 1, false, {}, kLastRank, {}};
  }

  void leave_team(int lane) {
    Team& team = teams_[lanes_[lane].team];
    if (--team.members == 0) team.answer->finished = !team.out_of_time;
    take_next_puzzle(lane);
  }

  /// Tries the lowest candidate of the chosen cell now, and stacks the others.
  void branch(int lane) {
    unsigned choice = (nodes_.words[0][lane] >> kNotesBit) & 0xFF;
    if (choice == kNoPairCell) [[unlikely]] {
      Node node;
      read_node(lane, node);
      choice = tightest_cell(node);
    }
    const unsigned box = choice / 16;
    const unsigned cell = choice % 16;
    const std::uint64_t word = nodes_.words[box][lane];
    unsigned digits = candidates(word, cell);
    while ((digits & (digits - 1)) != 0) {
      const unsigned highest = std::bit_floor(digits);
      Node& sibling = (*stacks_)[lanes_[lane].top++][lane];
      read_node(lane, sibling);
      sibling[box] = word & ~(kOtherTriads[cell] * highest);
      digits ^= highest;
    }
    nodes_.words[box][lane] = word & ~(kOtherTriads[cell] * digits);
  }

  void backtrack(int lane) {
    Lane& state = lanes_[lane];
    if (state.top == state.bottom) {
      leave_team(lane);
    } else {
      write_node(lane, (*stacks_)[--state.top][lane]);
    }
  }

  void record_solution(int lane) {
    const std::uint64_t rank = lanes_[lane].rank;
    Team& team = teams_[lanes_[lane].team];
    if (rank < team.cutoff) {
      if (goal_.keep_solutions) keep_solution(lane, team);
      std::uint64_t& count = team.answer->count;
      count = std::min(count + 1, goal_.limit);
      if (count == goal_.limit) {
        team.cutoff = goal_.keep_solutions ? team.solution_ranks[count - 1] : 0;
      }
    }
    if (rank < team.cutoff) {
      backtrack(lane);
    } else {
      leave_team(lane);
    }
  }

  /// Keeps the two solutions of lowest rank. This one is known to be among them.
  void keep_solution(int lane, Team& team) {
    const std::uint64_t rank = lanes_[lane].rank;
    Answer& answer = *team.answer;
    const int slot = answer.count > 0 && team.solution_ranks[0] <= rank ? 1 : 0;
    if (answer.count > 0 && slot == 0) {
      answer.solutions[1] = answer.solutions[0];
      team.solution_ranks[1] = team.solution_ranks[0];
    }
    Node node;
    read_node(lane, node);
    unpack_solution(node, answer.solutions[slot]);
    team.solution_ranks[slot] = rank;
  }

  void share_work() {
    for_each_lane(LaneSet(busy_), [&](int lane) {
      const Lane& state = lanes_[lane];
      if (state.rank >= teams_[state.team].cutoff) {
        leave_team(lane);
      } else if (state.top > state.bottom && !idle_.empty() &&
                 (state.spare_ranks > 0 || !goal_.keep_solutions)) {
        give_away_oldest_subtree(lane);
      }
    });
  }

  /// The oldest subtree is the largest, and the last that this lane would have reached.
  void give_away_oldest_subtree(int lane) {
    Lane& giver = lanes_[lane];
    const std::uint64_t given = giver.spare_ranks - (giver.spare_ranks / 2);
    giver.spare_ranks -= given;
    const std::uint64_t rank = giver.rank + giver.spare_ranks + (given > 0 ? 1 : 0);
    recruit((*stacks_)[giver.bottom++][lane], {0, 0, giver.team, rank, given > 0 ? given - 1 : 0});
  }

  /// Sets an idle lane to work on a node.
  void recruit(const Node& node, const Lane& state) {
    const int lane = idle_.back();
    idle_.pop_back();
    set_busy(lane, true);
    write_node(lane, node);
    lanes_[lane] = state;
    ++teams_[state.team].members;
  }

  void stop_overdue_puzzles(const Limits& limits) {
    const bool cancelled = limits.cancelled();
    for (; cancelled && next_puzzle_ < puzzles_.size(); ++next_puzzle_) {
      answers_[next_puzzle_].count = 0;
      answers_[next_puzzle_].finished = false;
    }
    if (!cancelled && !limits.has_time_limit()) return;
    const Clock::time_point now = Clock::now();
    const Clock::duration share =
        (now - std::exchange(last_charged_, now)) / std::max(busy_count(), 1);
    for_each_lane(LaneSet(busy_), [&](int lane) {
      Team& team = teams_[lanes_[lane].team];
      team.spent += share;
      if (!cancelled && !limits.too_long(team.spent)) return;
      team.out_of_time = true;
      leave_team(lane);
    });
  }

  Nodes nodes_{};
  Verdicts verdicts_{};
  LaneSet busy_{};
  Round round_{};
  int lane_shift_ = 0;
  std::array<Lane, kMaxLanes> lanes_{};
  std::array<Team, kMaxLanes> teams_{};
  std::vector<int> idle_;
  // By depth, then lane, and left uninitialised: only the few levels in use ever get memory.
  using Stacks = std::array<std::array<Node, kMaxLanes>, kMaxDepth>;
  std::unique_ptr<Stacks> stacks_ = std::make_unique_for_overwrite<Stacks>();

  std::span<const Givens> puzzles_;
  std::span<Answer> answers_;
  std::size_t next_puzzle_ = 0;
  std::uint64_t rounds_ = 0;
  Goal goal_;
  Clock::time_point last_charged_;
};

/// Scratch memory only: faulting it in afresh would cost more than a small batch does.
Scheduler& this_threads_scheduler() {
  thread_local const auto scheduler = std::make_unique<Scheduler>();
  return *scheduler;
}

}  // namespace

void solve(std::span<const Givens> puzzles, const Goal& goal, const Limits& limits,
           std::span<Answer> answers) {
  this_threads_scheduler().solve(puzzles, goal, limits, answers);
}

LongCount::LongCount(Givens puzzle) : pending_(1) {
  for (int box = 0; box < 9; ++box) pending_[0][box] = pack_givens(puzzle, box);
}

Halt LongCount::run(std::uint64_t node_budget, const Limits& limits, Findings& findings) {
  return this_threads_scheduler().count(pending_, node_budget, limits, findings);
}

LongCount LongCount::split() {
  return LongCount(take_every_other(pending_));
}

}  // namespace gridsmith::sudoku::bulk

#include "paths/solve/line_search.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <ranges>
#include <utility>

namespace gridsmith::paths {
namespace {

constexpr std::uint64_t kStepsPerCheck = 1 << 15;
constexpr std::uint64_t kRestartUnit = 64;

/// 1, 1, 2, 1, 1, 2, 4 and so on, from place 1: Luby's lengths for restarts.
std::uint64_t luby(std::uint64_t place) {
  while (!std::has_single_bit(place + 1)) place -= std::bit_floor(place) - 1;
  return (place + 1) / 2;
}

}  // namespace

LineSearch::LineSearch(const PathPuzzle& puzzle)
    : rows_(puzzle.clues.rows()),
      columns_(puzzle.clues.columns()),
      must_fill_(puzzle.fill),
      fragments_(puzzle),
      variable_steps_{1 - (2 * (columns_ + 2)), 0, 1, -2},
      truths_(std::size_t{4} * fragments_.cell_count(), Truth::kTrue),
      assignments_(truths_.size() / 2, {0, -1, {}}),
      phases_(assignments_.size()),
      is_seen_(assignments_.size()),
      agenda_(static_cast<int>(assignments_.size())),
      clauses_(static_cast<int>(assignments_.size())) {
  for (int variable = 0; variable < std::ssize(assignments_); ++variable)
    truths_[literal_of(variable, true)] = Truth::kFalse;
  is_exhausted_ = !start();
}

void LineSearch::avoid(const Lines& solution) {
  undo_to(0);
  is_exhausted_ = is_exhausted_ || !propagate();
  if (is_exhausted_) return;
  // No solution has all the lines of another, as the paths leave no clue for more.
  learnt_.clear();
  bool is_ruled_out = false;
  for (int index = 0; index < solution.area(); ++index) {
    const int cell = fragments_.index_of(solution.cell_at(index));
    for (const Side side : {kRight, kDown}) {
      const bool is_line = has(solution[index], side);
      phases_[variable_at(cell, side)] = static_cast<char>(is_line);
      is_ruled_out |= is_line && truth_at(cell, side) == Truth::kFalse;
      if (is_line && truth_at(cell, side) == Truth::kOpen)
        learnt_.push_back(literal_of(variable_at(cell, side), false));
    }
  }
  if (is_ruled_out) return;
  is_exhausted_ = learnt_.empty();
  if (learnt_.size() == 1) assign(learnt_[0], {});
  if (learnt_.size() > 1) clauses_.add(learnt_, 0);
}

Halt LineSearch::run(std::uint64_t conflict_budget, const Limits& limits,
                     FindingsOf<Lines>& findings) {
  const std::uint64_t start = conflicts_;
  for (std::uint64_t checked = steps_; !is_exhausted_;) {
    if (steps_ - checked >= kStepsPerCheck) {
      limits.report_nodes(steps_ - std::exchange(checked, steps_));
      if (limits.reached()) return Halt::kInterrupted;
    }
    if (!propagate()) {
      ++conflicts_;
      learn();
      continue;
    }
    if (conflicts_ - start >= conflict_budget) return Halt::kPaused;
    restart_if_due();
    const int variable =
        agenda_.next([&](int one) { return truths_[literal_of(one, true)] == Truth::kOpen; });
    if (variable >= 0) {
      level_starts_.push_back(static_cast<int>(trail_.size()));
      assign(literal_of(variable, phases_[variable] != 0), {});
      continue;
    }
    const bool wants_more = findings.visit ? findings.add(solution()) : findings.add();
    forbid_current_solution();
    if (!wants_more) return Halt::kSatisfied;
  }
  return Halt::kExhausted;
}

void LineSearch::assign(Literal literal, Reason reason) {
  truths_[literal] = Truth::kTrue;
  truths_[literal ^ 1] = Truth::kFalse;
  assignments_[literal / 2] = {level(), static_cast<int>(trail_.size()), reason};
  trail_.push_back(literal);
}

bool LineSearch::propagate() {
  const auto imply = [&](Literal literal, Clauses::Id id) {
    if (truths_[literal] == Truth::kOpen) {
      assign(literal, {Cause::kClause, id});
      return true;
    }
    conflict_.assign(clauses_[id].begin(), clauses_[id].end());
    return false;
  };
  while (propagated_ < std::ssize(trail_)) {
    const Literal literal = trail_[propagated_++];
    ++steps_;
    if (!apply_rules(literal) || !clauses_.propagate(literal ^ 1, truths_, imply)) return false;
  }
  return true;
}

/// Lists the false literals that made the variable what it is.
void LineSearch::explain(int variable, std::vector<Literal>& reason) {
  const auto [cause, detail] = assignments_[variable].reason;
  reason.clear();
  if (cause == Cause::kClause) {
    const std::span<const Literal> others = clauses_[detail].subspan(1);
    reason.assign(others.begin(), others.end());
  } else if (cause == Cause::kCell) {
    explain_cell(detail, assignments_[variable].place,
                 truths_[literal_of(variable, true)] == Truth::kTrue, reason);
  } else {
    explain_join(variable, detail, reason);
  }
}

/// Traces the conflict back until one literal of its last decision is left.
void LineSearch::learn() {
  int conflict_level = 0;
  for (const Literal literal : conflict_)
    conflict_level = std::max(conflict_level, assignments_[literal / 2].level);
  is_exhausted_ = conflict_level == 0;
  if (is_exhausted_) return;
  learnt_.assign(1, 0);
  seen_.clear();
  int unexplained = 0;
  for (std::size_t place = trail_.size();;) {
    for (const Literal literal : conflict_) {
      const int variable = literal / 2;
      if (is_seen_[variable] != 0 || assignments_[variable].level == 0) continue;
      is_seen_[seen_.emplace_back(variable)] = 1;
      if (assignments_[variable].level == conflict_level) {
        ++unexplained;
      } else {
        learnt_.push_back(literal);
      }
    }
    while (is_seen_[trail_[--place] / 2] == 0) {
    }
    learnt_[0] = trail_[place] ^ 1;
    if (--unexplained == 0) break;
    explain(trail_[place] / 2, conflict_);
  }
  drop_implied_literals();
  std::ranges::sort(seen_, {}, [&](int variable) { return agenda_.stamp(variable); });
  for (const int variable : seen_) {
    is_seen_[variable] = 0;
    agenda_.move_to_front(variable);
  }
  add_learnt(false);
}

void LineSearch::drop_implied_literals() {
  const auto is_implied = [&](Literal literal) {
    if (assignments_[literal / 2].reason.cause == Cause::kDecision) return false;
    explain(literal / 2, reason_);
    return std::ranges::all_of(reason_, [&](Literal cause) {
      return is_seen_[cause / 2] != 0 || assignments_[cause / 2].level == 0;
    });
  };
  learnt_.erase(std::remove_if(learnt_.begin() + 1, learnt_.end(), is_implied), learnt_.end());
}

/// Goes back to where the learnt clause implies its first literal, which is its latest.
void LineSearch::add_learnt(bool is_permanent) {
  if (learnt_.size() == 1) {
    undo_to(0);
    assign(learnt_[0], {});
    return;
  }
  const auto level_of = [&](Literal literal) { return assignments_[literal / 2].level; };
  std::ranges::sort(learnt_, std::greater(),
                    [&](Literal literal) { return assignments_[literal / 2].place; });
  int glue = 1;
  for (std::size_t at = 1; at < learnt_.size(); ++at)
    glue += static_cast<int>(level_of(learnt_[at]) != level_of(learnt_[at - 1]));
  undo_to(level_of(learnt_[1]));
  assign(learnt_[0], {Cause::kClause, clauses_.add(learnt_, is_permanent ? 0 : glue)});
}

void LineSearch::undo_to(int target_level) {
  if (level() <= target_level) return;
  propagated_ = level_starts_[target_level];
  level_starts_.resize(target_level);
  for (; !joins_.empty() && assignments_[joins_.back()].place >= propagated_; joins_.pop_back()) {
    fragments_.part(joins_.back() / 2, side_of(joins_.back()));
  }
  for (; std::ssize(trail_) > propagated_; trail_.pop_back()) {
    const Literal literal = trail_.back();
    truths_[literal] = truths_[literal ^ 1] = Truth::kOpen;
    phases_[literal / 2] = static_cast<char>(literal % 2 == 0);
    agenda_.reopen(literal / 2);
  }
}

void LineSearch::forbid_current_solution() {
  learnt_.clear();
  for (const int start : std::views::reverse(level_starts_)) learnt_.push_back(trail_[start] ^ 1);
  is_exhausted_ = learnt_.empty();
  if (!is_exhausted_) add_learnt(true);
}

void LineSearch::restart_if_due() {
  if (conflicts_ < next_restart_) return;
  next_restart_ = conflicts_ + (kRestartUnit * luby(++restarts_));
  undo_to(0);
  if (clauses_.count() < most_clauses_) return;
  clauses_.forget_the_worst();
  most_clauses_ += 300;
}

Lines LineSearch::solution() const {
  Lines lines(rows_, columns_);
  for (int index = 0; index < lines.area(); ++index)
    lines[index] = fragments_.sides(fragments_.index_of(lines.cell_at(index)));
  return lines;
}

}  // namespace gridsmith::paths

#include "sudoku/solve/wide/search.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace gridsmith::sudoku::wide {
namespace {

/// The same on every instruction set, so that all of them meet the solutions in the same order.
constexpr std::size_t kNodesPerRound = 512;

constexpr std::uint64_t kRoundsPerRanking = 8;

}  // namespace

Search::Search(const Constraints& constraints, const std::vector<Subtree>& subtrees,
               Weights weights)
    : constraints_(&constraints), weights_(std::move(weights)), conflicts_(constraints.count()) {
  for (const Subtree& subtree : subtrees) push(subtree);
}

void Search::restart(const Subtree& root) {
  pending_.clear();
  rounds_ = 0;
  push(root);
}

void Search::push(const Subtree& subtree) {
  Node& node = pending_.emplace_back();
  for (int cell = 0; cell < constraints_->area; ++cell) node.set(cell, subtree.candidates[cell]);
  node.set(kInterchangeableSlot, subtree.interchangeable);
}

Halt Search::run(std::uint64_t node_budget, const Limits& limits, Findings& findings) {
  std::vector<Node> round;
  for (std::uint64_t nodes = 0; !pending_.empty(); nodes += round.size()) {
    if (nodes >= node_budget) return Halt::kPaused;
    if (limits.reached()) return Halt::kInterrupted;
    if (rounds_++ % kRoundsPerRanking == 0) rank_branch_cells();

    const std::size_t waiting = pending_.size() - std::min(pending_.size(), kNodesPerRound);
    round.assign(pending_.begin() + static_cast<std::ptrdiff_t>(waiting), pending_.end());
    pending_.resize(waiting);
    run_round(*constraints_, preferences_, round, conflicts_);
    limits.report_nodes(round.size());
    for (const Node& node : round) {
      if (!act_on_verdict(node, findings)) return Halt::kSatisfied;
    }
  }
  return Halt::kExhausted;
}

Search Search::split() {
  Search other = *this;
  other.pending_ = take_every_other(pending_);
  return other;
}

void Search::rank_branch_cells() {
  for (int constraint = 0; constraint < constraints_->count(); ++constraint) {
    weights_.add_conflicts(constraints_->cells_of(constraint),
                           std::exchange(conflicts_[constraint], 0));
  }
  // Urgency, cell and count in one key, so that no two tie.
  std::vector<std::uint64_t> keys;
  for (int cell = 0; cell < constraints_->area; ++cell) {
    for (int candidates = 2; candidates <= constraints_->size; ++candidates) {
      keys.push_back((weights_.urgency(cell, candidates) << 11) + (cell << 4) + candidates);
    }
  }
  std::ranges::sort(keys, std::greater());
  preferences_.clear();
  for (const std::uint64_t key : keys) {
    preferences_.push_back(
        {static_cast<std::uint8_t>((key >> 4) & 127), static_cast<std::uint8_t>(key & 15)});
  }
}

bool Search::act_on_verdict(const Node& node, Findings& findings) {
  const unsigned verdict = node[kVerdictSlot];
  if (verdict == kDead) return true;
  if (verdict == kSolved) return findings.visit ? findings.add(grid_of(node)) : findings.add();
  if (verdict == kMoving) {
    pending_.push_back(node);
    return true;
  }
  const DigitSet candidates = node[verdict];
  const DigitSet interchangeable = node[kInterchangeableSlot];
  const Branch branch = branch_on(candidates, interchangeable);
  if (branch.second != 0) pending_.emplace_back(node).set(verdict, branch.second);
  Node& first = pending_.emplace_back(node);
  first.set(verdict, branch.first);
  first.set(kInterchangeableSlot, interchangeable & ~branch.first);
  return true;
}

Grid Search::grid_of(const Node& node) const {
  Grid grid(constraints_->size);
  for (int cell = 0; cell < grid.area(); ++cell) {
    grid[cell] = static_cast<Digit>(lowest_digit(node[cell]));
  }
  return grid;
}

}  // namespace gridsmith::sudoku::wide

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "sudoku/solve/general/branching.hpp"
#include "sudoku/solve/general/propagator.hpp"
#include "sudoku/solve/tree.hpp"

namespace gridsmith::sudoku {

/// A guide chooses the digit to try first, and may reject a settled node. This one is for solving.
struct Unguided {
  static Branch branch(int /*cell*/, DigitSet candidates, DigitSet interchangeable) {
    return branch_on(candidates, interchangeable);
  }
  static bool allows(const void* /*node*/) { return true; }
};

/// Depth-first search, one node at a time, for any variant of a size up to `kDigits`.
template <int kDigits>
class Search {
 public:
  explicit Search(const Constraints& constraints)
      : constraints_(&constraints),
        area_(constraints.area),
        propagator_(constraints),
        weights_(constraints) {}

  Search(const Constraints& constraints, const Subtree& root) : Search(constraints) {
    restart(root);
  }

  /// Drops what is pending, but not what the conflicts have taught.
  void restart(const Subtree& root) {
    pending_.clear();
    masks_.assign(root.candidates.begin(), root.candidates.end());
    if (propagator_.settle(masks_.data())) {
      pending_.push_back({0, masks_[0], root.interchangeable});
    }
  }

  template <typename Guide = Unguided>
  Halt run(std::uint64_t node_budget, const Limits& limits, Findings& findings,
           const Guide& guide = {}) {
    // Large grids have slow nodes, so they look at the clock more often.
    const std::uint64_t nodes_per_check = std::max(1, 16384 / area_);
    for (std::uint64_t nodes = 0, unchecked = 0; !pending_.empty(); ++nodes) {
      if (nodes == node_budget) return Halt::kPaused;
      if (++unchecked == nodes_per_check) {
        limits.report_nodes(std::exchange(unchecked, 0));
        if (limits.reached()) return Halt::kInterrupted;
      }
      ++nodes_;
      if (!visit_top(findings, guide)) return Halt::kSatisfied;
    }
    return Halt::kExhausted;
  }

  /// Oldest first.
  [[nodiscard]] std::vector<Subtree> pending_subtrees() const {
    std::vector<Subtree> subtrees;
    for (std::size_t depth = 0; depth < pending_.size(); ++depth) {
      const Mask* node = &masks_[depth * area_];
      subtrees.push_back({{node, node + area_}, pending_[depth].interchangeable});
      subtrees.back().candidates[pending_[depth].cell] = pending_[depth].digits;
    }
    return subtrees;
  }

  [[nodiscard]] const Weights& weights() const { return weights_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  /// Hands the oldest subtree, which is the largest, to a second search.
  Search split() {
    Search other = *this;
    other.pending_.resize(1);
    pending_.erase(pending_.begin());
    masks_.erase(masks_.begin(), masks_.begin() + area_);
    return other;
  }

 private:
  using Mask = Board<kDigits>::Mask;

  /// A settled node, in `masks_` at the same depth, whose `cell` is yet to be narrowed to `digits`.
  struct Pending {
    CellIndex cell;
    DigitSet digits;
    DigitSet interchangeable;
  };

  /// False once the findings want no more.
  template <typename Guide>
  bool visit_top(Findings& findings, const Guide& guide) {
    const Pending top = pending_.back();
    pending_.pop_back();
    Mask* node = &masks_[pending_.size() * area_];
    if (!propagator_.restrict_to(node, top.cell, top.digits)) {
      weights_.add_conflicts(constraints_->cells_of(propagator_.culprit()), 1);
      weights_.add_conflicts(Cells(&top.cell, 1), 1);
      return true;
    }
    if (!guide.allows(node)) return true;
    const int cell = most_urgent_cell(node);
    if (cell < 0) return findings.visit ? findings.add(grid_of(node)) : findings.add();
    push_children(static_cast<CellIndex>(cell), guide.branch(cell, node[cell], top.interchangeable),
                  top.interchangeable);
    return true;
  }

  static int count_candidates(Mask mask) {
    if constexpr (kDigits > 9) {
      return count_bits(mask);
    } else {
      static constexpr std::array<std::uint8_t, 512> kCounts = [] {
        std::array<std::uint8_t, 512> counts{};
        for (unsigned bits = 0; bits < counts.size(); ++bits) counts[bits] = count_bits(bits);
        return counts;
      }();
      return kCounts[mask];
    }
  }

  /// -1 if all are fixed.
  [[nodiscard]] int most_urgent_cell(const Mask* node) const {
    int best = -1;
    std::uint64_t highest = 0;
    for (int cell = 0; cell < area_; ++cell) {
      const std::uint64_t urgency = weights_.urgency(cell, count_candidates(node[cell]));
      best = urgency > highest ? cell : best;
      highest = std::max(highest, urgency);
    }
    return best;
  }

  void push_children(CellIndex cell, Branch branch, DigitSet interchangeable) {
    if (branch.second != 0) {
      const std::size_t parent = pending_.size() * area_;
      if (masks_.size() < parent + (2 * area_)) masks_.resize(parent + (2 * area_));
      std::copy_n(&masks_[parent], area_, &masks_[parent + area_]);
      pending_.push_back({cell, branch.second, interchangeable});
    }
    pending_.push_back({cell, branch.first, interchangeable & ~branch.first});
  }

  [[nodiscard]] Grid grid_of(const Mask* node) const {
    Grid grid(constraints_->size);
    for (int cell = 0; cell < area_; ++cell) {
      grid[cell] = static_cast<Digit>(lowest_digit(node[cell]));
    }
    return grid;
  }

  const Constraints* constraints_;
  int area_;

  Propagator<kDigits> propagator_;
  Weights weights_;
  std::vector<Mask> masks_;
  std::vector<Pending> pending_;
  std::uint64_t nodes_ = 0;
};

/// Calls `job` with the least `kDigits` that serves this size.
template <typename Job>
auto with_digit_bound(int size, Job job) {
  if (size <= 9) return job.template operator()<9>();
  if (size <= kMostTabledDigits) return job.template operator()<kMostTabledDigits>();
  return job.template operator()<kMaxSudokuSize>();
}

}  // namespace gridsmith::sudoku

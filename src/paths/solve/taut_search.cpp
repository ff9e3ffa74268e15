#include "paths/solve/taut_search.hpp"

#include <algorithm>
#include <bit>

#include "core/bits.hpp"

namespace gridsmith::paths {

TautSearch::TautSearch(const Rectangle<Clue>& clues, Motion motion, bool must_fill, int samples)
    : motion_(motion),
      rows_(swaps_axes(motion) ? clues.columns() : clues.rows()),
      columns_(clues.area() / rows_),
      board_(moved(clues, motion), must_fill),
      samples_(samples),
      arrivals_(samples > 0 ? rows_ : 0) {}

Halt TautSearch::run(std::uint64_t node_budget, const Limits& limits, Findings& findings) {
  // One node may narrow every cell.
  const std::uint64_t nodes_per_check =
      std::bit_floor(std::clamp<std::uint64_t>(kMaxPathCells / rows_ / columns_, 1, 1024));
  const std::uint64_t start = nodes_;
  while (nodes_ == 0 || !choices_.empty()) {
    if (nodes_ - start >= node_budget) return Halt::kPaused;
    if ((++nodes_ & (nodes_per_check - 1)) == 0) {
      limits.report_nodes(nodes_per_check);
      if (limits.reached()) return Halt::kInterrupted;
    }
    const bool is_solved = nodes_ > 1 ? try_next_shape() : board_.start() && move_on({0, 0}, 1);
    if (is_solved && !findings.add(solution())) return Halt::kSatisfied;
  }
  return Halt::kExhausted;
}

/// True if that completes a solution.
inline bool TautSearch::try_next_shape() {
  const auto [cell, untried, mark, weight] = choices_.back();
  const auto shape = static_cast<Shapes>(lowest_bit(untried));
  choices_.back().untried ^= shape;
  if (untried == shape) choices_.pop_back();
  estimated_nodes_ += weight;
  board_.undo_to(mark);
  return board_.choose(board_.index_of(cell), shape) && move_on(cell, weight);
}

/// To the next cell that has a choice. True if there is none left.
inline bool TautSearch::move_on(Cell cell, double weight) {
  for (; cell.row < rows_; cell = {cell.row + 1, 0}) {
    const int first = board_.index_of({cell.row, 0});
    for (; cell.column < columns_; ++cell.column) {
      const Shapes shapes = board_.shapes(first + cell.column);
      if (shapes == corner_shape(kLeft) && board_.ends_a_sag(first + cell.column)) return false;
      if (at_most_one_bit(shapes)) continue;
      choices_.push_back({cell, shapes, board_.mark(), weight});
      return false;
    }
    if (samples_ > 0 && !is_sampled(cell.row, weight)) return false;
  }
  return true;
}

/// Russian roulette: a light arrival is dropped, or else made as heavy as its share of all so far.
bool TautSearch::is_sampled(int row, double& weight) {
  const double share = (arrivals_[row] += weight) / samples_;
  if (weight >= share) return true;
  constexpr int kSteps = 1 << 20;
  const bool survives = random_.below(kSteps) * share < kSteps * weight;
  weight = share;
  return survives;
}

Lines TautSearch::solution() const {
  Lines lines(rows_, columns_);
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      lines[Cell{row, column}] =
          kShapeSides[std::countr_zero(board_.shapes(board_.index_of({row, column})))];
    }
  }
  return moved_back(lines, motion_);
}

}  // namespace gridsmith::paths

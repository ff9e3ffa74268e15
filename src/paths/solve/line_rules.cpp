// The deductions of `LineSearch`, and their reasons.
#include <algorithm>

#include "core/bits.hpp"
#include "paths/solve/line_search.hpp"

namespace gridsmith::paths {

bool LineSearch::start() {
  for (int row = rows_ - 1; row >= 0; --row) {
    for (int column = columns_ - 1; column >= 0; --column) {
      for (const Side side : {kDown, kRight}) {
        if (side == kDown ? row + 1 == rows_ : column + 1 == columns_) continue;
        const int variable = variable_at(fragments_.index_of({row, column}), side);
        truths_[literal_of(variable, true)] = truths_[literal_of(variable, false)] = Truth::kOpen;
        agenda_.move_to_front(variable);
        agenda_.reopen(variable);
      }
    }
  }
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const int cell = fragments_.index_of({row, column});
      if (fragments_.has_clue(cell)) part_what_cannot_join(cell);
      if (!settle_cell(cell)) return false;
    }
  }
  return true;
}

bool LineSearch::apply_rules(Literal literal) {
  const int variable = literal / 2;
  const int cell = variable / 2;
  const Side side = side_of(variable);
  const int other = fragments_.beside(cell, side);
  if (!settle_cell(cell) || !settle_cell(other)) return false;
  if (literal != literal_of(variable, true)) return true;
  if (!fragments_.can_join(cell, side)) {
    trouble_cell_ = cell;
    conflict_.assign(1, literal ^ 1);
    explain_join(variable, assignments_[variable].place, conflict_);
    return false;
  }
  const std::array ends = {fragments_.far_end(cell), fragments_.far_end(other)};
  fragments_.join(cell, side);
  joins_.push_back(variable);
  for (const int end : ends) part_what_cannot_join(end);
  return true;
}

/// A clue has one line. Any other cell has two, or none if it may stay empty.
bool LineSearch::settle_cell(int cell) {
  int lines = 0;
  int open = 0;
  for (const Side side : kSides) {
    lines += static_cast<int>(truth_at(cell, side) == Truth::kTrue);
    open += static_cast<int>(truth_at(cell, side) == Truth::kOpen);
  }
  const int wanted = fragments_.has_clue(cell) ? 1 : 2;
  const bool is_used = wanted == 1 || must_fill_ || lines > 0;
  if (lines > wanted || (is_used && lines + open < wanted)) {
    trouble_cell_ = cell;
    conflict_.clear();
    explain_cell(cell, static_cast<int>(trail_.size()), false, conflict_);
    return false;
  }
  const bool takes_all = is_used && lines + open == wanted;
  if (open == 0 || (!takes_all && lines != wanted && lines + open >= wanted)) return true;
  for (const Side side : kSides) {
    if (truth_at(cell, side) == Truth::kOpen)
      assign(literal_of(variable_at(cell, side), takes_all), {Cause::kCell, cell});
  }
  return true;
}

void LineSearch::part_what_cannot_join(int cell) {
  for (const Side side : kSides) {
    if (truth_at(cell, side) != Truth::kOpen) continue;
    // A cell that is full has had its other sides closed already, so both have room.
    if (!fragments_.can_join(cell, side))
      assign(literal_of(variable_at(cell, side), false), {Cause::kJoin, propagated_});
  }
}

/// For a conflict, `before_place` is the trail's end.
void LineSearch::explain_cell(int cell, int before_place, bool implied_line,
                              std::vector<Literal>& reason) const {
  Sides lines = 0;
  Sides gaps = 0;
  for (const Side side : kSides) {
    if (truth_at(cell, side) == Truth::kOpen ||
        assignments_[variable_at(cell, side)].place >= before_place)
      continue;
    (truth_at(cell, side) == Truth::kTrue ? lines : gaps) |= bit_of(side);
  }
  const bool has_clue = fragments_.has_clue(cell);
  if (!implied_line && count_bits(lines) >= (has_clue ? 1 : 2)) {
    gaps = 0;
  } else if (has_clue || must_fill_) {
    lines = 0;
  }
  for (const Side side : kSides) {
    if (has(lines | gaps, side))
      reason.push_back(literal_of(variable_at(cell, side), has(gaps, side)));
  }
}

void LineSearch::explain_join(int variable, int before_place, std::vector<Literal>& reason) {
  const auto was_drawn = [&](int cell, Side side) {
    return assignments_[variable_at(cell, side)].place < before_place;
  };
  const int step = fragments_.list_run(variable / 2, side_of(variable), was_drawn, run_);
  const std::span<const int> stretch = fragments_.stretch_to_blame(run_, step);
  for (std::size_t at = 1; at < stretch.size(); ++at) {
    const auto [first, second] = std::minmax(stretch[at - 1], stretch[at]);
    const int line = variable_at(first, second == first + 1 ? kRight : kDown);
    if (line != variable) reason.push_back(literal_of(line, false));
  }
}

}  // namespace gridsmith::paths

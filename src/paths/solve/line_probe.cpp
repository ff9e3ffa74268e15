// `LineSearch` driven by hand, one assumption at a time and with no learning.
#include "paths/solve/line_search.hpp"

namespace gridsmith::paths {

int LineSearch::variable_of(Segment segment) const {
  return variable_at(fragments_.index_of(segment[0]), paths::side_of(segment));
}

Cell LineSearch::cell_at(int index) const {
  return {(index / (columns_ + 2)) - 1, (index % (columns_ + 2)) - 1};
}

Truth LineSearch::truth_of(Segment segment) const {
  return truths_[literal_of(variable_of(segment), true)];
}

bool LineSearch::draw(Segment segment, bool is_line) {
  assign(literal_of(variable_of(segment), is_line), {Cause::kDecision});
  return propagate();
}

bool LineSearch::assume(Segment segment, bool is_line) {
  level_starts_.push_back(static_cast<int>(trail_.size()));
  return draw(segment, is_line);
}

LineSearch::Mark LineSearch::mark_at(int place) const {
  const int variable = trail_[place] / 2;
  const Cell cell = cell_at(variable / 2);
  Mark mark{{cell, beside(cell, side_of(variable))}, trail_[place] == literal_of(variable, true)};
  const Reason reason = assignments_[variable].reason;
  if (reason.cause == Cause::kCell) mark.by_cell = cell_at(reason.detail);
  mark.by_join = reason.cause == Cause::kJoin;
  return mark;
}

Cell LineSearch::trouble_spot() const {
  return cell_at(trouble_cell_);
}

}  // namespace gridsmith::paths

#include "paths/grade/reasoner.hpp"

#include <algorithm>
#include <utility>

#include "paths/checker.hpp"

namespace gridsmith::paths {
namespace {

/// The marks, lines and gaps alike, that a short look-ahead may make. A person holds these in mind.
constexpr int kMostShortMarks = 12;

/// Some seconds. After that, what would take a double look-ahead is left to the search.
constexpr std::uint64_t kStepsForDoubles = 100'000'000;

PathPuzzle with_conventions(PathPuzzle puzzle, const Paths& solution,
                            std::vector<std::string>& assumes) {
  const auto try_rule = [&](bool& rule, bool value, const char* name) {
    if (std::exchange(rule, value) == value) return;
    if (faults_in_solution(puzzle, solution).empty()) {
      assumes.emplace_back(name);
    } else {
      rule = !value;
    }
  };
  try_rule(puzzle.fill, true, "fill");
  if (puzzle.genre == Genre::kNumberlink) try_rule(puzzle.self_touch, false, "no-self-touch");
  return puzzle;
}

}  // namespace

Reasoner::Reasoner(const PathPuzzle& puzzle, const Paths& solution, const Limits& limits)
    : solution_(lines_of(solution, puzzle.clues.rows(), puzzle.clues.columns())),
      search_(with_conventions(puzzle, solution, assumes)),
      limits_(&limits) {
  search_.follow_up();
  for (int index = 0; index < solution_.area(); ++index) {
    const Cell cell = solution_.cell_at(index);
    for (const Side side : {kRight, kDown}) {
      if (solution_.contains(beside(cell, side))) open_.push_back({cell, beside(cell, side)});
    }
  }
}

void Reasoner::settle(Segment segment) {
  if (search_.truth_of(segment) == Truth::kOpen) search_.draw(segment, is_line(segment));
}

std::optional<Reasoner::Refutation> Reasoner::refute(Rating most) {
  const auto is_settled = [&](Segment segment) {
    return search_.truth_of(segment) != Truth::kOpen;
  };
  for (std::size_t& cursor : cursors_)
    cursor -= std::count_if(open_.begin(), open_.begin() + static_cast<std::ptrdiff_t>(cursor),
                            is_settled);
  std::erase_if(open_, is_settled);
  const auto line = std::ranges::find_if(open_, [&](Segment segment) { return is_line(segment); });
  if (line == open_.end()) return std::nullopt;
  for (const Depth depth : {Depth::kShort, Depth::kLong, Depth::kDouble}) {
    if (least_rating_of(depth) > most) break;
    if (auto found = refute_at(depth)) return found;
  }
  return Refutation{Depth::kSearch, *line, false, {}, line->front()};
}

std::optional<Reasoner::Refutation> Reasoner::refute_at(Depth depth) {
  std::size_t& cursor = cursors_[static_cast<std::size_t>(depth)];
  for (std::size_t tried = 0; tried < open_.size(); ++tried, ++cursor) {
    if (depth == Depth::kDouble && search_.steps() > kStepsForDoubles) break;
    if (depth == Depth::kDouble || tried % 64 == 0) limits_->throw_if_reached();
    cursor %= open_.size();
    if (auto found = try_wrong(open_[cursor], depth)) return found;
  }
  return std::nullopt;
}

std::optional<Reasoner::Refutation> Reasoner::try_wrong(Segment segment, Depth depth) {
  const int first = search_.mark_count();
  bool survives = search_.assume(segment, !is_line(segment));
  if (depth == Depth::kShort && search_.marks_followed() - first > kMostShortMarks) survives = true;
  if (depth == Depth::kDouble && survives) survives = survives_more_choices(first);
  std::optional<Refutation> found;
  if (!survives) {
    found = {depth, segment, !is_line(segment), {}, search_.trouble_spot()};
    for (int place = first + 1; place < search_.marks_followed(); ++place) {
      if (const LineSearch::Mark mark = search_.mark_at(place); mark.is_line)
        found->forced.push_back(mark.segment);
    }
  }
  search_.retract();
  return found;
}

/// Within one wrong choice, it refutes others beside what that has marked.
bool Reasoner::survives_more_choices(int first_mark) {
  for (bool has_moved = true; std::exchange(has_moved, false);) {
    for (const Segment segment : open_segments_near(first_mark)) {
      for (const bool is_line : {true, false}) {
        if (search_.truth_of(segment) != Truth::kOpen) break;
        const bool survives = search_.assume(segment, is_line);
        search_.retract();
        if (!survives && !search_.draw(segment, !is_line)) return false;
        has_moved |= !survives;
      }
    }
  }
  return true;
}

std::vector<Segment> Reasoner::open_segments_near(int first_mark) const {
  std::vector<Segment> near;
  for (int place = first_mark; place < search_.mark_count(); ++place) {
    for (const Cell cell : search_.mark_at(place).segment) {
      for (const Side side : kSides) {
        const Segment segment = segment_between(cell, beside(cell, side));
        if (solution_.contains(beside(cell, side)) && search_.truth_of(segment) == Truth::kOpen)
          near.push_back(segment);
      }
    }
  }
  std::ranges::sort(near);
  near.erase(std::ranges::unique(near).begin(), near.end());
  return near;
}

}  // namespace gridsmith::paths

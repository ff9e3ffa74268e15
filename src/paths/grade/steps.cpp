// Turns the reasoner's marks into steps. A gap that is plain at its cell is no step of its own, and
// comes with the first line that it helps to force.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/cell_names.hpp"
#include "core/text.hpp"
#include "paths/grade/grade.hpp"
#include "paths/grade/reasoner.hpp"

namespace gridsmith::paths {
namespace {

using Mark = LineSearch::Mark;

std::string name_of(Segment segment) {
  return fmt::format("{} to {}", cell_name(segment[0]), cell_name(segment[1]));
}

Cell other_end(Segment segment, Cell cell) {
  return segment[segment[0] == cell ? 1 : 0];
}

std::string_view what_joins_break(Genre genre) {
  if (genre == Genre::kNumberlink)
    return "close a loop, join different labels or touch its own path";
  return genre == Genre::kWataridori ? "close a loop, return to a region or spoil a number"
                                     : "close a loop or spoil a number";
}

class Narrator {
 public:
  Narrator(const PathPuzzle& puzzle, const Paths& solution, const Limits& limits,
           Drawing drawing = {})
      : reasoner(puzzle, solution, limits), puzzle_(&puzzle), drawing_(std::move(drawing)) {
    for (const Segment segment : drawing_.lines) reasoner.settle(segment);
    for (const Segment segment : drawing_.crosses.value_or(std::set<Segment>())) {
      reasoner.settle(segment);
      told_gaps_.insert(segment);
    }
  }

  /// Adds one, and returns its rating. Nothing if all the lines are drawn.
  std::optional<Rating> add_step(std::vector<PathStep>& steps) {
    for (; told_ < reasoner.search().mark_count(); ++told_) {
      const Mark mark = reasoner.search().mark_at(told_);
      if (!mark.is_line) gaps_[mark.segment] = mark;
      if (!mark.is_line || !mark.by_cell || drawing_.lines.contains(mark.segment)) continue;
      steps.push_back(step_at(*mark.by_cell));
      return kLocalRating;
    }
    const std::optional<Reasoner::Refutation> refutation = reasoner.refute();
    if (!refutation) return std::nullopt;
    steps.push_back(step_of(*refutation));
    reasoner.settle(refutation->segment);
    if (refutation->is_line) told_gaps_.insert(refutation->segment);
    return Reasoner::least_rating_of(refutation->depth);
  }

  Reasoner reasoner;

 private:
  /// For the lines that the cell forces, from the next mark on.
  PathStep step_at(Cell cell) {
    const bool has_clue = puzzle_->clues[cell] != kNoClue;
    PathStep step{has_clue ? "only-way-out" : "only-way-through", {cell}};
    std::vector<Cell> ends;
    for (;
         told_ < reasoner.search().mark_count() && reasoner.search().mark_at(told_).by_cell == cell;
         ++told_) {
      const Mark mark = reasoner.search().mark_at(told_);
      if (!mark.is_line) break;
      if (drawing_.lines.contains(mark.segment)) continue;
      step.place.push_back(mark.segment);
      ends.push_back(other_end(mark.segment, cell));
    }
    step.where = fmt::format("Look at {}.", cell_name(cell));
    step.text = as_sentence(
        fmt::format("{} needs {}{}, so it joins {}", cell_name(cell),
                    has_clue ? "a line and has one way left" : "two lines and has just two ways",
                    gaps_in_words(cell, step), cell_names(ends)));
    return step;
  }

  std::string gaps_in_words(Cell cell, PathStep& step) {
    std::string text;
    for (const Side side : kSides) {
      const auto gap = gaps_.find(segment_between(cell, beside(cell, side)));
      if (gap == gaps_.end()) continue;
      const Cell other = beside(cell, side);
      step.cells.push_back(other);
      if (told_gaps_.insert(gap->first).second) step.eliminate.push_back(gap->first);
      if (gap->second.by_join) {
        text += fmt::format("; a line to {} would {}", cell_name(other),
                            what_joins_break(puzzle_->genre));
      } else {
        text += fmt::format("; {} {}", cell_name(other),
                            gap->second.by_cell ? "can take no more lines" : "is crossed off");
      }
    }
    return text.empty() ? text : fmt::format(" ({})", text.substr(2));
  }

  static PathStep step_of(const Reasoner::Refutation& wrong) {
    constexpr std::array kNames = {"short-look-ahead", "look-ahead", "double-look-ahead",
                                   "exhaustive-search"};
    PathStep step{kNames[static_cast<std::size_t>(wrong.depth)]};
    (wrong.is_line ? step.eliminate : step.place).push_back(wrong.segment);
    std::set<Cell> cells = {wrong.segment[0], wrong.segment[1], wrong.trouble};
    for (const Segment segment : wrong.forced) cells.insert(segment.begin(), segment.end());
    step.cells.assign(cells.begin(), cells.end());
    step.where = fmt::format("Look at the line from {}.", name_of(wrong.segment));
    step.text =
        fmt::format("{} a line from {}, {}, so there is {}.", wrong.is_line ? "With" : "Without",
                    name_of(wrong.segment), outcome_of(wrong), wrong.is_line ? "none" : "one");
    return step;
  }

  static std::string outcome_of(const Reasoner::Refutation& wrong) {
    if (wrong.depth == Reasoner::Depth::kSearch)
      return "a search through all the cases finds no solution";
    constexpr std::size_t kMostTold = 8;
    std::vector<std::string> lines;
    for (const Segment segment :
         std::span(wrong.forced).first(std::min(wrong.forced.size(), kMostTold)))
      lines.push_back(name_of(segment));
    if (wrong.forced.size() > kMostTold)
      lines.push_back(fmt::format("{} more", wrong.forced.size() - kMostTold));
    return fmt::format(
        "{}{}the rules break down at {}",
        wrong.depth == Reasoner::Depth::kDouble ? "and looking ahead again where it stalls, " : "",
        lines.empty() ? "" : fmt::format("the forced lines are {}, and then ", listed(lines)),
        cell_name(wrong.trouble));
  }

  const PathPuzzle* puzzle_;
  Drawing drawing_;
  /// How many of the marks have been gone through.
  int told_ = 0;
  std::map<Segment, Mark> gaps_;
  std::set<Segment> told_gaps_;
};

std::optional<PathStep> mistake_in(const Drawing& drawing, const Lines& solution) {
  const auto step = [](const char* name, Segment segment, std::string_view verdict) {
    return PathStep{
        .technique = name,
        .cells = {segment[0], segment[1]},
        .where = fmt::format("Look at the line from {}.", name_of(segment)),
        .text = fmt::format("The solution has {} line from {}.", verdict, name_of(segment))};
  };
  for (const Segment segment : drawing.lines) {
    if (has_segment(solution, segment)) continue;
    PathStep mistake = step("wrong-line", segment, "no");
    mistake.eliminate = {segment};
    return mistake;
  }
  for (const Segment segment : drawing.crosses.value_or(std::set<Segment>())) {
    if (!has_segment(solution, segment)) continue;
    PathStep mistake = step("wrong-cross", segment, "a");
    mistake.place = {segment};
    return mistake;
  }
  return std::nullopt;
}

}  // namespace

std::vector<PathStep> steps_through(const PathPuzzle& puzzle, const Paths& solution,
                                    const Limits& limits) {
  std::vector<PathStep> steps;
  for (Narrator narrator(puzzle, solution, limits); narrator.add_step(steps);)
    limits.throw_if_reached();
  return steps;
}

PathGradeResult hint_for(const PathPuzzle& puzzle, const Paths& solution, const Drawing& drawing,
                         const Limits& limits) {
  PathGradeResult result{.rating = kLocalRating};
  if (auto mistake =
          mistake_in(drawing, lines_of(solution, puzzle.clues.rows(), puzzle.clues.columns()))) {
    result.steps = {std::move(*mistake)};
    return result;
  }
  Narrator narrator(puzzle, solution, limits, drawing);
  while (const std::optional<Rating> rating = narrator.add_step(result.steps)) {
    result.rating = std::max(result.rating, *rating);
    if (drawing.crosses || !result.steps.back().place.empty()) break;
  }
  result.grade = scale_of(puzzle.genre).grade_of(result.rating);
  result.assumes = narrator.reasoner.assumes;
  return result;
}

}  // namespace gridsmith::paths

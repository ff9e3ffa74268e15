#include "paths/checker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/cell_names.hpp"
#include "paths/rules/rules.hpp"

namespace gridsmith::paths {
namespace {

constexpr std::size_t kMostFaults = 100;

std::optional<Fault> no_loops(const PathPuzzle& /*puzzle*/, const Path& path) {
  if (path.size() < 3 || path.front() != path.back()) return std::nullopt;
  return Fault{"no_loops",
               {path.front()},
               fmt::format("the line through {} is a closed loop", cell_name(path.front()))};
}

std::optional<Fault> steps_go_to_neighbours(const PathPuzzle& /*puzzle*/, const Path& path) {
  const auto jump = std::ranges::adjacent_find(path, [](Cell a, Cell b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column) != 1;
  });
  if (jump == path.end()) return std::nullopt;
  return Fault{"steps_go_to_neighbours",
               {jump[0], jump[1]},
               fmt::format("a path steps from {} to {}, which share no side", cell_name(jump[0]),
                           cell_name(jump[1]))};
}

std::optional<Fault> paths_end_at_clues(const PathPuzzle& puzzle, const Path& path) {
  if (path.size() < 2) return Fault{"paths_end_at_clues", path, "a path needs two cells or more"};
  for (const Cell end : {path.front(), path.back()}) {
    if (puzzle.clues[end] == kNoClue)
      return Fault{"paths_end_at_clues",
                   {end},
                   fmt::format("a path ends at {}, which has no clue", cell_name(end))};
  }
  return std::nullopt;
}

std::optional<Fault> paths_avoid_other_clues(const PathPuzzle& puzzle, const Path& path) {
  for (std::size_t at = 1; at + 1 < path.size(); ++at) {
    if (puzzle.clues[path[at]] == kNoClue) continue;
    return Fault{"paths_avoid_other_clues",
                 {path[at]},
                 fmt::format("a path runs through the clue at {}", cell_name(path[at]))};
  }
  return std::nullopt;
}

void check_path(const PathPuzzle& puzzle, const Path& path, std::vector<Fault>& faults) {
  // Each of these takes those before it for granted, and the genre's rules take them all.
  for (const PathRule rule :
       {no_loops, steps_go_to_neighbours, paths_end_at_clues, paths_avoid_other_clues}) {
    if (std::optional<Fault> fault = rule(puzzle, path)) {
      faults.push_back(std::move(*fault));
      return;
    }
  }
  for (const PathRule rule : rules_of(puzzle.genre).path_rules) {
    if (std::optional<Fault> fault = rule(puzzle, path)) faults.push_back(std::move(*fault));
  }
}

void check_cells(const PathPuzzle& puzzle, const Paths& paths, std::vector<Fault>& faults) {
  Rectangle<int> visits(puzzle.clues.rows(), puzzle.clues.columns());
  for (const Path& path : paths) {
    for (const Cell cell : path) ++visits[cell];
    if (no_loops(puzzle, path)) --visits[path.back()];
  }
  const auto require = [&](const char* rule, std::string_view complaint, auto holds) {
    std::vector<Cell> cells;
    for (int cell = 0; cell < visits.area(); ++cell) {
      if (!holds(visits[cell], puzzle.clues[cell] != kNoClue))
        cells.push_back(visits.cell_at(cell));
    }
    if (!cells.empty())
      faults.push_back({rule, cells, fmt::format("{} {}", complaint, cell_names(cells))});
  };
  require("paths_do_not_cross", "paths cross or overlap at",
          [](int times, bool /*is_clue*/) { return times <= 1; });
  require("every_clue_is_joined", "no path joins",
          [](int times, bool is_clue) { return times > 0 || !is_clue; });
  require("every_cell_is_used", "no path covers",
          [&](int times, bool is_clue) { return times > 0 || is_clue || !puzzle.fill; });
}

}  // namespace

std::vector<Fault> faults_in_solution(const PathPuzzle& puzzle, const Paths& paths) {
  std::vector<Fault> faults;
  check_cells(puzzle, paths, faults);
  for (const Path& path : paths) {
    if (faults.size() < kMostFaults) check_path(puzzle, path, faults);
  }
  return faults;
}

}  // namespace gridsmith::paths

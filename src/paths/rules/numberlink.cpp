// Numberlink: each label occurs twice, and a path joins the two.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/cell_names.hpp"
#include "core/text.hpp"
#include "gridsmith/error.hpp"
#include "paths/model.hpp"
#include "paths/rules/rules.hpp"

namespace gridsmith::paths {
namespace {

void validate_clues(const PathPuzzle& puzzle, std::string_view symbols) {
  std::vector<std::pair<Clue, Cell>> clues;
  for (int cell = 0; cell < puzzle.clues.area(); ++cell) {
    if (puzzle.clues[cell] != kNoClue)
      clues.emplace_back(puzzle.clues[cell], puzzle.clues.cell_at(cell));
  }
  std::ranges::sort(clues);
  for (auto first = clues.begin(); first != clues.end(); first += 2) {
    const Clue label = first->first;
    if (label < 1)
      throw InvalidPuzzle(
          fmt::format("the clue at {} is no label; those start at 1", cell_name(first->second)));
    const auto end =
        std::find_if(first, clues.end(), [&](const auto& clue) { return clue.first != label; });
    if (end - first == 2) continue;
    std::vector<Cell> cells;
    std::transform(first, end, std::back_inserter(cells),
                   [](const auto& clue) { return clue.second; });
    throw InvalidPuzzle(fmt::format(
        "the label {} appears {}, at {}; each must appear twice", spell_clue(label, symbols),
        cells.size() == 1 ? "once" : counted(cells.size(), "time"), cell_names(cells)));
  }
}

std::optional<Fault> labels_match(const PathPuzzle& puzzle, const Path& path) {
  if (puzzle.clues[path.front()] == puzzle.clues[path.back()]) return std::nullopt;
  return Fault{"labels_match",
               {path.front(), path.back()},
               fmt::format("a path joins {} and {}, whose labels differ", cell_name(path.front()),
                           cell_name(path.back()))};
}

std::optional<Fault> path_does_not_touch_itself(const PathPuzzle& puzzle, const Path& path) {
  if (puzzle.self_touch) return std::nullopt;
  std::map<Cell, std::size_t> places;
  for (std::size_t at = 0; at < path.size(); ++at) {
    const auto [row, column] = path[at];
    for (const Cell other :
         {Cell{row - 1, column}, {row, column - 1}, {row, column + 1}, {row + 1, column}}) {
      const auto earlier = places.find(other);
      if (earlier == places.end() || earlier->second + 1 == at) continue;
      return Fault{"path_does_not_touch_itself",
                   {other, path[at]},
                   fmt::format("a path runs beside itself at {} and {}", cell_name(other),
                               cell_name(path[at]))};
    }
    places[path[at]] = at;
  }
  return std::nullopt;
}

}  // namespace

const GenreRules& numberlink_rules() {
  static const GenreRules rules{
      Measure::kLabel, validate_clues, {labels_match, path_does_not_touch_itself}};
  return rules;
}

}  // namespace gridsmith::paths

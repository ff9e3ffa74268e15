#include "paths/model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "gridsmith/error.hpp"
#include "paths/rules/rules.hpp"

namespace gridsmith {

PathPuzzle::PathPuzzle(Genre of_genre, std::int64_t rows, std::int64_t columns)
    : genre(of_genre), fill(of_genre == Genre::kMintonette) {
  paths::require_size(rows, columns);
  clues = {static_cast<int>(rows), static_cast<int>(columns), kNoClue};
  if (genre == Genre::kWataridori) regions = {clues.rows(), clues.columns()};
}

namespace paths {

void require_size(std::int64_t rows, std::int64_t columns) {
  if (rows < 1 || columns < 1)
    throw InvalidPuzzle(
        fmt::format("the board is {}x{}; it needs a row and a column", rows, columns));
  if (rows > kMaxPathCells / columns) {
    throw InvalidPuzzle(
        fmt::format("the board is {}x{}; the most is {} cells", rows, columns, kMaxPathCells));
  }
}

void validate(const PathPuzzle& puzzle, std::string_view symbols) {
  require_size(puzzle.clues.rows(), puzzle.clues.columns());
  const GenreRules& rules = rules_of(puzzle.genre);
  if (rules.measure != Measure::kRegions && puzzle.regions.area() > 0) {
    throw InvalidPuzzle(fmt::format("a {} has no regions", name_of(puzzle.genre)));
  }
  rules.validate(puzzle, symbols);
}

void validate(const PathDocument& document) {
  const Rectangle<Clue>& clues = document.puzzle.clues;
  if (!document.symbols.empty() && document.puzzle.genre != Genre::kNumberlink) {
    throw InvalidPuzzle("circles hold numbers, so they take no symbols");
  }
  validate(document.puzzle, document.symbols);
  if (!document.solution) return;
  for (const Path& path : *document.solution) {
    for (const Cell cell : path) {
      if (clues.contains(cell)) continue;
      throw InvalidPuzzle(fmt::format("the solution has the cell [{},{}], outside the {}x{} board",
                                      cell.row, cell.column, clues.rows(), clues.columns()));
    }
  }
}

Rectangle<Region> pieces_joined_by(const Lines& lines) {
  const std::array<int, 4> steps = steps_for(lines.columns());
  Rectangle<Region> pieces(lines.rows(), lines.columns(), -1);
  std::vector<int> frontier;
  for (int start = 0, piece = 0; start < lines.area(); ++start) {
    if (pieces[start] >= 0) continue;
    pieces[frontier.emplace_back(start)] = piece;
    while (!frontier.empty()) {
      const int cell = frontier.back();
      frontier.pop_back();
      for (const Side side : kSides) {
        if (has(lines[cell], side) && pieces[cell + steps[side]] < 0)
          pieces[frontier.emplace_back(cell + steps[side])] = piece;
      }
    }
    ++piece;
  }
  return pieces;
}

Rectangle<Region> pieces_of(const Rectangle<Region>& regions) {
  Lines within(regions.rows(), regions.columns());
  for (int index = 0; index < regions.area(); ++index) {
    const Cell cell = regions.cell_at(index);
    for (const Side side : {kRight, kDown}) {
      if (regions.contains(beside(cell, side)) && regions[beside(cell, side)] == regions[cell])
        join(within, cell, side);
    }
  }
  return pieces_joined_by(within);
}

int regions_on(const Path& path, const Rectangle<Region>& regions) {
  int count = 1;
  for (std::size_t at = 1; at < path.size(); ++at)
    count += static_cast<int>(regions[path[at]] != regions[path[at - 1]]);
  return count;
}

int turns_of(const Path& path) {
  int turns = 0;
  for (std::size_t at = 2; at < path.size(); ++at) {
    turns += static_cast<int>(path[at].row != path[at - 2].row &&
                              path[at].column != path[at - 2].column);
  }
  return turns;
}

std::string spell_clue(Clue clue, std::string_view symbols) {
  if (clue < 0) return clue == kBlankCircle ? "o" : ".";
  const std::vector<std::string_view> characters = characters_of(symbols);
  return clue >= 1 && clue <= std::ssize(characters) ? std::string(characters[clue - 1])
                                                     : std::to_string(clue);
}

}  // namespace paths
}  // namespace gridsmith

#include "support/path_puzzles.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "formats/paths/json.hpp"

namespace gridsmith::testing {
namespace {

std::array<Cell, 4> around(Cell cell) {
  const auto [row, column] = cell;
  return {{{row - 1, column}, {row, column + 1}, {row + 1, column}, {row, column - 1}}};
}

std::vector<Region> regions_met(const PathPuzzle& puzzle, const Path& path) {
  std::vector<Region> met;
  for (const Cell cell : path) {
    if (met.empty() || met.back() != puzzle.regions[cell]) met.push_back(puzzle.regions[cell]);
  }
  return met;
}

/// What a circle at the end of this path would say.
int number_for(const PathPuzzle& puzzle, const Path& path) {
  if (puzzle.genre == Genre::kWataridori) return static_cast<int>(regions_met(puzzle, path).size());
  int turns = 0;
  for (std::size_t at = 1; at + 1 < path.size(); ++at) {
    if ((path[at - 1].row == path[at].row) != (path[at].row == path[at + 1].row)) ++turns;
  }
  return turns;
}

bool touches_itself(const Path& path) {
  for (std::size_t late = 2; late < path.size(); ++late) {
    for (std::size_t early = 0; early + 1 < late; ++early) {
      if (std::ranges::count(around(path[late]), path[early]) > 0) return true;
    }
  }
  return false;
}

bool is_allowed(const PathPuzzle& puzzle, const Path& path) {
  const std::array ends = {puzzle.clues[path.front()], puzzle.clues[path.back()]};
  if (puzzle.genre == Genre::kNumberlink)
    return ends[0] == ends[1] && (puzzle.self_touch || !touches_itself(path));
  if (puzzle.genre == Genre::kWataridori) {
    const std::vector<Region> met = regions_met(puzzle, path);
    if (std::set(met.begin(), met.end()).size() < met.size()) return false;
  }
  return std::ranges::all_of(
      ends, [&](Clue end) { return end == kBlankCircle || end == number_for(puzzle, path); });
}

struct NaiveSolver {
  void start_a_path() {
    for (int cell = 0; cell < is_used.area(); ++cell) {
      if (puzzle->clues[cell] == kNoClue || is_used[cell] != 0) continue;
      paths.emplace_back();
      step_to(is_used.cell_at(cell));
      paths.pop_back();
      return;
    }
    if (!puzzle->fill || std::ranges::count(is_used.values(), 0) == 0) solutions.insert(paths);
  }

  void step_to(Cell cell) {
    is_used[cell] = 1;
    paths.back().push_back(cell);
    if (paths.back().size() == 1 || puzzle->clues[cell] == kNoClue) {
      for (const Cell next : around(cell)) {
        if (is_used.contains(next) && is_used[next] == 0) step_to(next);
      }
    } else if (is_allowed(*puzzle, paths.back())) {
      start_a_path();
    }
    paths.back().pop_back();
    is_used[cell] = 0;
  }

  const PathPuzzle* puzzle;
  Rectangle<char> is_used;
  Paths paths;
  std::set<Paths> solutions;
};

}  // namespace

std::set<Paths> naive_solutions(const PathPuzzle& puzzle) {
  NaiveSolver solver{&puzzle, {puzzle.clues.rows(), puzzle.clues.columns()}};
  solver.start_a_path();
  return std::move(solver.solutions);
}

PathPuzzle RandomBoards::board(Genre genre, int rows, int columns, int most_pairs) {
  PathPuzzle puzzle(genre, rows, columns);
  if (genre == Genre::kWataridori) draw_regions(puzzle.regions);
  Rectangle<char> is_used(rows, columns);
  for (int pairs = 0, tries = 0; pairs < most_pairs && tries < rows * columns; ++tries) {
    const Path path = walk(is_used, 1 + below(4 * rows * columns));
    if (path.size() < 2) continue;
    ++pairs;
    for (const Cell end : {path.front(), path.back()}) {
      const int number = number_for(puzzle, path) + (below(24) == 0 ? 1 : 0);
      const Clue circle = below(3) == 0 ? kBlankCircle : number;
      puzzle.clues[end] = genre == Genre::kNumberlink ? pairs : circle;
    }
  }
  if (below(3) == 0) {
    Clue& one = puzzle.clues[below(rows * columns)];
    std::swap(one, puzzle.clues[below(rows * columns)]);
  }
  return puzzle;
}

Cell RandomBoards::neighbour(Cell cell) {
  return around(cell)[below(4)];
}

void RandomBoards::draw_regions(Rectangle<Region>& regions) {
  for (int cell = 0; cell < regions.area(); ++cell) regions[cell] = cell;
  for (int merges = below(2 * regions.area()); merges > 0; --merges) {
    const Cell cell = regions.cell_at(below(regions.area()));
    const Cell other = neighbour(cell);
    if (regions.contains(other))
      std::ranges::replace(regions.values(), Region{regions[other]}, Region{regions[cell]});
  }
}

Path RandomBoards::walk(Rectangle<char>& is_used, int steps) {
  Path path = {is_used.cell_at(below(is_used.area()))};
  if (is_used[path[0]] != 0) return {};
  for (; steps > 0; --steps) {
    const Cell next = neighbour(path.back());
    if (!is_used.contains(next) || is_used[next] != 0) continue;
    is_used[path.back()] = is_used[next] = 1;
    path.push_back(next);
  }
  return path;
}

std::string json_of(const PathPuzzle& puzzle) {
  std::string json;
  formats::write_json(PathDocument{puzzle}, json);
  return json;
}

PathPuzzle corner_to_corner(int side) {
  PathPuzzle puzzle(Genre::kNumberlink, side, side);
  puzzle.clues[0] = puzzle.clues[(side * side) - 1] = 1;
  return puzzle;
}

}  // namespace gridsmith::testing

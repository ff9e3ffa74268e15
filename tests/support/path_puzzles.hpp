// A naive solver for path puzzles, and seeded random boards to hold the engines against it.
#pragma once

#include <cstdint>
#include <random>
#include <set>
#include <string>

#include "gridsmith/paths.hpp"

namespace gridsmith::testing {

/// Walks every path from the first clue that has none, and deduces nothing. It shares no code with
/// the engines or the checker. Paths start at their earlier end, and come in the order of those.
std::set<Paths> naive_solutions(const PathPuzzle& puzzle);

class RandomBoards {
 public:
  explicit RandomBoards(std::uint32_t seed) : random_(seed) {}

  int below(int bound) { return static_cast<int>(random_() % bound); }

  /// Its clues come from random walks, and some are then changed, so that boards come with no, one
  /// and many solutions.
  PathPuzzle board(Genre genre, int rows, int columns, int most_pairs);

 private:
  Cell neighbour(Cell cell);
  void draw_regions(Rectangle<Region>& regions);
  Path walk(Rectangle<char>& is_used, int steps);

  std::mt19937 random_;
};

std::string json_of(const PathPuzzle& puzzle);

/// An empty square with one pair in opposite corners.
PathPuzzle corner_to_corner(int side);

}  // namespace gridsmith::testing

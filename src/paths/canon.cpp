#include "paths/canon.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/motions.hpp"
#include "paths/model.hpp"

namespace gridsmith::paths {
namespace {

/// With labels and regions numbered as reading meets them.
PathPuzzle form_of(PathPuzzle puzzle, Motion motion) {
  puzzle.clues = moved(puzzle.clues, motion);
  if (puzzle.genre == Genre::kWataridori) puzzle.regions = pieces_of(moved(puzzle.regions, motion));
  if (puzzle.genre != Genre::kNumberlink) return puzzle;
  std::unordered_map<Clue, Clue> labels;
  for (Clue& clue : puzzle.clues.values()) {
    if (clue != kNoClue) clue = labels.try_emplace(clue, labels.size() + 1).first->second;
  }
  return puzzle;
}

/// A board that is wider than tall comes first.
bool comes_before(const PathPuzzle& one, const PathPuzzle& other) {
  if (one.clues.rows() != other.clues.rows()) return one.clues.rows() < other.clues.rows();
  if (one.clues != other.clues)
    return std::ranges::lexicographical_compare(one.clues.values(), other.clues.values());
  return std::ranges::lexicographical_compare(one.regions.values(), other.regions.values());
}

}  // namespace

LeastForm least_form(const PathPuzzle& puzzle) {
  LeastForm least;
  for (const Motion motion : motions_of(Symmetry::kFull)) {
    PathPuzzle form = form_of(puzzle, motion);
    if (least.automorphisms == 0 || comes_before(form, least.puzzle)) {
      least = {std::move(form), motion, 1};
    } else if (form == least.puzzle) {
      ++least.automorphisms;
    }
  }
  return least;
}

Paths moved(Paths paths, Motion motion, const Rectangle<Clue>& board) {
  for (Path& path : paths) {
    for (Cell& cell : path) cell = gridsmith::moved(cell, motion, board.rows(), board.columns());
  }
  return paths;
}

Canonical<PathDocument> canonical(PathDocument document) {
  LeastForm least = least_form(document.puzzle);
  if (document.solution)
    document.solution = moved(*document.solution, least.motion, document.puzzle.clues);
  document.puzzle = std::move(least.puzzle);
  document.symbols.clear();
  return {std::move(document), least.automorphisms};
}

}  // namespace gridsmith::paths

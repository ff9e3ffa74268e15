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

Canonical<PathDocument> canonical(PathDocument document) {
  PathPuzzle least;
  Motion best = Motion::kStay;
  int automorphisms = 0;
  for (const Motion motion : motions_of(Symmetry::kFull)) {
    PathPuzzle form = form_of(document.puzzle, motion);
    if (automorphisms == 0 || comes_before(form, least)) {
      least = std::move(form);
      best = motion;
      automorphisms = 1;
    } else if (form == least) {
      ++automorphisms;
    }
  }
  if (document.solution) {
    for (Path& path : *document.solution) {
      for (Cell& cell : path)
        cell = moved(cell, best, document.puzzle.clues.rows(), document.puzzle.clues.columns());
    }
  }
  document.puzzle = std::move(least);
  document.symbols.clear();
  return {std::move(document), automorphisms};
}

}  // namespace gridsmith::paths

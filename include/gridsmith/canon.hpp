// One form for each class of equivalent puzzles. All throw `InvalidPuzzle` for what describes none.
//
// A classic 9×9 is equivalent to what any of its 3,359,232 rearrangements of cells and any
// relabelling make of it. For other puzzles the rearrangements are the turns and reflections.
#pragma once

#include <string>
#include <unordered_set>

#include "gridsmith/document.hpp"
#include "gridsmith/error.hpp"
#include "gridsmith/paths.hpp"

namespace gridsmith {

template <typename AnyGenre>
struct Canonical {
  /// Its stated solution is carried over, and a player's state is not.
  AnyGenre document;
  /// How many of the rearrangements give the puzzle back, up to a relabelling.
  int automorphisms = 1;
};

Canonical<Document> canonical(const Document& document);
Canonical<PathDocument> canonical(const PathDocument& document);

/// Equal for two puzzles exactly if they are equivalent.
std::string class_key(const Sudoku& puzzle);
std::string class_key(const PathPuzzle& puzzle);

using ClassKeys = std::unordered_set<std::string>;

}  // namespace gridsmith

// For editors, whose board is often no puzzle yet: a region is half painted, or a clue has no
// partner.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/paths.hpp"
#include "gridsmith/picture.hpp"
#include "gridsmith/symmetry.hpp"

namespace gridsmith {

struct Draft {
  int rows = 0;
  int columns = 0;
  /// The bare board from the origin, with the player's `state` and any `meta.step`.
  Figure figure;
  /// By cell, even where they are only implied. Empty if it has none.
  std::vector<Region> regions;
  /// A short name for its rules, and each of them in words.
  std::string kind;
  std::vector<std::string> rules;
  /// Why it is no puzzle yet; empty if it is one.
  std::string problem;
};

/// From a puzzle document as JSON. Throws `InvalidPuzzle` only if it cannot even be drawn.
Draft draw_draft(std::string_view document, bool with_solution = false);

/// For each motion of the symmetry, the first of which moves nothing, where each cell goes. Cells
/// are by their places in reading order. Throws `Error` if it turns a board that is not square.
std::vector<std::vector<int>> images_under(Symmetry symmetry, int rows, int columns);

/// The keys of `meta` that gridsmith writes, and that an edit makes stale.
std::vector<std::string> learned_keys();

}  // namespace gridsmith

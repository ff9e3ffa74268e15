#pragma once

#include "core/motions.hpp"
#include "gridsmith/canon.hpp"

namespace gridsmith::paths {

struct LeastForm {
  PathPuzzle puzzle;
  /// One that leads there.
  Motion motion = Motion::kStay;
  int automorphisms = 0;
};

/// For a valid puzzle.
LeastForm least_form(const PathPuzzle& puzzle);

Paths moved(Paths paths, Motion motion, const Rectangle<Clue>& board);

/// For a valid document. Only its puzzle, its solution and its symbols change.
Canonical<PathDocument> canonical(PathDocument document);

}  // namespace gridsmith::paths

// Ruangwises's reduction from Numberlink to Wataridori. docs/reduction.md has the proof and
// pictures.
#pragma once

#include <optional>
#include <vector>

#include "gridsmith/paths.hpp"

namespace gridsmith::paths {

/// In rising order, so that the label at place i has the rank i + 1.
std::vector<Clue> labels_of(const PathPuzzle& numberlink);

/// Throws `InvalidPuzzle` if the theorem does not cover its rules, or the image would be too large.
PathPuzzle image_of(const PathPuzzle& numberlink);

/// The paths must solve the Numberlink.
Paths carried_forward(const PathPuzzle& numberlink, const Paths& solution);

/// With ranks for labels. Nothing unless the Wataridori is its image.
std::optional<PathPuzzle> preimage_of(const PathPuzzle& wataridori);

/// The paths must solve the image of this Numberlink.
Paths carried_back(const PathPuzzle& numberlink, const Paths& solution);

}  // namespace gridsmith::paths

// Cuts a square of side n into n regions of n cells, at sizes where exact cover has too many
// pieces.
//
// Regions grow from random seeds until they fill the square. Then cells on their borders change
// hands at random, the more readily if that evens out the sizes or shortens the borders, until all
// are equal. No step splits a region or gives it a hole, and each is made at all its images.
#pragma once

#include <optional>
#include <vector>

#include "core/effort.hpp"
#include "tiling/tiler.hpp"

namespace gridsmith::tiling {

class Annealer {
 public:
  /// Throws `Error` if no such regions can have the symmetry.
  Annealer(int side, Symmetry symmetry);

  /// Nothing if the regions got stuck.
  std::optional<Tiling> draw(Effort& effort) const;

 private:
  int side_;
  /// By motion and cell, in a square with a margin of one cell.
  std::vector<std::vector<int>> images_;
  std::vector<int> cells_;
  /// The cells that are one of their own images.
  std::vector<int> axes_;
};

}  // namespace gridsmith::tiling

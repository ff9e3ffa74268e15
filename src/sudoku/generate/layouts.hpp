#pragma once

#include <optional>

#include "core/effort.hpp"
#include "gridsmith/generate.hpp"
#include "tiling/annealer.hpp"
#include "tiling/tiler.hpp"

namespace gridsmith::sudoku {

tiling::Rules cage_rules_of(const GenerateOptions& options);
tiling::Rules region_rules_of(const GenerateOptions& options);

/// Draws the regions and cages that a request leaves open. One object serves all threads.
class Layouts {
 public:
  /// The options must have been settled.
  Layouts(const GenerateOptions& options, const Random& random);

  /// Both leave the layout alone if they have nothing to draw, and return false if they fail.
  bool draw_regions(Sudoku& layout, Effort& effort) const;
  bool draw_cages(Sudoku& layout, Effort& effort) const;

 private:
  std::optional<tiling::Tiler> region_tiler_;
  std::optional<tiling::Annealer> region_annealer_;
  std::optional<tiling::Tiler> cage_tiler_;
};

}  // namespace gridsmith::sudoku

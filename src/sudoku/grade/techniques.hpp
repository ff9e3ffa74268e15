// Each offers the desk all its deductions of one rung of the ladder.
#pragma once

#include <string_view>

#include "sudoku/grade/desk.hpp"

namespace gridsmith::sudoku::grade {

/// One technique at one size.
struct Rung {
  /// What it asks of the puzzle, and who uses it.
  enum Use : std::uint8_t {
    kAnywhere = 0,
    kSums = 1,
    kJigsaw = 2,
    /// Sudoku Explainer has no such pattern and rates it as a chain, so only steps use it.
    kStepsOnly = 4,
    /// One use can spoil another, so they are taken one by one.
    kFragile = 8,
    /// Each search is so dear that steps take all that it finds.
    kDear = 16,
  };

  /// Its techniques, split by spaces. Most have one.
  std::string_view name;
  /// The least that it gives.
  Rating rating;
  void (*find)(Desk&, const Rung&);
  int size = 0;
  unsigned use = kAnywhere;
  /// From this level on, other rungs do all that it does.
  Rating needless_from = kNoBound;
};

using Technique = void(Desk& desk, const Rung& rung);

Technique full_house, hidden_single_in_regions, hidden_single_in_lines, naked_single;
Technique pointing, claiming, direct_pointing, direct_claiming;
Technique naked_subset, hidden_subset, direct_hidden_subset;
Technique fish, finned_fish;
Technique xy_wing, w_wing;
Technique two_strong_links, empty_rectangle, simple_colouring;
Technique unique_loop, bivalue_grave;
Technique aligned_exclusion, als_xz, als_xy_wing;
Technique cage_remainder, cage_combination, cage_against_houses, innies_and_outies, cage_splitting;
Technique leftovers;
Technique simple_chain, nishio, forcing_chain, forcing_net, exhaustive_search;

}  // namespace gridsmith::sudoku::grade

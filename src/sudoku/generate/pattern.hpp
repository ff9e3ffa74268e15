#pragma once

#include "sudoku/generate/candidate.hpp"
#include "sudoku/generate/finder.hpp"

namespace gridsmith::sudoku {

/// Looks for digits that make a unique puzzle with clues in just the pattern's cells. Few grids
/// have one, so it starts from `filling` and changes one clue at a time, towards fewer solutions.
Candidate fit_pattern(const Grid& pattern, const Grid& filling, Sudoku rules, Finder& finder,
                      Effort& effort);

}  // namespace gridsmith::sudoku

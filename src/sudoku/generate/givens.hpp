#pragma once

#include "sudoku/generate/digger.hpp"
#include "sudoku/generate/finder.hpp"

namespace gridsmith::sudoku {

/// Runs a digger to its end for any size and variant. A clue stays if the budget cannot decide it.
Candidate dig_generally(Digger digger, Sudoku rules, Finder& finder, Effort& effort);

}  // namespace gridsmith::sudoku

#pragma once

#include "core/effort.hpp"
#include "sudoku/generate/candidate.hpp"

namespace gridsmith::sudoku {

/// Fills a layout whose cages have no sums, and gives them sums that only that filling has.
/// A template gets a far larger budget than a layout that is easy to replace.
Candidate make_killer(Sudoku layout, bool is_template, Effort& effort);

}  // namespace gridsmith::sudoku

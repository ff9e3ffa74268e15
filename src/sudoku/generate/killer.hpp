#pragma once

#include "core/effort.hpp"
#include "sudoku/generate/candidate.hpp"

namespace gridsmith::sudoku {

/// Fills a layout whose cages have no sums, and gives them sums that only that filling has.
/// A template gets a far larger budget than a layout that is easy to replace.
/// With `is_gentle`, all the sums lean high or low, and a drawn layout is not proved unique:
/// solving it by easy techniques is to do that.
Candidate make_killer(Sudoku layout, bool is_template, bool is_gentle, Effort& effort);

}  // namespace gridsmith::sudoku

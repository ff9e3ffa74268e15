#pragma once

#include "gridsmith/generate.hpp"

namespace gridsmith::sudoku {

/// The options with the size and cage sizes filled in. Its templates must have been selected.
/// Throws `Error` for options that clash, or that no puzzle can meet.
GenerateOptions settled(GenerateOptions options);

bool draws_regions(const GenerateOptions& options);
bool draws_cages(const GenerateOptions& options);

}  // namespace gridsmith::sudoku

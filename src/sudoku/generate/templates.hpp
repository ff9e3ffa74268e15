#pragma once

#include <string>
#include <vector>

#include "gridsmith/generate.hpp"

namespace gridsmith::sudoku {

/// Keeps the templates that suit the request, bare of givens and sums, and settles the size if it
/// is open. Returns what it left out and why. Throws `Error` if none is left.
std::vector<std::string> select_templates(GenerateOptions& options);

}  // namespace gridsmith::sudoku

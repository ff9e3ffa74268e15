#pragma once

#include "core/candidate.hpp"
#include "gridsmith/sudoku.hpp"

namespace gridsmith::sudoku {

using Candidate = CandidateOf<Sudoku, Grid>;

}  // namespace gridsmith::sudoku

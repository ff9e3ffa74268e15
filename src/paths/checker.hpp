// The rules that all path puzzles share, as printed. This shares no code with the solvers.
#pragma once

#include <vector>

#include "gridsmith/paths.hpp"

namespace gridsmith::paths {

/// Empty exactly if the paths, whose cells must lie on the board, solve the puzzle. It gives a
/// hundred at most.
std::vector<Fault> faults_in_solution(const PathPuzzle& puzzle, const Paths& paths);

}  // namespace gridsmith::paths

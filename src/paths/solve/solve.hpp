// Solving, listing and counting for one valid path puzzle.
#pragma once

#include <cstdint>
#include <functional>

#include "core/limits.hpp"
#include "paths/lines.hpp"

namespace gridsmith::paths {

using Solved = SolveResultOf<Lines>;

/// With `first`, stops at one solution.
Solved solve(const PathPuzzle& puzzle, bool first, const Limits& limits);

/// Shows `visit` every solution until it returns false. False if a limit came first.
bool list_solutions(const PathPuzzle& puzzle, const std::function<bool(const Lines&)>& visit,
                    const Limits& limits);

/// Up to `limit`, which may be `kUnlimited`.
CountResult count(const PathPuzzle& puzzle, std::uint64_t limit, const Limits& limits);

}  // namespace gridsmith::paths

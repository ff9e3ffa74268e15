#pragma once

#include <cstdint>
#include <string>

#include "core/limits.hpp"
#include "core/search.hpp"
#include "gridsmith/paths.hpp"

namespace gridsmith::paths {

struct FrontierCount {
  /// `kPaused` if it would take more frontiers or memory than it may.
  Halt halt;
  /// In decimal, if it finished.
  std::string count;
};

/// Counts the solutions of a valid puzzle whose paths may touch themselves, cell by cell along its
/// longer side. It keeps each way that lines can cross the frontier once, with a number of ways.
FrontierCount count_by_frontier(const PathPuzzle& puzzle, std::uint64_t frontier_budget,
                                const Limits& limits);

}  // namespace gridsmith::paths

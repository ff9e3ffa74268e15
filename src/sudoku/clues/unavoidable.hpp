// An unavoidable set is a set of cells whose digits can be rearranged into another solution. Clues
// make a proper puzzle exactly when they hit every one.
#pragma once

#include <cstdint>
#include <vector>

#include "core/limits.hpp"
#include "sudoku/clues/target.hpp"

namespace gridsmith::sudoku {

/// All the minimal ones of up to `most_cells` among the target's cells, smallest first. Throws
/// `LimitReached`.
std::vector<CellSet> unavoidable_sets(const Target& target, int most_cells, const Limits& limits);

/// The same up to the first size that takes more than `node_budget` nodes.
std::vector<CellSet> small_unavoidable_sets(const Target& target, std::uint64_t node_budget,
                                            const Limits& limits);

}  // namespace gridsmith::sudoku

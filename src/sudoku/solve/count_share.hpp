#pragma once

#include <cstdint>

#include "core/limits.hpp"
#include "gridsmith/shard.hpp"
#include "gridsmith/verbs.hpp"

namespace gridsmith::sudoku {

/// Like `count`, for the solutions in one shard's part of the search. The parts add up to the
/// whole.
CountResult count_share(const Sudoku& puzzle, Shard shard, std::uint64_t limit, int threads,
                        const Limits& limits);

}  // namespace gridsmith::sudoku

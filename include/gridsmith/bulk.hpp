// Many classic 9×9 puzzles in memory, 512 at a time on each thread. The answers are those that
// `solve` and `count` give for each alone. A cell that is no digit throws `InvalidPuzzle`, whose
// line is the puzzle's place from 0, and a span of the wrong length throws `Error`.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

#include "gridsmith/error.hpp"
#include "gridsmith/verbs.hpp"

namespace gridsmith {

/// Either 81 digits for each puzzle, one after another, with 0 for an empty cell; or a line of 81
/// characters for each, with any of `.0_*-` for an empty cell.
using ClassicPuzzles = std::variant<std::span<const Digit>, std::span<const std::string_view>>;

/// Gives each puzzle a status, and 81 digits in `solutions`: its first solution, or zeros.
void solve_many(ClassicPuzzles puzzles, std::span<Status> statuses, std::span<Digit> solutions,
                bool first = false, const Resources& resources = {});

/// Gives each puzzle a status and its number of solutions, up to `limit`.
void count_many(ClassicPuzzles puzzles, std::span<Status> statuses, std::span<std::uint64_t> counts,
                std::uint64_t limit, const Resources& resources = {});

}  // namespace gridsmith

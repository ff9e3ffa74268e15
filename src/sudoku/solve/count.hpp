#pragma once

#include <cstdint>
#include <optional>

#include "core/counting.hpp"
#include "core/limits.hpp"
#include "gridsmith/verbs.hpp"
#include "sudoku/solve/bulk/solver.hpp"
#include "sudoku/solve/explore.hpp"

namespace gridsmith::sudoku {

/// Counts the solutions of a valid puzzle, up to `limit`, which may be `kUnlimited`. The threads
/// are those of the current arena.
CountResult count(const Sudoku& puzzle, std::uint64_t limit, int threads, const Limits& limits);

/// Whether it is classic, with givens that differ and lie in one house. `count` then needs no
/// search.
bool has_counting_formula(const Sudoku& puzzle);

/// `count` without the bulk solver, and with a choice of strategy.
CountResult count_generally(const Sudoku& puzzle, std::uint64_t limit, Strategy strategy,
                            const Limits& limits);

/// The bulk solver takes the short counts of a batch of classic puzzles. A long one does better
/// with `count`, which has threads and knows interchangeable digits.
bulk::Goal counting_goal(std::uint64_t limit);

/// Nothing if the count turned out to be a long one.
std::optional<CountResult> count_of(const bulk::Answer& answer, std::uint64_t limit);

}  // namespace gridsmith::sudoku

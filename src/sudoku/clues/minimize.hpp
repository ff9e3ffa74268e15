#pragma once

#include <span>
#include <vector>

#include "core/limits.hpp"
#include "gridsmith/clues.hpp"

namespace gridsmith::sudoku {

/// Throws `InvalidPuzzle` unless the pattern of the givens has the symmetry.
void require_symmetry(const Grid& givens, Symmetry symmetry);

// These take valid puzzles with one solution, whose givens have the symmetry.

Minimized minimize(const Sudoku& puzzle, const Grid& solution, const MinimizeOptions& options,
                   const Limits& limits);

/// The same for the givens of many classic puzzles, in place. It runs to its end.
void minimize_classics(std::span<Grid> puzzles, const MinimizeOptions& options);

/// Throws `LimitReached`.
std::vector<Cell> redundant_clues(const Sudoku& puzzle, const Grid& solution, Symmetry symmetry,
                                  const Limits& limits);

}  // namespace gridsmith::sudoku

// Classic 9×9 puzzles, many at a time. All the candidates put their next question to the bulk
// solver together, so each answer costs what a puzzle costs in a bulk run.
#pragma once

#include <span>
#include <vector>

#include "core/effort.hpp"
#include "sudoku/generate/digger.hpp"

namespace gridsmith::sudoku {

/// Drives diggers of classic puzzles to their ends, side by side.
void dig_in_bulk(std::span<Digger> diggers);

/// One candidate for each effort.
std::vector<Candidate> dig_classics(std::span<Effort> efforts, std::span<const Orbit> orbits,
                                    std::optional<Range> clues);

}  // namespace gridsmith::sudoku

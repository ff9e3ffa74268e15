#pragma once

#include <span>

#include "core/motions.hpp"
#include "gridsmith/generate.hpp"
#include "sudoku/generate/candidate.hpp"

namespace gridsmith::sudoku {

/// Throws `Error` if no puzzle of the request can have its grade or need its technique.
void require_reachable_grade(const GenerateOptions& options);

/// Changes a candidate until it has the grade and needs the technique that the settled options ask
/// for, or else empties it. What it returns is unique, with the same solution.
void steer(Candidate& candidate, const GenerateOptions& options, std::span<const Orbit> orbits,
           Effort& effort);

}  // namespace gridsmith::sudoku

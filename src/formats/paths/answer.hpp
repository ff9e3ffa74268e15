// Answers in the formats that store lines rather than paths.
#pragma once

#include "gridsmith/paths.hpp"
#include "paths/lines.hpp"

namespace gridsmith::formats {

/// Lines that reach every clue and never branch become the stated solution. Any others are a
/// player's progress, and go to `state.lines` as pairs of cells.
void take_answer(const paths::Lines& lines, PathDocument& document);

/// Of the stated solution, if there is one. Throws `InvalidPuzzle` if they would not read back as
/// it.
paths::Lines answer_of(const PathDocument& document);

}  // namespace gridsmith::formats

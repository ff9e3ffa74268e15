// A player's `state`. Readers throw `InvalidPuzzle`, and writers keep the keys that are not ours.
#pragma once

#include "paths/grade/grade.hpp"
#include "sudoku/grade/hints.hpp"

namespace gridsmith::formats {

sudoku::grade::Pencilling read_state(const Document& document);
paths::Drawing read_state(const PathDocument& document);

void write_state(const sudoku::grade::Pencilling& state, Document& document);
void write_state(const paths::Drawing& state, PathDocument& document);

}  // namespace gridsmith::formats

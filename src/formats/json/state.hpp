// A player's `state`. Readers throw `InvalidPuzzle`, and writers keep the keys that are not ours.
#pragma once

#include "paths/grade/grade.hpp"
#include "sudoku/grade/hints.hpp"

namespace gridsmith::formats {

sudoku::grade::Pencilling read_state(const Document& document);
paths::Drawing read_state(const PathDocument& document);

/// For the readers of other programs' games in progress.
void add_marks(sudoku::grade::Pencilling& state, int cell, sudoku::DigitSet digits);
/// Writes it unless it is blank.
void keep_state(const sudoku::grade::Pencilling& state, Document& document);

void write_state(const sudoku::grade::Pencilling& state, Document& document);
void write_state(const paths::Drawing& state, PathDocument& document);

}  // namespace gridsmith::formats

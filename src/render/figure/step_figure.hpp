// What a document that shows a step adds to its picture: the player's state, the cells that the
// step rests on, what it places in green and rules out in red, and its text. These throw
// `InvalidPuzzle` for a state that is not well formed.
#pragma once

#include "gridsmith/grade.hpp"
#include "render/figure/page.hpp"
#include "sudoku/solve/general/digit_set.hpp"

namespace gridsmith::render {

/// Before the board's lines are drawn.
template <typename Move>
void tint_cells(const StepOf<Move>& step, Page& page) {
  for (const Cell cell : step.cells) page.shade(cell, 0.3, kYellow);
}

void draw_candidates(const Square<sudoku::DigitSet>& marks, const Document& document, Page& page);
void draw_state(const PathDocument& document, Page& page);

void draw_step(const Step& step, const Document& document, Page& page);
void draw_step(const PathStep& step, Page& page);

}  // namespace gridsmith::render

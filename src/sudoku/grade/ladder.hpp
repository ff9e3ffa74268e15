// Solves a unique puzzle by trying the techniques from the easiest up, and starting again after
// each success. All of these throw `LimitReached`.
#pragma once

#include <span>
#include <vector>

#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {

std::span<const Rung> ladder();

/// Goes on as Sudoku Explainer would, and returns the rating of the hardest step. It stops short,
/// with the board unsolved, where it would need more than `most`.
Rating climb(Desk& desk, Rating most = kNoBound);

/// Takes the easiest next step of an unsolved board, and returns its rating. With
/// `may_take_several`, a very dear search gives all the steps that it finds.
Rating take_step(Desk& desk, std::vector<Step>& steps, bool may_take_several);

/// The same with no words, and no rung past `last`. Returns the rung that helped, or null.
const Rung* take_step_up_to(const Rung& last, Desk& desk);

/// The last that can give this technique, or null.
const Rung* rung_of(std::string_view technique);

}  // namespace gridsmith::sudoku::grade

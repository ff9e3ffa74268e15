// These take a valid document and its only solution, and throw `LimitReached`.
#pragma once

#include <optional>
#include <vector>

#include "core/limits.hpp"
#include "gridsmith/grade.hpp"
#include "sudoku/grade/board.hpp"

namespace gridsmith::sudoku::grade {

/// What a player has written.
struct Pencilling {
  Grid entries;
  /// Nothing if they keep no marks. A cell with none may have any digit.
  std::optional<Square<DigitSet>> candidates;
};

inline constexpr std::string_view kWrongEntry = "wrong-entry";
inline constexpr std::string_view kMissingCandidate = "missing-candidate";

/// The givens and the entries, and the marks that those leave.
Board board_of(const Layout& layout, const Grid& givens, const Pencilling& state);

std::vector<Step> steps_through(const Document& document, const Grid& solution,
                                const Limits& limits);

/// All of the result but its status.
GradeResult hint_for(const Document& document, const Grid& solution, const Pencilling& state,
                     const Limits& limits);

void apply(const Step& step, const Sudoku& puzzle, Pencilling& state);

}  // namespace gridsmith::sudoku::grade

// The files of puzz.link, whose program is pzprjs.
#pragma once

#include <string>
#include <string_view>

#include "gridsmith/paths.hpp"
#include "paths/lines.hpp"

namespace gridsmith::formats {

PathDocument read_pzprv3(std::string_view text);
void write_pzprv3(const PathDocument& document, std::string& out);

// What they share with its links.

/// An empty board under the rules that pzprjs gives this genre. Throws `InvalidPuzzle`.
PathPuzzle pzpr_board(std::string_view genre, std::string_view rows, std::string_view columns);

/// Throws `InvalidPuzzle` if pzprjs has no genre with the puzzle's rules and numbers.
std::string_view pzpr_genre_of(const PathPuzzle& puzzle);

/// `walls` has a line across each wall. Throws `InvalidPuzzle` for one that parts nothing.
Rectangle<Region> regions_within(const paths::Lines& walls);
paths::Lines walls_of(const Rectangle<Region>& regions);

/// Gives a Numberlink's question marks a label of their own, and an Arukone its letters.
void settle_pzpr_labels(PathDocument& document, std::string_view genre);

inline constexpr std::string_view kArukoneLetters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Visits each cell that has a neighbour on this side, in the order of both formats.
template <typename Visit>
void for_each_inner_side(int rows, int columns, paths::Side side, Visit visit) {
  for (int row = 0; row < rows - (side == paths::kDown ? 1 : 0); ++row) {
    for (int column = 0; column < columns - (side == paths::kRight ? 1 : 0); ++column)
      visit(Cell{row, column});
  }
}

}  // namespace gridsmith::formats

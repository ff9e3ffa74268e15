// From the characters or numbers in cells to digits, and back.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gridsmith/sudoku.hpp"

namespace gridsmith::formats {

/// These mark an empty cell, and so does `0` unless it is one of the symbols.
inline constexpr std::string_view kBlanks = "._*-";

/// Empty, or made of blank marks only.
bool is_blank(std::string_view cell);

/// The cells of a square in reading order, as written.
struct WrittenGrid {
  int size = 0;
  std::span<const std::string_view> cells;
  /// Each cell is set apart, so it may be a number of two digits.
  bool spaced = false;
  /// For messages: the line of each row. Empty if all are on line 0.
  std::span<const int> row_lines;
};

/// `symbols` has a character for each digit. If it is empty it is worked out, and stays empty for
/// plain numbers. Throws `InvalidPuzzle`.
Grid read_cells(const WrittenGrid& written, std::string& symbols);

/// Throws `InvalidPuzzle` unless these are different characters that no format gives a meaning.
void require_usable_symbols(std::string_view symbols);

/// Throws `InvalidPuzzle` unless there are none, or one for each digit.
void require_symbol_count(std::string_view symbols, int size);

/// A digit in the puzzle's symbols or else as a number; `.` for an empty cell.
std::string spell(Digit digit, std::string_view symbols);

/// A character for each cell. Throws `InvalidPuzzle` if that would not read back.
std::string spell_compactly(const Grid& grid, std::string_view symbols);

}  // namespace gridsmith::formats

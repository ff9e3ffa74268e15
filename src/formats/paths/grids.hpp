// Rectangles of words, and the Numberlink grids that other programs keep as plain text.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/typed/text_cages.hpp"
#include "gridsmith/paths.hpp"

namespace gridsmith::formats {

struct Size {
  int rows = 0;
  int columns = 0;
};

/// The cells of a row: a spreadsheet's fields, or words, or else with `is_spaced` false characters.
std::vector<std::string_view> cells_of_row(std::string_view row, bool is_spaced);

struct WordGrid {
  /// Throws `InvalidPuzzle`, which calls it `what`, unless the rows make a rectangle of this size,
  /// or of any if there is none.
  WordGrid(const TextLines& rows, std::optional<Size> size, std::string_view what);

  Rectangle<std::string_view> words;
  /// By row.
  std::vector<int> lines;
};

/// Fills in a Numberlink's clues and, unless it has some or the labels are numbers, its symbols.
void read_labels(const WordGrid& grid, PathDocument& document);

/// The two numbers that are all of a line such as `5 7`.
std::optional<Size> size_line(std::string_view line);

/// Programs differ in which of the two is the height, so the first row settles that. Nothing if it
/// fits neither.
std::optional<Size> size_fitting(Size numbers, std::string_view first_row);

/// Whether most labels of these rows occur just twice.
bool has_mostly_pairs(std::span<const std::string_view> rows);

/// A grid with or without a line for its size, as janko.at, Thomas Ahle's solver and others have.
PathDocument read_numberlink_grid(std::string_view text);

/// A letter for each end and any other character for an empty cell. The paths must fill it.
PathDocument read_flow_grid(std::string_view text);

/// Throws `InvalidPuzzle` unless each label has a symbol that the text format can write, or none
/// has.
void require_usable_labels(const PathDocument& document);

}  // namespace gridsmith::formats

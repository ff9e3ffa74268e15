// Where a puzzle that takes several lines ends. Each function looks ahead from the next line and
// consumes nothing, so it can simply run again when more input has come.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/input/line_reader.hpp"
#include "formats/input/record.hpp"

namespace gridsmith::formats {

struct Extent {
  /// Whole lines, and then bytes of the next one.
  std::size_t lines = 1;
  std::size_t bytes = 0;
};

bool opens_json(std::string_view line);

/// Whether the line alone shows that a puzzle begins there, and in what format.
bool opens_marked_puzzle(std::string_view line);

/// Blank, a comment, or only the empty fields of a spreadsheet.
bool is_empty_row(std::string_view line);

/// The first line from `ahead` on that is not blank, or the place just past the input.
std::size_t skip_blank_lines(LineReader& reader, std::size_t ahead);

/// For a line that opens a JSON object. If it is broken, it ends where the next puzzle begins.
Extent json_extent(LineReader& reader);

/// For text that opens a JSON object: how far it is to another on the same line, or 0.
std::size_t distance_to_next_object(std::string_view text);

/// For a genre line or a heading of the text format.
std::size_t text_extent(LineReader& reader, std::string_view symbols);

struct GridExtent {
  std::size_t lines = 0;
  int width = 0;
  int rows = 0;
  /// Rows that are surely rows, as they have more than dashes or empty fields.
  int sure_rows = 0;
};

/// For a row of a bare grid, `ahead` lines on. The grid may turn out to be short of rows.
GridExtent grid_extent(LineReader& reader, std::size_t ahead, std::string_view symbols);

}  // namespace gridsmith::formats

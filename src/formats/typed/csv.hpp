// A table of plain puzzles under a header that names its columns.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/input/record.hpp"
#include "gridsmith/document.hpp"

namespace gridsmith::formats {

inline constexpr std::size_t kLongestCsvHeader = 4096;

struct CsvHeader {
  /// As it stood in the input.
  std::string line;
  char delimiter = ',';
  std::vector<std::string> columns;
  /// Places in `columns`, or -1. The other columns go to the document's `meta`.
  int puzzle = -1;
  int solution = -1;
  int name = -1;
  int author = -1;
  /// A column that seems to hold a rule, which must not pass for a note.
  int rule = -1;
};

/// Nothing unless one of the line's fields names a column of puzzles.
std::optional<CsvHeader> read_csv_header(std::string_view line);

/// Whether the text ends inside a quoted field.
bool ends_in_quotes(std::string_view text, char delimiter);

Document read_csv_row(std::string_view row, const CsvHeader& header, const ReadOptions& options);

/// For bulk input, with no allocation: the 81 cells of a row that is a valid classic puzzle. Null
/// if the row needs `read_csv_row`.
const char* classic_cells_of(std::string_view row, const CsvHeader& header);

inline constexpr std::string_view kCsvPuzzleHeader = "puzzle,solution,name\n";

void write_csv_row(const Document& document, std::string& out);

/// Users' text as a field that a spreadsheet will not take for a formula.
std::string csv_field(std::string_view text);

/// In quotes, with its own quotes doubled.
std::string quoted_field(std::string_view field);

}  // namespace gridsmith::formats

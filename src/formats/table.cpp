#include "formats/table.hpp"

#include <fmt/format.h>

#include <array>

#include "core/text.hpp"
#include "formats/cells.hpp"
#include "formats/csv.hpp"
#include "formats/grid.hpp"
#include "formats/json_reader.hpp"
#include "formats/json_writer.hpp"
#include "formats/line.hpp"
#include "formats/text_reader.hpp"
#include "formats/text_writer.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

constexpr std::array<NamedInputFormat, 8> kInputFormats = {{
    {"auto", InputFormat::kAuto},
    {"line", InputFormat::kLine},
    {"compact", InputFormat::kLine},
    {"grid", InputFormat::kGrid},
    {"csv", InputFormat::kCsv},
    {"text", InputFormat::kText},
    {"json", InputFormat::kJson},
    {"document", InputFormat::kJson},
}};

constexpr std::array<PuzzleFormat, 7> kPuzzleFormats = {{
    {"line", write_line, true, ""},
    {"json", write_json, true, ""},
    {"document", write_json, true, ""},
    {"text", write_text, true, ""},
    {"csv", write_csv_row, true, kCsvPuzzleHeader},
    {"grid", write_grid, false, ""},
    {"compact", write_compact, false, ""},
}};

Document parse(const Record& record, const CsvHeader* csv_header, const ReadOptions& options) {
  const bool has_nul = record.text.find('\0') != std::string_view::npos;
  switch (has_nul ? Syntax::kNotText : record.syntax) {
    case Syntax::kLine: return read_line(record.text, options);
    case Syntax::kGrid: return read_grid(record.text, options);
    case Syntax::kText: return read_text(record.text, options);
    case Syntax::kJson: return read_json(record.text);
    case Syntax::kCsvRow:
      if (csv_header != nullptr) return read_csv_row(record.text, *csv_header, options);
      throw InvalidPuzzle("expected a header with a column named 'puzzle'");
    case Syntax::kLinesOrGrid:
      throw InvalidPuzzle(fmt::format(
          "these may be {0} small puzzles or one {0}x{0} grid; give --from line or --from grid",
          small_puzzle_cells(lines_of(record.text).front())));
    case Syntax::kSmallOrShort:
      throw InvalidPuzzle(
          fmt::format("the line has {} cells, and a 9x9 puzzle has 81; if it is a smaller puzzle, "
                      "give --from line",
                      small_puzzle_cells(lines_of(record.text).front())));
    case Syntax::kTooLong:
      throw InvalidPuzzle(
          fmt::format("a puzzle may take {} MiB of text at most", kMaxRecordBytes >> 20));
    case Syntax::kNotText: break;
  }
  throw InvalidPuzzle(std::string(kNotUtf8));
}

}  // namespace

std::span<const NamedInputFormat> input_formats() {
  return kInputFormats;
}

std::span<const PuzzleFormat> puzzle_formats() {
  return kPuzzleFormats;
}

Document read_record(const Record& record, const CsvHeader* csv_header,
                     const ReadOptions& options) {
  Document document = parse(record, csv_header, options);
  sudoku::validate(document);
  require_usable_symbols(document.symbols);
  require_symbol_count(document.symbols, document.sudoku.size());
  return document;
}

}  // namespace gridsmith::formats

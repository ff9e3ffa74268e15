#include "formats/table.hpp"

#include <fmt/format.h>

#include <array>

#include "core/text.hpp"
#include "formats/codes/codes.hpp"
#include "formats/files/files.hpp"
#include "formats/json/reader.hpp"
#include "formats/json/writer.hpp"
#include "formats/paths/grids.hpp"
#include "formats/paths/json.hpp"
#include "formats/paths/pzpr.hpp"
#include "formats/paths/text.hpp"
#include "formats/typed/cells.hpp"
#include "formats/typed/csv.hpp"
#include "formats/typed/grid.hpp"
#include "formats/typed/line.hpp"
#include "formats/typed/text_reader.hpp"
#include "formats/typed/text_writer.hpp"
#include "gridsmith/error.hpp"
#include "paths/model.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

constexpr auto kInputFormats = std::to_array<NamedInputFormat>({
    {"auto", InputFormat::kAuto},
    {"line", InputFormat::kLine},
    {"compact", InputFormat::kLine},
    {"grid", InputFormat::kGrid},
    {"csv", InputFormat::kCsv},
    {"text", InputFormat::kText},
    {"json", InputFormat::kJson},
    {"document", InputFormat::kJson},
    {"3x3k", InputFormat::kCode},
    {"arrows", InputFormat::kCode},
    {"sumocue", InputFormat::kCode},
    {"solo", InputFormat::kCode},
    {"sudokuwiki", InputFormat::kCode},
    {"fpuzzles", InputFormat::kCode},
    {"sudokupad", InputFormat::kCode},
    {"puzzlink", InputFormat::kCode},
    {"sdk", InputFormat::kGrid},
    {"sdm", InputFormat::kLine},
    {"ss", InputFormat::kGrid},
    {"sdx", InputFormat::kAuto},
    {"opensudoku", InputFormat::kAuto},
    {"pzprv3", InputFormat::kPzprv3},
    {"numberlink", InputFormat::kNumberlink},
    {"janko", InputFormat::kNumberlink},
    {"ahle", InputFormat::kNumberlink},
    {"flow", InputFormat::kFlow},
});

constexpr auto kPuzzleFormats = std::to_array<PuzzleFormat>({
    {"line", write_line, write_json, true},
    {"json", write_json, write_json, true},
    {"document", write_json, write_json, true},
    {"text", write_text, write_text, true},
    {"csv", write_csv_row, nullptr, true, kCsvPuzzleHeader},
    {"grid", write_grid, nullptr, false},
    {"compact", write_compact, nullptr, false},
    {"3x3k", write_3x3k, nullptr, false},
    {"arrows", write_arrows, nullptr, false},
    {"sumocue", write_sumocue, nullptr, false},
    {"solo", write_solo, nullptr, false},
    {"sudokuwiki", write_sudokuwiki, nullptr, false},
    {"fpuzzles", write_fpuzzles, nullptr, true},
    {"sudokupad", write_sudokupad, nullptr, true},
    {"puzzlink", write_puzzlink, write_puzzlink, false},
    {"pzprv3", nullptr, write_pzprv3, true},
    {"sdk", write_sdk, nullptr, false},
    {"sdm", write_sdm, nullptr, false},
    {"ss", write_ss, nullptr, false},
    {"sdx", write_sdx, nullptr, false},
    {"opensudoku", write_opensudoku, nullptr, false, kOpenSudokuHeader, kOpenSudokuFooter,
     opensudoku_aside},
});

AnyDocument parse(const Record& record, const CsvHeader* csv_header, const ReadOptions& options) {
  const bool has_nul = record.text.find('\0') != std::string_view::npos;
  switch (has_nul ? Syntax::kNotText : record.syntax) {
    case Syntax::kLine: return read_line(record.text, options);
    case Syntax::kGrid: return read_grid(record.text, options);
    case Syntax::kText: return read_text(record.text, options);
    case Syntax::kJson: return read_json(record.text);
    case Syntax::kCode: return read_code(record.text, options.code);
    case Syntax::kSdk: return read_sdk(record.text);
    case Syntax::kSdx: return read_sdx(record.text);
    case Syntax::kPzprv3: return read_pzprv3(record.text);
    case Syntax::kPathText: return read_path_text(record.text);
    case Syntax::kNumberlinkGrid: return read_numberlink_grid(record.text);
    case Syntax::kFlowGrid: return read_flow_grid(record.text);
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
      throw InvalidPuzzle(fmt::format(
          "a puzzle may take {} MiB of text at most, or {} MiB for a path puzzle or an XML file",
          kMaxRecordBytes >> 20, kMaxPathRecordBytes >> 20));
    case Syntax::kRefused: throw InvalidPuzzle(std::string(record.text));
    case Syntax::kOpenSudoku:
    case Syntax::kNotText: break;
  }
  throw InvalidPuzzle(std::string(kNotUtf8));
}

void settle(Document& document, const ReadOptions& options) {
  if (options.fill || options.no_self_touch)
    throw InvalidPuzzle(
        "--fill and --no-self-touch are rules for path puzzles, and this is a Sudoku");
  validate(document);
}

void settle(PathDocument& document, const ReadOptions& options) {
  document.puzzle.fill |= options.fill;
  document.puzzle.self_touch &= !options.no_self_touch;
  validate(document);
}

}  // namespace

void validate(const Document& document) {
  sudoku::validate(document);
  require_usable_symbols(document.symbols);
  require_symbol_count(document.symbols, document.sudoku.size());
}

void validate(const PathDocument& document) {
  require_usable_labels(document);
  paths::validate(document);
}

void PuzzleFormat::write(const Document& document, std::string& out) const {
  if (write_sudoku == nullptr)
    throw InvalidPuzzle(fmt::format("the {} format holds only path puzzles", name));
  write_sudoku(document, out);
}

void PuzzleFormat::write(const PathDocument& document, std::string& out) const {
  if (write_paths == nullptr) {
    throw InvalidPuzzle(
        fmt::format("the {} format cannot hold a {}; use --format text, json, puzzlink or pzprv3",
                    name, name_of(document.puzzle.genre)));
  }
  write_paths(document, out);
}

std::span<const NamedInputFormat> input_formats() {
  return kInputFormats;
}

std::span<const PuzzleFormat> puzzle_formats() {
  return kPuzzleFormats;
}

AnyDocument read_record(const Record& record, const CsvHeader* csv_header,
                        const ReadOptions& options) {
  AnyDocument document = parse(record, csv_header, options);
  std::visit([&](auto& one) { settle(one, options); }, document);
  return document;
}

}  // namespace gridsmith::formats

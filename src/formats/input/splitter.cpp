#include "formats/input/splitter.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/text.hpp"
#include "formats/codes/codes.hpp"
#include "formats/json/shard_marks.hpp"
#include "formats/paths/cuts.hpp"
#include "formats/typed/line.hpp"
#include "formats/typed/row.hpp"
#include "formats/typed/text_reader.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

constexpr std::chrono::milliseconds kQuietAfter(200);

/// A quoted field with more line breaks than this is taken to be a quote left open.
constexpr std::size_t kMostLinesInCsvRow = 16;

/// Titles above the first puzzle, at most.
constexpr std::size_t kMostTitleLines = 20;

constexpr std::size_t kCells = sudoku::kClassicCells;

bool opens_with_classic_cells(std::string_view text) {
  const char next = text[kCells];
  return (next == '\n' || next == '\r' || is_one_of(next, kLineSeparators)) &&
         are_classic_cells(text.substr(0, kCells));
}

bool is_too_long(std::string_view text) {
  return text.size() > kMaxRecordBytes && text.size() > most_bytes_of(text);
}

bool has_damaged_solution(std::string_view line) {
  const std::string_view solution = split_classic_line(line).solution;
  return !solution.empty() && !are_classic_cells(solution);
}

/// With its LF or CRLF, which lies after `from`; 0 if there is none yet.
/// A NUL must follow the text.
std::size_t whole_line_length(std::string_view text, std::size_t from) {
  std::size_t end = from + std::strcspn(&text[from], "\r\n");
  if (text.substr(end, 2) == "\r\n") ++end;
  return end < text.size() && text[end] == '\n' ? end + 1 : 0;
}

}  // namespace

bool Splitter::take_classic_line(Record& record) {
  const std::string_view unread = reader_.unread();
  if (unread.size() <= kCells || !options_->symbols.empty() || options_->fill ||
      options_->no_self_touch)
    return false;
  const char* cells = unread.data();
  std::size_t length = 0;
  if (csv_header_) {
    length = whole_line_length(unread, 0);
    cells = classic_cells_of(unread.substr(0, length), *csv_header_);
  } else if (may_be(InputFormat::kLine) && opens_with_classic_cells(unread)) {
    length = unread[kCells] == '\n' ? kCells + 1 : whole_line_length(unread, kCells);
    if (length > kCells + (kCells / 2) && has_damaged_solution(unread.substr(0, length)))
      return false;
  }
  if (length == 0 || cells == nullptr) return false;
  last_syntax_ = csv_header_ ? Syntax::kCsvRow : Syntax::kLine;
  record = {unread.substr(0, length), reader_.line_number(), *last_syntax_,
            static_cast<int>(cells - unread.data())};
  last_was_classic_ = true;
  reader_.consume(length, 1);
  return true;
}

/// A list of documents may all stand on one line of any length, so this does not seek its end.
bool Splitter::take_listed_document(Record& record) {
  const std::string_view unread = reader_.unread();
  const std::size_t start = unread.starts_with("[{") ? 1 : 0;
  if ((start == 0 && !is_within_line_) || !may_be(InputFormat::kJson)) return false;
  const std::size_t length = distance_to_next_object(unread.substr(start));
  if (length == 0) return false;
  last_syntax_ = Syntax::kJson;
  is_within_line_ = true;
  is_within_list_ |= start > 0;
  record = {unread.substr(start, length), reader_.line_number(), Syntax::kJson};
  reader_.consume(start + length, 0);
  return true;
}

Splitter::State Splitter::next_of_any_format(Record& record, std::chrono::milliseconds patience) {
  while (last_syntax_ != Syntax::kNotText) {
    if (take_listed_document(record)) return State::kReady;
    const std::optional<std::string_view> line = reader_.peek(0);
    if (!line && !reader_.is_starved()) break;
    Cut next = line ? cut(*line) : Cut();
    const bool is_short_of_input = reader_.is_starved() && !(is_quiet_ && next.stands_when_quiet);
    if (is_short_of_input && is_too_long(reader_.unread())) {
      record = refuse_oversized_record();
      return State::kReady;
    }
    if (is_short_of_input) {
      if (!reader_.fill(patience)) return State::kStarved;
      is_quiet_ = false;
    } else {
      const bool is_record = next.syntax.has_value();
      accept(std::move(next), record);
      if (is_record && record.syntax != Syntax::kOpenSudoku) return State::kReady;
    }
    if (take_ready(record)) return State::kReady;
  }
  if (!std::exchange(is_within_list_, false)) return State::kEnd;
  record = {"the list of documents has no closing ], so the input may be cut off",
            std::max<std::uint64_t>(reader_.line_number() - 1, 1), Syntax::kRefused};
  return State::kReady;
}

void Splitter::wait() {
  is_quiet_ = !reader_.fill(kQuietAfter);
}

/// Drops all that is held, up to the end of its last line.
Record Splitter::refuse_oversized_record() {
  const Record record{{}, reader_.line_number(), Syntax::kTooLong};
  std::size_t lines = 0;
  while (reader_.peek(lines)) ++lines;
  reader_.consume(reader_.extent(lines), lines);
  reader_.skip_line();
  last_syntax_ = Syntax::kTooLong;
  return record;
}

void Splitter::accept(Cut cut, Record& record) {
  const std::size_t bytes = reader_.extent(cut.extent.lines) + cut.extent.bytes;
  if (cut.syntax) {
    const char* const start = reader_.peek(0).value_or(reader_.unread()).data();
    record = {{start, reader_.unread().data() + bytes}, reader_.line_number(), *cut.syntax};
    if (is_too_long(record.text)) record = {{}, record.line, Syntax::kTooLong};
    if (record.syntax == Syntax::kOpenSudoku) {
      extracts_ = extract_opensudoku(record.text);
      collection_line_ = record.line;
    }
    last_syntax_ = cut.syntax;
    // A document that is cut off gets a message of its own.
    if (is_within_list_) is_within_list_ = trim(record.text, " \t\r\n,").ends_with('}');
    if (cut.small_puzzle_cells != 0) last_was_classic_ = false;
    if (cut.syntax != Syntax::kLine || cut.small_puzzle_cells != 0) {
      small_puzzle_cells_ = cut.small_puzzle_cells;
    }
  }
  if (cut.csv_header) csv_header_ = std::make_shared<const CsvHeader>(std::move(*cut.csv_header));
  is_within_line_ = cut.extent.bytes > 0;
  reader_.consume(bytes, cut.extent.lines);
}

Splitter::Cut Splitter::cut(std::string_view line) {
  if (!last_syntax_ && line.find('\0') != std::string_view::npos) return {Syntax::kNotText};
  if (auto foreign = cut_foreign(line)) return std::move(*foreign);
  const std::string_view trimmed = trim(line);
  if (trimmed.empty() && line.find('\t') == std::string_view::npos) return {};
  if (auto row = cut_csv(line)) return std::move(*row);
  if (!trimmed.empty() && is_blank_line(line)) return {};

  const bool opens_list = trimmed.starts_with('[') && opens_json(trimmed.substr(1));
  if (opens_json(line) || opens_list || trimmed == "[" || trimmed == "]" ||
      options_->from == InputFormat::kJson) {
    return cut_json(line);
  }
  if (options_->from == InputFormat::kCsv) return {Syntax::kCsvRow};
  if (options_->from == InputFormat::kCode) return {Syntax::kCode, {}, true};
  if (const auto paths = cut_path_puzzle(reader_, options_->from))
    return {paths->syntax, {paths->lines}, paths->is_final};
  if (options_->from == InputFormat::kAuto && options_->symbols.empty()) {
    if (const std::size_t lines = lines_of_flow_grid(reader_)) return {Syntax::kFlowGrid, {lines}};
  }
  if (auto text = cut_text(line)) return std::move(*text);
  return cut_sudoku(line);
}

Splitter::Cut Splitter::cut_sudoku(std::string_view line) {
  if (options_->from == InputFormat::kAuto && has_one_of(line, ":=?") &&
      small_puzzle_cells(line) == 0 && has_labelled_code(line))
    return {Syntax::kCode, {}, true};
  if (is_whole_puzzle(line, options_->symbols)) return {Syntax::kLine};
  if (auto small = cut_small_puzzle(line)) return std::move(*small);

  const Row::Kind kind = scan_row(line, options_->symbols).kind;
  if (kind == Row::Kind::kBlank || kind == Row::Kind::kRule) return {};
  if (kind == Row::Kind::kProse) return cut_prose();
  if (options_->from == InputFormat::kLine && kind == Row::Kind::kCells) return {Syntax::kLine};
  return cut_rows();
}

/// Other programs' formats, which their first lines give away.
std::optional<Splitter::Cut> Splitter::cut_foreign(std::string_view line) {
  if (is_shard_mark(line)) return Cut{};
  if (opens_json(line)) return std::nullopt;
  if (may_be(InputFormat::kCode) && opens_code(line)) return Cut{Syntax::kCode, {}, true};
  if (opens_opensudoku(line)) return Cut{Syntax::kOpenSudoku, {lines_of_opensudoku(reader_)}};
  if (const std::size_t lines = may_be(InputFormat::kGrid) ? lines_of_sdk(reader_) : 0)
    return Cut{Syntax::kSdk, {lines}};
  if (const std::size_t lines = options_->from == InputFormat::kAuto && options_->symbols.empty()
                                    ? lines_of_sdx(reader_)
                                    : 0)
    return Cut{Syntax::kSdx, {lines}};
  return std::nullopt;
}

bool Splitter::take_extract(Record& record) {
  extract_ = std::move(extracts_.front());
  extracts_.pop_front();
  record = {extract_.text, collection_line_ + extract_.line, extract_.syntax};
  return true;
}

Splitter::Cut Splitter::cut_json(std::string_view line) {
  // The brackets of a list of documents are skipped, so that it streams like JSON Lines.
  const std::size_t start = line.find_first_not_of(" \t[],");
  if (start != std::string_view::npos && line[start] != '{') return {Syntax::kJson};
  if (const std::size_t last = line.substr(0, start).find_last_of("[]");
      last != std::string_view::npos)
    is_within_list_ = line[last] == '[';
  if (start == std::string_view::npos) return {};
  if (line.substr(0, start).find('[') != std::string_view::npos) {
    return {.extent = {0, static_cast<std::size_t>(&line[start] - reader_.unread().data())}};
  }
  const Extent extent = json_extent(reader_);
  return {Syntax::kJson, extent, extent.lines == 1 && !is_one_of(trim(line).back(), "{[,:")};
}

std::optional<CsvHeader> Splitter::csv_header_in(std::string_view line) {
  if (line.size() > kLongestCsvHeader || is_whole_puzzle(line, options_->symbols))
    return std::nullopt;
  std::optional<CsvHeader> header = read_csv_header(line);
  if (!header || options_->from == InputFormat::kCsv) return header;

  // A lone `puzzle` or `Sudoku,,,` is a title or a heading, and so is one above a typed grid.
  const auto is_named = [](const std::string& column) { return !column.empty(); };
  if (std::ranges::count_if(header->columns, is_named) < 2 ||
      classify_text_line(line) == TextLine::kGenre)
    return std::nullopt;
  const std::string_view next = reader_.peek(skip_blank_lines(reader_, 1)).value_or("");
  const auto is_long = [](std::string_view word) { return word.size() >= 16; };
  const bool heads_a_table = header->solution >= 0 || next.empty() ||
                             std::ranges::any_of(words_of(next, kLineSeparators), is_long);
  return heads_a_table ? header : std::nullopt;
}

std::optional<Splitter::Cut> Splitter::cut_csv(std::string_view line) {
  if (!may_be(InputFormat::kCsv) || opens_json(line)) return std::nullopt;
  if (std::ranges::any_of(line, is_letter)) {
    if (auto header = csv_header_in(line)) return Cut{.csv_header = std::move(header)};
  }
  if (!csv_header_) return std::nullopt;
  if (is_empty_row(line) && !is_whole_puzzle(line, {})) return Cut{};
  // Another format may follow the table.
  if (options_->from == InputFormat::kAuto &&
      line.find(csv_header_->delimiter) == std::string_view::npos)
    return std::nullopt;

  for (std::size_t lines = 1; lines <= kMostLinesInCsvRow && reader_.peek(lines - 1); ++lines) {
    const std::string_view text = reader_.unread().substr(0, reader_.extent(lines));
    if (lines > 1 && is_whole_puzzle(reader_.peek(lines - 1).value_or(""), {}) &&
        is_whole_puzzle(line, {})) {
      break;
    }
    if (!ends_in_quotes(text, csv_header_->delimiter)) return Cut{Syntax::kCsvRow, {lines}};
  }
  return Cut{Syntax::kCsvRow, {}, true};
}

std::optional<Splitter::Cut> Splitter::cut_text(std::string_view line) {
  if (!may_be(InputFormat::kText)) return std::nullopt;
  const TextLine kind = classify_text_line(line);
  bool is_text = kind == TextLine::kGenre ||
                 (options_->from == InputFormat::kText && !trim(line, " \t,;").empty());
  if (!is_text && kind != TextLine::kOther && !is_whole_puzzle(line, options_->symbols)) {
    // Otherwise it takes a block to tell this from titles such as `Sudoku 12` and `Author: Ann`.
    TextLine next = kind;
    for (std::size_t at = 0;
         at < kMostTitleLines &&
         (next == TextLine::kField || (at == 0 && next != TextLine::kBlockHeading));) {
      const std::string field = lowered(trim(reader_.peek(at).value_or("")).substr(0, 5));
      is_text |= next == TextLine::kField && field != "autho" && !field.starts_with("name");
      at = skip_blank_lines(reader_, at + 1);
      next = classify_text_line(reader_.peek(at).value_or(""));
    }
    is_text |= next == TextLine::kBlockHeading;
    // A title that names a rule is not skipped above a bare grid, which would lose the rule.
    is_text |= lowered(line).find("diagonal") != std::string::npos && next == TextLine::kOther &&
               grid_extent(reader_, skip_blank_lines(reader_, 1), options_->symbols).rows > 1;
  }
  if (!is_text) return std::nullopt;
  return Cut{Syntax::kText, {text_extent(reader_, options_->symbols)}};
}

/// Lines of 16 cells may be 4×4 puzzles or the rows of a 16×16, and so on up to 64.
std::optional<Splitter::Cut> Splitter::cut_small_puzzle(std::string_view line) {
  const int cells = small_puzzle_cells(line);
  if (cells == 0 || options_->from == InputFormat::kGrid ||
      std::cmp_equal(options_->symbols.size(), cells)) {
    return std::nullopt;
  }
  if (options_->from == InputFormat::kAuto && may_be_cut_short(line) && is_beside_classic_line()) {
    return Cut{Syntax::kSmallOrShort, {}, true};
  }
  Cut one_line{Syntax::kLine, {}, !outgrows_small_puzzle(line, cells), {}, cells};
  if (cells == small_puzzle_cells_ || options_->from == InputFormat::kLine ||
      !options_->symbols.empty() || std::cmp_greater(trim(line).size(), cells)) {
    return one_line;
  }
  int lines = 0;
  int outgrown = 0;
  std::size_t end = 0;
  for (std::size_t at = 0; lines <= cells; at = skip_blank_lines(reader_, at + 1)) {
    const std::string_view next = reader_.peek(at).value_or("");
    if (scan_row(next, {}).kind == Row::Kind::kRule) continue;
    if (small_puzzle_cells(next) != cells) break;
    ++lines;
    outgrown += outgrows_small_puzzle(next, cells) ? 1 : 0;
    end = at + 1;
    if (2 * outgrown > cells) break;
  }
  if (2 * outgrown > lines && lines > 1) return std::nullopt;
  return lines == cells ? Cut{Syntax::kLinesOrGrid, {end}} : one_line;
}

bool Splitter::is_beside_classic_line() {
  if (last_was_classic_ && last_syntax_ != Syntax::kGrid && last_syntax_ != Syntax::kText &&
      last_syntax_ != Syntax::kJson) {
    const bool opens_a_block = small_puzzle_cells(reader_.peek(1).value_or("")) != 0 &&
                               small_puzzle_cells(reader_.peek(2).value_or("")) != 0;
    return !opens_a_block;
  }
  const std::string_view next = last_syntax_ ? "" : reader_.peek(1).value_or("");
  return are_classic_cells(next.substr(0, kCells));
}

/// Words are a title above the first puzzle, or above one that takes several lines. Between
/// one-line puzzles they stand where a puzzle should, and get its message.
Splitter::Cut Splitter::cut_prose() {
  std::size_t at = 0;
  for (std::size_t titles = 0; titles < kMostTitleLines; ++titles) {
    at = skip_blank_lines(reader_, at + 1);
    const std::optional<std::string_view> line = reader_.peek(at);
    if (!line) break;
    if (cut_path_puzzle(reader_, options_->from, at) || opens_opensudoku(*line) ||
        lines_of_sdx(reader_, at) > 0)
      return {};
    const bool is_one_line = opens_json(*line) || opens_code(*line) || has_labelled_code(*line) ||
                             small_puzzle_cells(*line) != 0 ||
                             is_whole_puzzle(*line, options_->symbols);
    const TextLine text = classify_text_line(*line);
    const Row::Kind kind = scan_row(*line, options_->symbols).kind;
    if (!is_one_line && kind == Row::Kind::kProse && text != TextLine::kGenre &&
        text != TextLine::kBlockHeading) {
      continue;
    }
    if (!last_syntax_ || (!is_one_line && kind == Row::Kind::kProse)) return {};
    while (scan_row(reader_.peek(at).value_or(""), {}).kind == Row::Kind::kRule) ++at;
    const GridExtent grid = grid_extent(reader_, at, options_->symbols);
    const bool is_small_puzzle = grid.width == small_puzzle_cells_;
    if (2 * grid.rows > grid.width && !is_small_puzzle) return {};
    break;
  }
  return {Syntax::kLine, {}, true};
}

/// A puzzle's number, or a row that numbers the columns, is no row of the grid below it.
bool Splitter::is_heading_above_grid(int width) {
  const Row first = scan_row(reader_.peek(0).value_or(""), options_->symbols);
  if (first.kind != Row::Kind::kCells) return false;
  if (2 * first.width() < width && first.width() <= 4) return true;
  bool counts_up = first.delimited;
  for (int at = 1; at < first.width(); ++at)
    counts_up &= to_int(first.cells[at]) == to_int(first.cells[0]).value_or(-2) + at;
  if (!counts_up) return false;
  const GridExtent below = grid_extent(reader_, 1, options_->symbols);
  return below.rows == width && below.lines == static_cast<std::size_t>(width) &&
         scan_row(reader_.peek(1 + below.lines).value_or(""), {}).kind != Row::Kind::kCells;
}

Splitter::Cut Splitter::cut_rows() {
  const GridExtent grid = grid_extent(reader_, 0, options_->symbols);
  // Rows of dashes make an empty grid, but a spreadsheet's unused rows do not.
  const bool is_empty_grid = grid.rows == grid.width && grid.width >= 4 &&
                             !trim(reader_.peek(0).value_or(""), " \t,;\"").empty();
  // Skipping half of them at a time is quick, and spares any that open a grid further on.
  if (grid.sure_rows == 0 && !is_empty_grid)
    return {.extent = {std::max<std::size_t>(grid.lines / 2, 1)}};
  if (grid.rows > 2 && is_heading_above_grid(grid.width)) return {.stands_when_quiet = true};
  if (grid.rows == grid.width && may_be(InputFormat::kText)) {
    // The blocks of the text format may follow givens that have no heading.
    const auto next = reader_.peek(skip_blank_lines(reader_, grid.lines)).value_or("");
    if (classify_text_line(next) == TextLine::kBlockHeading &&
        !lowered(trim(next)).starts_with("given")) {
      return {Syntax::kText, {text_extent(reader_, options_->symbols)}};
    }
  }
  if (2 * grid.rows > grid.width && grid.rows > 1) {
    return {Syntax::kGrid, {grid.lines}, grid.rows == grid.width};
  }
  // Too few rows for a grid: a puzzle that was cut short, or a spacer above one.
  if (scan_row(reader_.peek(0).value_or(""), options_->symbols).kind != Row::Kind::kCells)
    return {};
  const bool is_grid_row = last_syntax_ != Syntax::kLine;
  if (is_grid_row && grid.rows > 1 && grid.width <= 25) return {Syntax::kGrid, {grid.lines}};
  return {Syntax::kLine, {}, grid.rows == 1 && (!is_grid_row || grid.width > 25)};
}

}  // namespace gridsmith::formats

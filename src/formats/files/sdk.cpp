// Nine rows, under headers of `#`, a letter and a text. SadMan's files put the rows under
// `[Puzzle]`, and a game in progress in further sections.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/text.hpp"
#include "formats/capacity.hpp"
#include "formats/files/files.hpp"
#include "formats/input/extents.hpp"
#include "formats/json/meta.hpp"
#include "formats/json/state.hpp"
#include "formats/json/writer.hpp"
#include "formats/typed/cells.hpp"
#include "formats/typed/grid.hpp"
#include "formats/typed/line.hpp"
#include "formats/typed/text_reader.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

constexpr std::size_t kRows = sudoku::kClassicSize;
constexpr std::size_t kMostHeaders = 20;

/// Those that go to `meta`. `A` is the author and `D`, the description, is the name.
constexpr std::array<std::pair<char, std::string_view>, 5> kNotes = {
    {{'C', "comment"}, {'B', "date"}, {'S', "source"}, {'L', "level"}, {'U', "url"}}};

bool is_header(std::string_view line) {
  return line.size() >= 2 && line[0] == '#' && is_one_of(line[1], "ADCBSLUNHT");
}

/// Unlike `#Another comment` and `#A hard one`.
bool is_sure_header(std::string_view line) {
  return line.size() == 2 || (!is_lower(line[2]) && line[2] != ' ');
}

/// In lower case; empty if the line opens no section.
std::string section_of(std::string_view line) {
  line = trim(line);
  const bool is_one =
      line.size() > 3 && line.front() == '[' && line.back() == ']' && is_letter(line[1]);
  return is_one ? lowered(trim(line, "[]")) : "";
}

bool is_row(std::string_view line) {
  line = trim(line);
  return line.size() == kRows && line.find_first_not_of(".0123456789") == std::string_view::npos;
}

void read_header(std::string_view line, Document& document) {
  const std::string_view text = trim(line.substr(2));
  if (line[1] == 'A') document.author = text;
  if (line[1] == 'D') document.name = text;
  const auto* const note = std::ranges::find(kNotes, line[1], [](auto one) { return one.first; });
  if (note == kNotes.end() || text.empty()) return;
  document.meta =
      updated_object(document.meta, fmt::format(R"({{"{}":{}}})", note->second, json_string(text)));
}

/// `lines` has an empty line for each of the file's lines that is in another section.
Grid read_rows(const std::string& lines) {
  if (trim(lines).empty()) throw InvalidPuzzle("the .sdk file has no rows");
  Grid grid = read_grid(lines, {.from = InputFormat::kGrid}).sudoku.givens;
  if (grid.size() == sudoku::kClassicSize) return grid;
  throw InvalidPuzzle(fmt::format("an .sdk grid is 9x9, and this one is {0}x{0}", grid.size()));
}

}  // namespace

std::size_t lines_of_sdk(LineReader& reader) {
  const auto line = [&](std::size_t at) { return reader.peek(at).value_or(""); };
  const auto skip_gap = [&](std::size_t at) {
    return reader.peek(at) && trim(line(at)).empty() ? at + 1 : at;
  };
  std::size_t end = 0;
  bool has_sure_header = false;
  for (; end < kMostHeaders && is_header(line(end)); ++end)
    has_sure_header |= is_sure_header(line(end));
  if (end > 0) end = skip_gap(end);
  if (section_of(line(end)) == "puzzle") {
    const auto is_own = [](std::string_view next) {
      return !trim(next).empty() && !is_header(next) && section_of(next) != "puzzle" &&
             !opens_marked_puzzle(next) &&
             !are_classic_cells(next.substr(0, sudoku::kClassicCells));
    };
    for (++end;
         is_own(line(end)) || (is_own(line(skip_gap(end))) && !section_of(line(end + 1)).empty());)
      ++end;
    return end;
  }
  if (!has_sure_header) return 0;
  for (std::size_t row = 0; row < kRows; ++row) {
    if (!is_row(line(end + row))) return 0;
  }
  // Then these are comments and givens in the text format, whose rules must not be cut off.
  const std::string_view next = line(skip_blank_lines(reader, end + kRows));
  const TextLine kind = classify_text_line(next);
  return kind == TextLine::kBlockHeading || kind == TextLine::kField ? 0 : end + kRows;
}

Document read_sdk(std::string_view text) {
  Document document{Sudoku(sudoku::kClassicSize)};
  std::map<std::string, std::string> sections = {{"puzzle", ""}, {"state", ""}};
  std::string section = "puzzle";
  for (const std::string_view line : lines_of(text)) {
    if (is_header(line)) {
      read_header(line, document);
    } else if (!section_of(line).empty()) {
      section = section_of(line);
    } else if (sections.contains(section)) {
      sections[section] += line;
    }
    for (auto& [name, lines] : sections) lines += '\n';
  }
  const Grid& givens = document.sudoku.givens = read_rows(sections["puzzle"]);
  if (trim(sections["state"]).empty()) return document;
  sudoku::grade::Pencilling state{read_rows(sections["state"])};
  for (int cell = 0; cell < givens.area(); ++cell) {
    if (givens[cell] != 0) state.entries[cell] = 0;
  }
  keep_state(state, document);
  return document;
}

void write_sdk(const Document& document, std::string& out) {
  Capacity{"sdk", true}.require_room_for(document.sudoku);
  std::string headers;
  const auto add_header = [&](char letter, std::string_view text) {
    if (!text.empty()) headers += fmt::format("#{}{}\n", letter, printable(text));
  };
  add_header('A', document.author);
  add_header('D', document.name);
  for (const auto& [letter, key] : kNotes)
    add_header(letter, meta_value(document.meta, key).value_or(""));
  // An empty header keeps the others from reading as comments.
  if (!headers.empty() && std::ranges::none_of(lines_of(headers), is_sure_header))
    headers += "#C\n";
  out += headers;
  const std::string cells = spell_compactly(document.sudoku.givens, {});
  for (std::size_t row = 0; row < kRows; ++row) out += cells.substr(row * kRows, kRows) + '\n';
  out += '\n';
}

}  // namespace gridsmith::formats

#include "formats/typed/row.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "formats/typed/cells.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::formats {
namespace {

/// Quotes and brackets come from spreadsheets and from lists in programs.
constexpr std::string_view kPadding = " \"[]";
constexpr std::string_view kDelimiters = ",;\t";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

bool is_box_drawing(std::string_view character) {
  return character.starts_with("\xE2\x94") || character.starts_with("\xE2\x95");
}

std::string_view without_comment(std::string_view line) {
  if (line.starts_with("```")) return {};
  return line.substr(0, std::min(line.find('#'), line.find("//")));
}

/// False unless the line is a spreadsheet's row, with at most one word in each field.
bool split_fields(std::string_view line, Row& row) {
  const std::size_t first = find_one_of(line, kDelimiters);
  if (first == line.size()) return false;
  for (std::size_t start = 0; start <= line.size();) {
    const std::size_t end = std::min(line.find(line[first], start), line.size());
    row.cells.push_back(trim(line.substr(start, end - start), kPadding));
    if (row.cells.back().find_first_of(" |,;\t") != std::string_view::npos) return false;
    start = end + 1;
  }
  // Where empty cells have a mark, empty fields at the ends are only margins.
  if (std::ranges::any_of(
          row.cells, [](auto cell) { return cell == "0" || (!cell.empty() && is_blank(cell)); })) {
    while (row.cells.back().empty()) row.cells.pop_back();
    row.cells.erase(row.cells.begin(),
                    std::ranges::find_if_not(row.cells, &std::string_view::empty));
  }
  row.spaced = row.delimited = true;
  return true;
}

void split_words(std::string_view line, Row& row) {
  row = {};
  row.cells.reserve(std::min<std::size_t>(line.size(), kMaxSudokuSize));
  bool in_word = false;
  for (const std::string_view character : characters_of(line)) {
    const bool is_bar = character == "|" || is_box_drawing(character);
    if (is_bar && row.width() > 0) row.bars.push_back(row.width());
    if (is_bar || is_one_of(character[0], " \t\"[],;/") || character == kNoBreakSpace) {
      in_word = false;
    } else if (in_word) {
      row.cells.back() = {row.cells.back().begin(), character.end()};
    } else {
      row.cells.push_back(character);
      in_word = true;
    }
  }
  std::erase(row.bars, row.width());
  row.bars.erase(std::ranges::unique(row.bars).begin(), row.bars.end());
  row.spaced = true;
}

/// Takes each character of each word as a cell.
void split_characters(Row& row) {
  std::vector<std::string_view> cells;
  std::vector<int> bars;
  for (int word = 0; word < row.width(); ++word) {
    if (std::ranges::binary_search(row.bars, word)) bars.push_back(static_cast<int>(cells.size()));
    for (const std::string_view cell : characters_of(row.cells[word])) cells.push_back(cell);
  }
  row = {.cells = std::move(cells), .bars = std::move(bars)};
}

/// Whether the words are runs of cells, as in `53. .7. ...`, rather than one cell each.
bool has_runs_of_cells(const Row& row) {
  const auto longer_than = [&](std::size_t length) {
    return std::ranges::count_if(row.cells,
                                 [&](auto word) { return word.size() > length && word != "·"; });
  };
  // Numbers of two digits need a row of ten or more.
  return 2 * longer_than(row.width() < 9 ? 1 : 2) > row.width();
}

/// Three letters in a row that no alphabet of this width has, or in two cases, make a word.
bool has_a_word(std::string_view line, int width) {
  const auto is_lettered = [](char a, char b, char c) {
    return is_letter(a) && is_letter(b) && is_letter(c);
  };
  for (std::size_t at = 2; at < line.size(); ++at) {
    const std::string_view three = line.substr(at - 2, 3);
    if (!is_lettered(three[0], three[1], three[2]) || lowered(three) == "xxx") continue;
    if (is_upper(three[0]) != is_upper(three[2])) return true;
    if (std::ranges::any_of(three, [&](char c) { return to_upper(c) - 'A' >= width; })) return true;
  }
  return false;
}

bool is_date(std::string_view line) {
  std::string shape(trim(line, " \t,;").substr(0, 11));
  std::ranges::replace_if(shape, is_digit, '9');
  return shape == "9999-99-99" || shape == "99/99/9999";
}

bool is_prose(std::string_view line, const Row& row, std::string_view symbols) {
  const auto is_cell_character = [&](char c) {
    return is_digit(c) || (symbols.empty() ? is_letter(c) : is_one_of(c, symbols));
  };
  const auto strays = std::ranges::count_if(row.cells, [&](std::string_view cell) {
    return !is_blank(cell) && !is_cell_character(cell[0]) && !is_cell_character(to_upper(cell[0]));
  });
  return 3 * strays > row.width() || (symbols.empty() && has_a_word(line, row.width()));
}

/// Splits into words or fields, and settles the kinds that do not depend on what cells are.
Row split(std::string_view line) {
  Row row;
  if (trim(line, " ").empty()) return row;
  if (is_rule(line)) return {.kind = Row::Kind::kRule};
  if (!split_fields(line, row)) split_words(line, row);
  row.kind = row.cells.empty() ? Row::Kind::kBlank : Row::Kind::kCells;
  return row;
}

void note_doubt(Row& row) {
  const auto is_stroke = [](std::string_view cell) { return trim(cell, "-*_").empty(); };
  row.kind = std::ranges::all_of(row.cells, is_stroke) ? Row::Kind::kDoubtful : Row::Kind::kCells;
}

}  // namespace

void Row::trim_to(int size) {
  while (width() > size && cells.back().empty()) cells.pop_back();
}

bool Row::contradicts(const Row& doubtful) const {
  return kind == Kind::kCells && std::ranges::any_of(cells, [&](std::string_view cell) {
           return (is_blank(cell) || cell == "0") && cell != doubtful.cells.front();
         });
}

bool is_rule(std::string_view line) {
  if (std::ranges::any_of(line, is_digit)) return false;
  bool has_stroke = false;
  for (const std::string_view character : characters_of(line)) {
    if (!is_box_drawing(character) && !is_one_of(character[0], "+=-*_|.:' \t")) return false;
    const bool is_upright = character == "│" || character == "┃" || character == "║";
    has_stroke |= is_one_of(character[0], "+=") || (is_box_drawing(character) && !is_upright);
  }
  const bool has_corners = has_one_of(line, ".:'*");
  return has_stroke || (has_corners && line.find("---") != std::string_view::npos);
}

bool is_blank_line(std::string_view line) {
  return trim(without_comment(line)).empty();
}

Row scan_row(std::string_view line, std::string_view symbols) {
  line = without_comment(line);
  Row row = split(line);
  if (row.kind != Row::Kind::kCells) return row;
  const bool has_long_word = std::ranges::any_of(
      row.cells, [](auto word) { return word.size() > 1 && characters_of(word).size() > 1; });
  if (has_runs_of_cells(row) || (row.width() < 9 && !row.delimited && has_long_word))
    split_characters(row);
  note_doubt(row);
  if (is_date(line) || is_prose(line, row, symbols)) row.kind = Row::Kind::kProse;
  return row;
}

Row scan_labels(std::string_view line, int width) {
  Row row = split(without_comment(line));
  if (row.kind != Row::Kind::kCells) return row;
  // A spreadsheet pads even a row that was typed into one field.
  const auto filled = row.width() - std::ranges::count(row.cells, "");
  if (row.width() != width || filled == 1) {
    const bool is_one_run = filled == 1 && std::ssize(row.cells[0]) > 3;
    if (is_one_run || has_runs_of_cells(row)) split_characters(row);
  }
  note_doubt(row);
  return row;
}

int usual_width(const std::vector<Row>& rows) {
  std::map<int, int> votes;
  for (const Row& row : rows) votes[row.width()] += row.kind == Row::Kind::kCells ? 1 : 0;
  int width = 0;
  int most = 1;
  for (const auto& [candidate, count] : votes) {
    if (count >= most) width = candidate;
    most = std::max(most, count);
  }
  return width;
}

void keep_square(std::vector<Row>& rows, int size, std::string_view what) {
  using enum Row::Kind;
  for (Row& row : rows) row.trim_to(size);
  const bool is_full = std::ranges::count(rows, kCells, &Row::kind) >= size;
  const auto is_row = [&](const Row& row) {
    if (row.kind != kDoubtful) return row.kind == kCells || row.kind == kProse;
    return !is_full && row.width() == size &&
           std::ranges::none_of(rows, [&](const Row& other) { return other.contradicts(row); });
  };
  std::vector<Row> kept;
  std::ranges::copy_if(rows, std::back_inserter(kept), is_row);
  rows = std::move(kept);
  while (std::ssize(rows) > size && rows.back().kind == kDoubtful) rows.pop_back();

  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (rows[at].width() == size) continue;
    throw InvalidPuzzle(fmt::format("row {} of {} has {}; it needs {}", at + 1, what,
                                    counted(rows[at].cells.size(), "cell"), size),
                        rows[at].line);
  }
  if (std::ssize(rows) == size) return;
  const bool is_unclear = std::ranges::count(rows, kDoubtful, &Row::kind) > 0;
  throw InvalidPuzzle(
      fmt::format("{} has {} of {} cells; it needs {}{}", what, counted(rows.size(), "row"), size,
                  size, is_unclear ? " (write '.' in empty rows to tell them from spacing)" : ""),
      rows.empty() ? 0 : rows.front().line);
}

std::optional<Regions> drawn_boxes(const std::vector<Row>& rows) {
  std::optional<int> width;
  for (const Row& row : rows) {
    if (row.bars.empty() || std::ssize(row.bars) == row.width() - 1) continue;
    if (!width) width = row.bars.front();
    bool is_regular = (std::ssize(row.bars) + 1) * *width == row.width();
    for (int bar = 0; bar < std::ssize(row.bars); ++bar) {
      is_regular &= row.bars[bar] == (bar + 1) * *width;
    }
    if (!is_regular) {
      throw InvalidPuzzle("the bars in this row mark no boxes; type a jigsaw in the text format",
                          row.line);
    }
  }
  if (!width) return std::nullopt;
  return boxes(rows.front().width() / *width, *width);
}

JoinedRows::JoinedRows(const std::vector<Row>& rows) {
  for (const Row& row : rows) {
    cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    lines.push_back(row.line);
    spaced &= row.spaced;
  }
}

}  // namespace gridsmith::formats

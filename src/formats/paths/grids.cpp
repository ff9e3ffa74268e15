#include "formats/paths/grids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "formats/typed/cells.hpp"
#include "gridsmith/error.hpp"
#include "paths/model.hpp"

namespace gridsmith::formats {
namespace {

constexpr std::string_view kDelimiters = ",;\t";

bool is_spaced_row(std::string_view row) {
  return has_one_of(trim(row), " ,;\t");
}

bool is_usable_symbol(std::string_view symbol) {
  return characters_of(symbol).size() == 1 && printable(symbol) == symbol &&
         !has_one_of(symbol, " 0,;:\"#{") && !is_blank(symbol);
}

TextLines numbered_rows(std::string_view text) {
  TextLines rows;
  int number = 0;
  for (const std::string_view line : lines_of(text)) {
    if (!trim(line, " ").empty()) rows.push_back({line, number});
    ++number;
  }
  return rows;
}

/// How often each word occurs that is not an empty cell. `0` is one, unless others mark those.
std::map<std::string_view, int> label_counts(std::span<const std::string_view> words) {
  std::map<std::string_view, int> counts;
  bool has_blanks = false;
  for (const std::string_view word : words) {
    has_blanks |= is_blank(word);
    if (!is_blank(word)) ++counts[word];
  }
  if (const auto zeros = counts.find("0");
      zeros != counts.end() && (!has_blanks || zeros->second != 2))
    counts.erase(zeros);
  return counts;
}

/// Letter case counts, unless the labels pair up only without it.
std::map<std::string_view, Clue> labels_in_order(const std::map<std::string_view, int>& counts,
                                                 std::string& symbols) {
  std::map<std::string_view, Clue> labels;
  std::map<std::string, Clue> singles;
  Clue last = 0;
  for (const auto& [word, count] : counts) {
    const Clue label =
        count == 1 ? singles.try_emplace(lowered(word), last + 1).first->second : last + 1;
    if (label > last) symbols += word;
    last = std::max(last, labels[word] = label);
  }
  if (!std::ranges::all_of(counts, [](const auto& one) { return is_usable_symbol(one.first); }))
    symbols.clear();
  return labels;
}

}  // namespace

std::vector<std::string_view> cells_of_row(std::string_view row, bool is_spaced) {
  // A tab at the end of a typed row is not a spreadsheet's.
  if (!has_one_of(has_one_of(trim(row), " .") ? trim(row) : row, kDelimiters)) {
    return is_spaced ? words_of(row, " \t") : characters_of(trim(row));
  }
  std::vector<std::string_view> cells;
  for (std::size_t first = 0; first <= row.size();) {
    const std::size_t end = find_one_of(row, kDelimiters, first);
    cells.push_back(trim(row.substr(first, end - first), " \""));
    first = end + 1;
  }
  return cells;
}

WordGrid::WordGrid(const TextLines& rows, std::optional<Size> size, std::string_view what) {
  if (rows.empty()) throw InvalidPuzzle(fmt::format("{} has no rows", what));
  const auto is_spaced = [](const NumberedLine& row) { return is_spaced_row(row.text); };
  const bool has_words = std::ranges::any_of(rows, is_spaced) || (size && size->columns == 1);
  const auto is_spacer = [](const NumberedLine& row) { return trim(row.text, " ,;\t\"").empty(); };
  if (!size && is_spacer(rows.back())) {
    throw InvalidPuzzle(
        fmt::format("this empty row may or may not be part of {}; put the size on the genre line",
                    what),
        rows.back().number);
  }
  const Size wanted =
      size.value_or(Size{static_cast<int>(rows.size()),
                         static_cast<int>(cells_of_row(rows[0].text, has_words).size())});
  paths::require_size(wanted.rows, wanted.columns);
  if (std::ssize(rows) < wanted.rows ||
      !std::all_of(rows.begin() + wanted.rows, rows.end(), is_spacer)) {
    throw InvalidPuzzle(
        fmt::format("{} has {}; the board has {}", what, counted(rows.size(), "row"), wanted.rows),
        rows.front().number);
  }
  words = {wanted.rows, wanted.columns};
  for (int row = 0; row < wanted.rows; ++row) {
    std::vector<std::string_view> cells = cells_of_row(rows[row].text, has_words);
    // A spreadsheet pads each row to its widest.
    while (std::ssize(cells) > wanted.columns && cells.back().empty()) cells.pop_back();
    if (std::ssize(cells) != wanted.columns) {
      throw InvalidPuzzle(
          fmt::format("row {} of {} has {}; the board has {}", row + 1, what,
                      counted(cells.size(), "cell"), counted(wanted.columns, "column")),
          rows[row].number);
    }
    std::ranges::copy(cells, &words[Cell{row, 0}]);
    lines.push_back(rows[row].number);
  }
}

void read_labels(const WordGrid& grid, PathDocument& document) {
  const std::map<std::string_view, int> counts = label_counts(grid.words.values());
  const std::vector<std::string_view> symbols = characters_of(document.symbols);
  std::map<std::string_view, Clue> labels;
  if (!symbols.empty()) {
    for (std::size_t at = 0; at < symbols.size(); ++at)
      labels[symbols[at]] = static_cast<Clue>(at + 1);
  } else if (std::ranges::all_of(counts, [](const auto& one) { return to_int(one.first) > 0; })) {
    for (const auto& [word, count] : counts) labels[word] = to_int(word).value_or(0);
  } else {
    labels = labels_in_order(counts, document.symbols);
  }
  for (int cell = 0; cell < grid.words.area(); ++cell) {
    const std::string_view word = grid.words[cell];
    if (word.empty() || !counts.contains(word)) continue;
    if (!labels.contains(word))
      throw InvalidPuzzle(fmt::format("{} is not among the symbols", in_quotes(word)),
                          grid.lines[grid.words.cell_at(cell).row]);
    document.puzzle.clues[cell] = labels[word];
  }
}

std::optional<Size> size_line(std::string_view line) {
  if (line.size() > 200) return std::nullopt;
  const std::vector<std::string_view> words = words_of(line, " \t,;");
  if (words.size() != 2 || to_int(words[0]).value_or(-1) < 0 || to_int(words[1]).value_or(-1) < 0)
    return std::nullopt;
  return Size{to_int(words[0]).value_or(0), to_int(words[1]).value_or(0)};
}

std::optional<Size> size_fitting(Size numbers, std::string_view first_row) {
  const auto width = std::ssize(cells_of_row(first_row, is_spaced_row(first_row)));
  if (width == numbers.columns) return numbers;
  return width == numbers.rows ? std::optional(Size{numbers.columns, numbers.rows}) : std::nullopt;
}

bool has_mostly_pairs(std::span<const std::string_view> rows) {
  std::vector<std::string_view> words;
  for (const std::string_view row : rows)
    std::ranges::copy(cells_of_row(row, is_spaced_row(row)), std::back_inserter(words));
  const std::map<std::string_view, int> counts = label_counts(words);
  const auto pairs = std::ranges::count_if(counts, [](const auto& one) { return one.second == 2; });
  return !counts.empty() && 3 * pairs >= 2 * std::ssize(counts);
}

PathDocument read_numberlink_grid(std::string_view text) {
  TextLines rows = numbered_rows(text);
  std::optional<Size> size = rows.size() > 1 ? size_line(rows[0].text) : std::nullopt;
  if (size) {
    paths::require_size(size->rows, size->columns);
    size = size_fitting(*size, rows[1].text).value_or(*size);
    rows.erase(rows.begin());
  }
  const WordGrid grid(rows, size, "the grid");
  PathDocument document{{Genre::kNumberlink, grid.words.rows(), grid.words.columns()}};
  read_labels(grid, document);
  return document;
}

PathDocument read_flow_grid(std::string_view text) {
  WordGrid grid(numbered_rows(text), std::nullopt, "the grid");
  for (std::string_view& word : grid.words.values())
    word = word.empty() || !is_letter(word[0]) ? "." : word;
  PathDocument document{{Genre::kNumberlink, grid.words.rows(), grid.words.columns()}};
  document.puzzle.fill = true;
  read_labels(grid, document);
  return document;
}

void require_usable_labels(const PathDocument& document) {
  const std::vector<std::string_view> symbols = characters_of(document.symbols);
  if (symbols.empty()) return;
  if (!std::ranges::all_of(symbols, is_usable_symbol) ||
      std::set(symbols.begin(), symbols.end()).size() < symbols.size()) {
    throw InvalidPuzzle(fmt::format("the symbols {} repeat, or include a blank or a separator",
                                    in_quotes(document.symbols)));
  }
  const Clue highest = std::ranges::max(document.puzzle.clues.values());
  if (highest > std::ssize(symbols))
    throw InvalidPuzzle(fmt::format("there are {}, and the labels go up to {}",
                                    counted(symbols.size(), "symbol"), highest));
}

}  // namespace gridsmith::formats

#include "formats/typed/pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/text.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

constexpr std::string_view kMarks = "xX#*1";
constexpr std::string_view kGaps = "._0-";
/// Between two of these there is a cell, even an empty one.
constexpr std::string_view kDelimiters = ",;\t";
constexpr std::string_view kRuling = "-=+| ";

bool is_row(std::string_view line) {
  return std::ranges::all_of(line, [](char c) {
    return is_one_of(c, kMarks) || is_one_of(c, kGaps) || is_one_of(c, kDelimiters) ||
           is_one_of(c, kRuling) || c == '"';
  });
}

std::vector<Digit> cells_of(std::string_view row) {
  std::vector<Digit> cells;
  // A tab at the end of a typed row is not a spreadsheet's.
  if (has_one_of(has_one_of(row, kGaps) ? trim(row) : row, kDelimiters)) {
    for (std::size_t first = 0; first <= row.size();) {
      const std::size_t end = find_one_of(row, kDelimiters, first);
      cells.push_back(has_one_of(row.substr(first, end - first), kMarks) ? 1 : 0);
      first = end + 1;
    }
    return cells;
  }
  for (const char c : row) {
    if (is_one_of(c, kMarks) || is_one_of(c, kGaps)) cells.push_back(is_one_of(c, kMarks) ? 1 : 0);
  }
  return cells;
}

}  // namespace

std::optional<Grid> read_marks(std::string_view text) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  const std::vector<std::string_view> lines = lines_of(text);
  std::vector<int> rows;
  bool has_other_gaps = false;
  for (int number = 0; number < std::ssize(lines); ++number) {
    const std::string_view line = lines[number];
    // Other lines may be a title, but only above.
    if (!is_row(line) && !rows.empty()) return std::nullopt;
    if (!is_row(line) || trim(line, " ").empty()) continue;
    rows.push_back(number);
    has_other_gaps |= has_one_of(line, "._0,;\t");
  }
  std::erase_if(rows, [&](int number) {
    return trim(lines[number], kRuling).empty() &&
           (has_other_gaps || has_one_of(lines[number], "+="));
  });
  if (rows.empty()) return std::nullopt;

  std::vector<Digit> cells;
  for (const int number : rows) {
    const std::vector<Digit> row = cells_of(lines[number]);
    if (rows.size() > 1 && row.size() != rows.size()) {
      throw InvalidPuzzle(fmt::format("this row has {}, and the pattern has {} rows",
                                      counted(row.size(), "cell"), rows.size()),
                          number);
    }
    cells.insert(cells.end(), row.begin(), row.end());
  }
  const auto size = static_cast<int>(std::sqrt(cells.size()));
  if (size * size != std::ssize(cells)) {
    throw InvalidPuzzle(
        fmt::format("the pattern has {}, which is no square", counted(cells.size(), "cell")),
        rows.front());
  }
  sudoku::require_size(size);
  Grid pattern(size);
  std::ranges::copy(cells, pattern.values().begin());
  return pattern;
}

}  // namespace gridsmith::formats

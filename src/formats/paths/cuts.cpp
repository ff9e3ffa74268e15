#include "formats/paths/cuts.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "formats/codes/codes.hpp"
#include "formats/input/extents.hpp"
#include "formats/paths/grids.hpp"
#include "formats/paths/text.hpp"
#include "formats/typed/line.hpp"
#include "formats/typed/row.hpp"
#include "formats/typed/text_reader.hpp"
#include "gridsmith/sudoku.hpp"

namespace gridsmith::formats {
namespace {

bool opens_pzprv3(std::string_view line) {
  return trim(line.substr(0, 20)).starts_with("pzprv3");
}

/// Up to the last line before the next puzzle that is not blank.
std::size_t lines_before_next_puzzle(LineReader& reader, std::size_t first) {
  std::size_t end = first + 1;
  for (std::size_t at = end; const auto line = reader.peek(at); ++at) {
    if (is_blank_line(*line) && !line->starts_with('\t')) continue;
    const TextLine kind = classify_text_line(*line);
    const bool opens_sudoku = kind == TextLine::kGenre || kind == TextLine::kGenreOrTitle ||
                              (at > end && is_whole_puzzle(*line, {}));
    if (opens_sudoku || opens_marked_puzzle(*line)) break;
    end = at + 1;
  }
  return end - first;
}

PathCut cut_pzprv3(LineReader& reader, std::size_t first) {
  if (has_one_of(reader.peek(first).value_or(""), "/")) return {Syntax::kPzprv3, 1, true};
  // The sections after the board may hold JSON, which is no document.
  std::size_t end = first + 1;
  const auto opens_another = [](std::string_view line) {
    return opens_path_puzzle(line) || opens_code(line);
  };
  while (reader.peek(end) && (end == first + 1 || !opens_another(reader.peek(end).value_or(""))))
    ++end;
  return {Syntax::kPzprv3, end - first};
}

std::size_t lines_before_gap(LineReader& reader, std::size_t first) {
  std::size_t end = first;
  while (!trim(reader.peek(end).value_or(""), " ").empty()) ++end;
  return end - first;
}

std::optional<PathCut> cut_sized_grid(LineReader& reader, std::size_t first, Size numbers,
                                      bool is_asked_for) {
  if (numbers.rows == 0 && numbers.columns == 0) return PathCut{std::nullopt, 1, true};
  std::size_t at = first + 1;
  while (reader.peek(at) && trim(reader.peek(at).value_or(""), " ").empty()) ++at;
  const std::optional<Size> size = size_fitting(numbers, reader.peek(at).value_or(""));
  if (!size)
    return is_asked_for
               ? std::optional(PathCut{Syntax::kNumberlinkGrid, lines_before_gap(reader, first)})
               : std::nullopt;
  std::vector<std::string_view> rows;
  for (; std::ssize(rows) < size->rows; ++at) {
    const std::optional<std::string_view> line = reader.peek(at);
    if (!line || (size->columns != 2 && size_line(*line))) break;
    if (!trim(*line, " ").empty()) rows.push_back(*line);
  }
  // A Sudoku may have its size above it too.
  const bool may_be_sudoku = size->rows == size->columns && size->rows <= kMaxSudokuSize;
  if (!is_asked_for && may_be_sudoku && !has_mostly_pairs(rows)) return std::nullopt;
  return PathCut{Syntax::kNumberlinkGrid, at - first, std::ssize(rows) == size->rows};
}

}  // namespace

std::optional<PathCut> cut_path_puzzle(LineReader& reader, InputFormat from, std::size_t ahead) {
  const std::string_view line = reader.peek(ahead).value_or("");
  const auto may_be = [&](InputFormat format) {
    return from == InputFormat::kAuto || from == format;
  };
  if (from == InputFormat::kPzprv3 || (from == InputFormat::kAuto && opens_pzprv3(line)))
    return cut_pzprv3(reader, ahead);
  if (path_genre_of(line) && (may_be(InputFormat::kText) || from == InputFormat::kNumberlink)) {
    // Above a grid that has its size, it is a title.
    const std::size_t next = skip_blank_lines(reader, ahead + 1);
    const std::optional<Size> numbers = size_line(reader.peek(next).value_or(""));
    const bool is_title = path_genre_of(line) == Genre::kNumberlink && numbers &&
                          std::min(numbers->rows, numbers->columns) > 2 &&
                          size_fitting(*numbers, reader.peek(next + 1).value_or(""));
    if (is_title && words_of(line, " \t,;").size() <= 2 &&
        lowered(line).find("fill") == std::string::npos && !has_one_of(line, "-"))
      return PathCut{};
    return PathCut{Syntax::kPathText, lines_before_next_puzzle(reader, ahead)};
  }
  if (from == InputFormat::kFlow)
    return PathCut{Syntax::kFlowGrid, lines_before_gap(reader, ahead)};
  if (!may_be(InputFormat::kNumberlink)) return std::nullopt;
  if (const std::optional<Size> numbers = size_line(line))
    return cut_sized_grid(reader, ahead, *numbers, from != InputFormat::kAuto);
  if (from == InputFormat::kAuto) return std::nullopt;
  if (size_line(reader.peek(skip_blank_lines(reader, ahead + 1)).value_or(""))) return PathCut{};
  return PathCut{Syntax::kNumberlinkGrid, lines_before_gap(reader, ahead)};
}

std::size_t lines_of_flow_grid(LineReader& reader) {
  const std::size_t side = trim(reader.peek(0).value_or("")).size();
  if (side < 3 || side > kMaxSudokuSize) return 0;
  std::string letters;
  for (std::size_t row = 0; row < side; ++row) {
    const std::string_view line = trim(reader.peek(row).value_or(""));
    const auto is_cell = [](char cell) {
      return cell == '.' || (to_upper(cell) >= 'A' && to_upper(cell) <= 'Z');
    };
    if (line.size() != side || !std::ranges::all_of(line, is_cell)) return 0;
    std::ranges::remove_copy(line, std::back_inserter(letters), '.');
  }
  const auto is_paired = [&](char letter) { return std::ranges::count(letters, letter) == 2; };
  const auto is_no_digit = [&](char letter) {
    return std::cmp_greater_equal(to_upper(letter) - 'A', side);
  };
  return std::ranges::all_of(letters, is_paired) && std::ranges::any_of(letters, is_no_digit) ? side
                                                                                              : 0;
}

bool opens_path_puzzle(std::string_view line) {
  return opens_pzprv3(line) || path_genre_of(line);
}

std::size_t most_bytes_of(std::string_view start) {
  const std::string head = lowered(start.substr(0, 1000));
  const auto is_named = [&](std::string_view word) { return head.find(word) != std::string::npos; };
  const bool is_path_puzzle =
      std::ranges::any_of(std::array{"numberlink", "wataridori", "mintonette", "numlin", "arukone"},
                          is_named) ||
      size_line(head.substr(0, head.find_first_of("\r\n")));
  return is_path_puzzle || is_named("<opensudoku") ? kMaxPathRecordBytes : kMaxRecordBytes;
}

}  // namespace gridsmith::formats

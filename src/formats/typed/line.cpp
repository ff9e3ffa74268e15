#include "formats/typed/line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "formats/capacity.hpp"
#include "formats/json/writer.hpp"
#include "formats/typed/cells.hpp"
#include "formats/typed/row.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

constexpr std::size_t kLongestRow = kMaxSudokuSize;

int side_of(std::size_t cells) {
  return static_cast<int>(std::lround(std::sqrt(cells)));
}

bool is_square(std::size_t cells) {
  const std::size_t side = side_of(cells);
  return side * side == cells;
}

bool is_cell_character(char c) {
  return is_digit(c) || is_letter(c) || is_one_of(c, kBlanks);
}

/// It could be an empty puzzle, but is far more often drawn under a title or between bands.
bool is_underline(std::string_view line) {
  return line.find_first_not_of("-_*| ") == std::string_view::npos;
}

std::string_view first_word(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kLineSeparators), text.size()));
  return text.substr(0, find_one_of(text, kLineSeparators));
}

std::string_view after(std::string_view word, std::string_view line) {
  return {word.end(), line.end()};
}

std::string_view name_in(std::string_view text) {
  // After a tab, which is what we write, the name is taken as it stands.
  if (text.starts_with('\t')) return trim(text);
  return trim(trim(text), kLineSeparators);
}

LineParts parts_around(std::string_view cells, std::string_view line) {
  std::string_view rest = after(cells, line);
  std::string_view solution = first_word(rest);
  // A damaged solution must not pass for a name, or nothing would check it.
  const bool has_letters =
      4 * solution.size() >= 3 * cells.size() && std::ranges::any_of(cells, is_letter);
  const std::size_t symbols = std::ranges::count_if(
      solution, [&](char c) { return is_digit(c) || (has_letters && is_letter(c)); });
  if (4 * symbols >= 3 * cells.size() && symbols > 0) {
    rest = after(solution, line);
  } else {
    solution = {};
  }
  const std::string_view name = name_in(rest);
  return {cells, solution, name.empty() ? name_in({line.begin(), cells.begin()}) : name};
}

/// The first word that is too long for a row, and mostly cells.
std::string_view long_word(std::string_view line) {
  for (std::string_view word = first_word(line); !word.empty();
       word = first_word(after(word, line))) {
    if (word.size() <= kLongestRow || word.find("│") != std::string_view::npos) continue;
    if (!has_one_of(word, "/?=") || word.data() == first_word(line).data()) return word;
  }
  return {};
}

/// For cells that are spaced or grouped: the text before the first word with letters in it.
std::string_view before_name(std::string_view line) {
  for (const std::string_view word : words_of(line, " \t,;")) {
    if (word[0] == '#' || (word.size() > 2 && std::ranges::any_of(word, is_lower))) {
      return trim({line.begin(), word.begin()}, " \t,;");
    }
  }
  return line;
}

LineParts split_line(std::string_view line) {
  line = trim(line, "\r\n");
  if (are_classic_cells(line)) return {line, {}, {}};
  const std::string_view word = long_word(line);
  if (!word.empty() && is_square(word.size())) return parts_around(word, line);
  // A separator among 81 characters is a slip, not the end of a smaller puzzle.
  const bool has_slip =
      line.size() == sudoku::kClassicCells && std::ranges::count_if(line, is_letter) == 0;
  if (has_slip) return {line, {}, {}};
  if (!word.empty()) return parts_around(word, line);
  if (small_puzzle_cells(line) != 0 && !is_whole_puzzle(line, {})) {
    return parts_around(first_word(line), line);
  }
  const std::string_view cells = before_name(line);
  return {cells, {}, name_in(after(cells, line))};
}

}  // namespace

LineParts split_classic_line(std::string_view line) {
  line = trim(line, "\r\n");
  return parts_around(line.substr(0, sudoku::kClassicCells), line);
}

bool is_whole_puzzle(std::string_view line, std::string_view symbols) {
  if (line.size() <= kLongestRow || is_rule(line)) return false;
  if (is_underline(line)) return trim(line).size() == sudoku::kClassicCells;
  if (!long_word(line).empty()) return true;
  const bool has_solution = !parts_around(first_word(line), line).solution.empty();
  const Row row = scan_row(before_name(line), symbols);
  return row.kind == Row::Kind::kCells && row.cells.size() > kLongestRow &&
         (!has_solution || small_puzzle_cells(line) == 0);
}

int small_puzzle_cells(std::string_view line) {
  const std::string_view word = first_word(line);
  const bool fits = word.size() >= 16 && word.size() <= kLongestRow && is_square(word.size());
  const bool is_mostly_cells =
      std::ranges::count_if(word, is_cell_character) + 2 >= std::ssize(word);
  return fits && is_mostly_cells && !is_underline(line) && !is_rule(line)
             ? static_cast<int>(word.size())
             : 0;
}

bool outgrows_small_puzzle(std::string_view line, int cells) {
  const int side = side_of(cells);
  return std::ranges::any_of(first_word(line), [&](char c) {
    return (is_digit(c) && c - '0' > side) || (is_letter(c) && to_upper(c) - 'A' >= side);
  });
}

bool may_be_cut_short(std::string_view line) {
  const std::string_view cells = trim(line);
  if (cells != first_word(line)) return false;
  const auto givens = std::ranges::count_if(cells, [](char c) { return is_digit(c) && c != '0'; });
  return (cells.size() != 16 || givens < 4) && (cells.size() != 36 || givens < 8);
}

Grid read_one_line_grid(std::string_view text, std::string& symbols, std::size_t least) {
  if (text.empty()) throw InvalidPuzzle("there are no cells");
  if (symbols.empty() && are_classic_cells(text)) {
    Grid grid(sudoku::kClassicSize);
    std::ranges::transform(text, grid.values().begin(), [](char c) {
      return static_cast<Digit>((c - '0') * static_cast<int>(is_digit(c)));
    });
    return grid;
  }
  Row row{.cells = characters_of(text)};
  const bool is_unbroken = !has_one_of(text, " \t,;|/");
  if (!is_unbroken && row.cells.size() != sudoku::kClassicCells) row = scan_row(text, symbols);
  const std::size_t count = row.cells.size();
  if (count < least || !is_square(count)) {
    const auto stray = std::ranges::find_if_not(
        row.cells, [](auto cell) { return is_blank(cell) || is_digit(cell[0]); });
    const int side = std::max(side_of(count), sudoku::kClassicSize);
    const bool shows_stray = stray != row.cells.end() && side == sudoku::kClassicSize;
    throw InvalidPuzzle(fmt::format(
        "the line has {0}, and a {1}x{1} puzzle has {2}{3}", counted(count, "cell"), side,
        side * side,
        shows_stray
            ? fmt::format("; cell {} is {}", stray - row.cells.begin() + 1, in_quotes(*stray))
            : ""));
  }
  try {
    return read_cells({side_of(count), row.cells, row.spaced, {}}, symbols);
  } catch (const InvalidPuzzle& error) {
    if (count >= sudoku::kClassicCells) throw;
    throw InvalidPuzzle(
        fmt::format("the line has {0} cells, and a 9x9 puzzle has 81; as a {1}x{1}, {2}", count,
                    side_of(count), error.what()));
  }
}

Document read_line(std::string_view line, const ReadOptions& options) {
  const LineParts parts = split_line(line);
  if (trim(line).ends_with("\tinvalid") && parts.cells == "-") {
    throw InvalidPuzzle("an earlier command found this puzzle invalid");
  }
  const bool has_many_cells = parts.cells.size() > kLongestRow && !parts.cells.starts_with("http");
  if (!has_many_cells && small_puzzle_cells(line) == 0 &&
      (parts.cells.empty() || scan_row(line, options.symbols).kind == Row::Kind::kProse)) {
    throw InvalidPuzzle(
        fmt::format("{} is not a puzzle in a format that gridsmith reads", in_quotes(trim(line))));
  }
  Document document{.name = std::string(parts.name), .symbols = options.symbols};
  // Unless lines were promised, a few cells are what is left of a larger puzzle.
  Grid givens = read_one_line_grid(parts.cells, document.symbols,
                                   options.from == InputFormat::kLine ? 1 : 16);
  document.sudoku = Sudoku(givens.size());
  document.sudoku.givens = std::move(givens);
  if (!parts.solution.empty()) {
    try {
      document.solution = read_one_line_grid(parts.solution, document.symbols);
    } catch (const InvalidPuzzle& error) {
      throw InvalidPuzzle(fmt::format("in the solution, {}", error.what()));
    }
  }
  return document;
}

bool fits_bare_line(const Document& document) {
  const bool has_more_fields = !document.author.empty() || document.solution ||
                               !document.symbols.empty() || !document.state.empty() ||
                               !document.meta.empty();
  const bool name_survives = document.name == trim(printable(document.name));
  return !has_more_fields && name_survives && sudoku::is_classic(document.sudoku);
}

void write_line(const Document& document, std::string& out) {
  if (fits_bare_line(document)) {
    write_compact(document, out);
  } else {
    write_json(document, out);
  }
}

void write_compact(const Document& document, std::string& out) {
  Capacity{"compact"}.require_room_for(document.sudoku);
  out += spell_compactly(document.sudoku.givens, document.symbols);
  if (!document.name.empty()) out += '\t' + printable(document.name);
  out += '\n';
}

}  // namespace gridsmith::formats

#include "formats/typed/cells.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "core/text.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

constexpr std::string_view kFromOne = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view kFromA = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view kFromZero = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// With no symbols, reads a number. Nothing if the cell is neither a digit nor blank.
std::optional<Digit> digit_of(std::string_view cell, int size, std::string_view symbols) {
  if (symbols.empty()) {
    if (cell == ".") return 0;
    const int number =
        cell.size() == 1 && is_digit(cell[0]) ? cell[0] - '0' : to_int(cell).value_or(-1);
    if (number >= 0 && number <= size) return static_cast<Digit>(number);
  } else if (cell.size() == 1) {
    std::size_t place = symbols.find(cell[0]);
    if (place == std::string_view::npos) place = lowered(symbols).find(lowered(cell));
    if (place != std::string_view::npos) return static_cast<Digit>(place + 1);
  }
  return is_blank(cell) || cell == "0" ? std::optional<Digit>(0) : std::nullopt;
}

/// A `0` is a symbol if something else marks the empty cells, and a blank if it repeats in a row.
bool zeros_allow(const WrittenGrid& written, std::string_view symbols) {
  bool has_zero = false;
  bool has_blank = false;
  bool repeats = false;
  for (int row = 0; row < written.size; ++row) {
    const auto cells = written.cells.subspan(std::size_t{1} * row * written.size, written.size);
    const auto zeros = std::ranges::count(cells, "0");
    has_zero |= zeros > 0;
    repeats |= zeros > 1;
    has_blank |= std::ranges::any_of(cells, is_blank);
  }
  return symbols.front() == '0' ? has_blank || !repeats : !has_zero || !has_blank;
}

/// The alphabets that leave the fewest cells unexplained.
std::vector<std::string_view> best_alphabets(const WrittenGrid& written, bool& all_cells_fit) {
  std::vector<std::string_view> best;
  std::ptrdiff_t fewest = std::ssize(written.cells) + 1;
  for (const std::string_view alphabet : {kFromOne, kFromA, kFromZero}) {
    const std::string_view symbols = alphabet.substr(0, written.size);
    if (std::ssize(symbols) < written.size) continue;
    if (written.size > 9 ? !zeros_allow(written, symbols) : alphabet == kFromZero) continue;
    const auto strays = std::ranges::count_if(written.cells, [&](std::string_view cell) {
      return !digit_of(cell, written.size, symbols);
    });
    if (strays < fewest) best.clear();
    if (strays <= fewest) best.push_back(symbols);
    fewest = std::min(fewest, strays);
  }
  all_cells_fit = fewest == 0;
  return best;
}

bool is_written_in_numbers(const WrittenGrid& written) {
  const auto starting_with = [&](bool (*is)(char)) {
    return std::ranges::count_if(
        written.cells, [&](std::string_view cell) { return !cell.empty() && is(cell[0]); });
  };
  if (starting_with(is_letter) == 0) {
    return written.size <= 9 || written.spaced || std::ranges::all_of(written.cells, [](auto cell) {
             return is_blank(cell) || cell == "0";
           });
  }
  // Then a letter among numbers of two digits is a slip.
  return std::ranges::any_of(written.cells, [](auto cell) { return to_int(cell).value_or(0) > 9; });
}

/// For a large grid in numbers that has zeros beside other empty cells, and lacks the highest.
bool may_count_from_zero(const WrittenGrid& written) {
  return written.size > 9 && !zeros_allow(written, kFromOne) &&
         std::ranges::count(written.cells, std::to_string(written.size)) == 0;
}

std::string infer_symbols(const WrittenGrid& written) {
  if (is_written_in_numbers(written)) {
    if (may_count_from_zero(written)) {
      throw InvalidPuzzle(
          fmt::format("0 could be a digit or an empty cell; count from 1 to {}, or give --symbols",
                      written.size));
    }
    return {};
  }
  bool all_cells_fit = false;
  const std::vector<std::string_view> best = best_alphabets(written, all_cells_fit);
  if (best.empty()) {
    throw InvalidPuzzle(fmt::format(
        "no usual alphabet fits this {0}x{0} grid; write spaced numbers or give --symbols",
        written.size));
  }
  if (best.size() > 1 && all_cells_fit) {
    throw InvalidPuzzle(fmt::format("the alphabet could be {}; choose one with --symbols",
                                    fmt::join(best, " or ")));
  }
  return written.size <= 9 && best[0][0] == '1' ? std::string() : std::string(best[0]);
}

bool is_cross(std::string_view cell) {
  return cell == "X" || cell == "x";
}

/// As in Simple Sudoku's old files. Beside another mark for an empty cell, or alone, one is a slip.
bool has_crosses_for_blanks(const WrittenGrid& written) {
  return written.size == sudoku::kClassicSize &&
         std::ranges::count_if(written.cells, is_cross) > 1 &&
         std::ranges::none_of(written.cells,
                              [](auto cell) { return is_blank(cell) || cell == "0"; });
}

}  // namespace

bool is_blank(std::string_view cell) {
  return std::ranges::all_of(cell, [](char c) { return is_one_of(c, kBlanks); }) || cell == "·";
}

Grid read_cells(const WrittenGrid& written, std::string& symbols) {
  sudoku::require_size(written.size);
  if (symbols.empty() && has_crosses_for_blanks(written)) {
    std::vector<std::string_view> cells(written.cells.begin(), written.cells.end());
    std::ranges::replace_if(cells, is_cross, ".");
    return read_cells({written.size, cells, written.spaced, written.row_lines}, symbols);
  }
  if (symbols.empty()) symbols = infer_symbols(written);
  require_symbol_count(symbols, written.size);
  Grid grid(written.size);
  for (int index = 0; index < grid.area(); ++index) {
    const std::optional<Digit> digit = digit_of(written.cells[index], written.size, symbols);
    const Cell cell = grid.cell_at(index);
    if (!digit) {
      throw InvalidPuzzle(
          fmt::format("{} holds {}; expected {}, or '.' for an empty cell", cell_name(cell),
                      in_quotes(written.cells[index]),
                      symbols.empty() ? fmt::format("1 to {}", written.size) : "one of " + symbols),
          written.row_lines.empty() ? 0 : written.row_lines[cell.row]);
    }
    grid[index] = *digit;
  }
  return grid;
}

void require_usable_symbols(std::string_view symbols) {
  std::bitset<256> seen;
  for (const char symbol : symbols) {
    if (!is_digit(symbol) && !is_letter(symbol) && !is_one_of(symbol, "!$%&?@^~<>")) {
      throw InvalidPuzzle("symbols may only be ASCII digits, letters and !$%&?@^~<>");
    }
    if (seen[symbol]) throw InvalidPuzzle(fmt::format("the symbol '{}' occurs twice", symbol));
    seen[symbol] = true;
  }
}

void require_symbol_count(std::string_view symbols, int size) {
  if (symbols.empty() || std::ssize(symbols) == size) return;
  throw InvalidPuzzle(
      fmt::format("the grid is {0}x{0}, but there are {1} symbols", size, symbols.size()));
}

std::string spell(Digit digit, std::string_view symbols) {
  if (digit == 0) return ".";
  return symbols.empty() ? std::to_string(digit) : std::string(1, symbols[digit - 1]);
}

std::string spell_compactly(const Grid& grid, std::string_view symbols) {
  if (symbols.empty()) symbols = kFromOne;
  if (std::ssize(symbols) < grid.size()) {
    throw InvalidPuzzle(fmt::format(
        "a {0}x{0} grid needs more than a character per cell; use --format grid", grid.size()));
  }
  const std::string by_digit = '.' + std::string(symbols.substr(0, grid.size()));
  std::string text(grid.area(), '.');
  std::ranges::transform(grid.values(), text.begin(), [&](Digit digit) { return by_digit[digit]; });
  return text;
}

}  // namespace gridsmith::formats

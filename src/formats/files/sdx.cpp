// Nine rows of nine words: one digit is a given, `u` and a digit a player's entry, and several
// digits are candidates. Forums post the same with lines between the boxes.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <vector>

#include "core/text.hpp"
#include "formats/capacity.hpp"
#include "formats/files/files.hpp"
#include "formats/json/state.hpp"
#include "formats/typed/row.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"
#include "sudoku/pencil_marks.hpp"

namespace gridsmith::formats {
namespace {

using sudoku::kClassicSize;

constexpr std::size_t kLongestRow = 200;
/// With a rule or a blank line around each row.
constexpr std::size_t kMostLines = 20;

std::vector<std::string_view> words_in(std::string_view line) {
  return words_of(line, " \t|,;\"");
}

bool is_decoration(std::string_view line) {
  return words_in(line).empty() || is_rule(line) || trim(line, " -").empty();
}

bool is_entry(std::string_view word) {
  return word.size() == 2 && to_upper(word[0]) == 'U' && word[1] >= '1' && word[1] <= '9';
}

bool is_cell(std::string_view word) {
  const bool rises = std::ranges::adjacent_find(word, std::greater_equal()) == word.end();
  return word == "." || word == "0" || is_entry(word) ||
         (rises && word.front() >= '1' && word.back() <= '9');
}

}  // namespace

std::size_t lines_of_sdx(LineReader& reader, std::size_t ahead) {
  int rows = 0;
  int marked_cells = 0;
  int slips = 0;
  std::size_t end = 0;
  for (std::size_t at = 0; rows < kClassicSize && at < kMostLines; ++at) {
    const std::optional<std::string_view> line = reader.peek(ahead + at);
    if (!line || line->size() > kLongestRow || (at == 0 && line->size() < (2 * kClassicSize) - 1))
      break;
    if (at > 0 && is_decoration(*line)) continue;
    const std::vector<std::string_view> words = words_in(*line);
    const auto cells = std::ranges::count_if(words, is_cell);
    // A later row may have a slip, so that the message can name it.
    const bool is_whole = cells == kClassicSize && words.size() == kClassicSize;
    slips += is_whole ? 0 : 1;
    if (!is_whole && (cells < kClassicSize - 2 || words.size() > kClassicSize + 1 || slips > 1))
      break;
    marked_cells +=
        std::ranges::count_if(words, [](auto word) { return word.size() > 1 && is_cell(word); });
    ++rows;
    end = at + 1;
  }
  // One such word among plain digits is a missing space, and `12` alone may be a number.
  const bool is_marked = marked_cells > (slips > 0 || rows < kClassicSize ? 3 : 0);
  return is_marked && rows > kClassicSize / 2 ? end : 0;
}

Document read_sdx(std::string_view text) {
  Document document{Sudoku(kClassicSize)};
  sudoku::grade::Pencilling state{Grid(kClassicSize)};
  int cell = 0;
  const std::vector<std::string_view> lines = lines_of(text);
  for (int line = 0; line < std::ssize(lines) && cell < sudoku::kClassicCells; ++line) {
    if (is_decoration(lines[line])) continue;
    const std::vector<std::string_view> words = words_in(lines[line]);
    if (words.size() != kClassicSize) {
      throw InvalidPuzzle(fmt::format("row {} of the grid has {}; it needs 9",
                                      (cell / kClassicSize) + 1, counted(words.size(), "cell")),
                          line);
    }
    for (const std::string_view word : words) {
      if (!is_cell(word)) {
        throw InvalidPuzzle(
            fmt::format(
                "{} holds {}; expected a digit, u and a digit, or candidates in rising order",
                cell_name(state.entries.cell_at(cell)), in_quotes(word)),
            line);
      }
      if (is_entry(word)) {
        state.entries[cell] = word[1] - '0';
      } else if (word.size() > 1) {
        for (const char digit : word) add_marks(state, cell, sudoku::set_of(digit - '0'));
      } else if (word != ".") {
        document.sudoku.givens[cell] = word[0] - '0';
      }
      ++cell;
    }
  }
  if (cell < sudoku::kClassicCells)
    throw InvalidPuzzle(
        fmt::format("the grid has {}; it needs 9", counted(cell / kClassicSize, "row")));
  keep_state(state, document);
  return document;
}

void write_sdx(const Document& document, std::string& out) {
  Capacity{"sdx", true}.require_room_for(document.sudoku);
  const sudoku::grade::Pencilling state = read_state(document);
  const Square<sudoku::DigitSet> marks = sudoku::pencil_marks(document.sudoku, state);
  for (int cell = 0; cell < marks.area(); ++cell) {
    const Digit given = document.sudoku.givens[cell];
    const Digit digit = given != 0 ? given : state.entries[cell];
    sudoku::DigitSet digits = digit != 0 ? sudoku::set_of(digit) : marks[cell];
    // The format has no word for a cell with nothing left, and a last candidate would read as a
    // given.
    if (digits == 0) digits = low_bits(kClassicSize);
    if (given == 0 && std::has_single_bit(digits)) out += 'u';
    sudoku::grade::for_each_digit(digits, [&](int one) { out += static_cast<char>('0' + one); });
    out += (cell + 1) % kClassicSize == 0 ? '\n' : ' ';
  }
  out += '\n';
}

}  // namespace gridsmith::formats

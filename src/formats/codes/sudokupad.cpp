// A SudokuPad link. Its id opens with its kind: `fpuz` for f-puzzles' JSON, `scl` or `ctc` for
// SudokuPad's own, and `scf` for the givens of a 9×9. Any other id is a key on a server.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "formats/codes/address.hpp"
#include "formats/codes/codes.hpp"
#include "formats/codes/foreign_json.hpp"
#include "formats/codes/lz_string.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

/// A character's place here is a digit, plus ten for each empty cell after it.
constexpr std::string_view kScfCells =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// Keys are short, and may begin with any letters.
constexpr std::size_t kShortestPuzzle = 17;

/// Up to a lone `*`; a doubled one stands for itself.
std::string take_text(std::string_view& code) {
  std::string text;
  while (!code.empty() && (code[0] != '*' || code.starts_with("**"))) {
    text += code[0];
    code.remove_prefix(code[0] == '*' ? 2 : 1);
  }
  return text;
}

Document read_scf(std::string_view code) {
  Document document{Sudoku(sudoku::kClassicSize)};
  std::size_t cell = 0;
  for (; cell < sudoku::kClassicCells && !code.empty(); code.remove_prefix(1)) {
    const std::size_t place = kScfCells.find(code[0]);
    if (place == std::string_view::npos) break;
    document.sudoku.givens[static_cast<int>(cell)] = place % 10;
    cell += 1 + (place / 10);
  }
  if (cell < sudoku::kClassicCells)
    throw InvalidPuzzle(fmt::format("the link is cut off: it has {} of 81 cells", cell));
  ForeignRules rules;
  while (!code.empty()) {
    const char mark = code[0];
    code.remove_prefix(1);
    if (mark == 't' || mark == 'a') {
      (mark == 't' ? document.name : document.author) = take_text(code);
    } else if (mark == 'x') {
      document.sudoku.diagonals = true;
    } else if (mark != '*') {
      rules.note(mark == 'w' ? "windoku" : in_quotes({&mark, 1}));
    }
  }
  rules.settle(document);
  return document;
}

std::string id_in(std::string_view code) {
  const Address address(code);
  if (address.host.empty()) return unescaped(code);
  const std::string_view path = address.path.substr(address.path.starts_with("sudoku/") ? 7 : 0);
  return address.parameter("puzzleid").value_or(unescaped(path));
}

}  // namespace

bool opens_sudokupad(std::string_view line) {
  const Address address(line);
  const bool is_its_site = address.is_on("sudokupad.app") || address.is_on("svencodes.com") ||
                           address.is_on("crackingthecryptic.com");
  const auto opens_with = [&](std::string_view start) { return line.starts_with(start); };
  return (is_its_site && address.path.size() + address.query.size() > 0) ||
         std::ranges::any_of(std::array{"fpuzN4", "fpuzzlesN4", "sclN4", "ctcN4"}, opens_with) ||
         (opens_with("scf") && line.size() >= kShortestPuzzle && !has_one_of(line, "._") &&
          std::ranges::any_of(line, is_upper));
}

AnyDocument read_sudokupad(std::string_view code) {
  const std::string id = id_in(code);
  if (id.size() >= kShortestPuzzle && id.starts_with("scf")) return read_scf(id.substr(3));
  for (const std::string_view kind : {"fpuzzles", "fpuz", "scl", "ctc"}) {
    if (!id.starts_with(fmt::format("{}N4", kind))) continue;
    const std::string text = unpack_json(id.substr(kind.size()));
    if (kind[0] == 'f') return read_fpuzzles_json(json::parse_object(text));
    return read_sudokupad_json(
        json::parse_object(text.starts_with("{\"") ? text : lengthened_json(text)));
  }
  throw InvalidPuzzle(
      "this link holds only a key to a puzzle on a server, and links are never downloaded; export "
      "the puzzle from the program that made it, as JSON or as a long link whose id opens with "
      "fpuz "
      "or scl");
}

void write_sudokupad(const Document& document, std::string& out) {
  out += "https://sudokupad.app/fpuzzles";
  // Servers and chat programs fold a doubled slash in a path.
  for (const char character : pack_json(fpuzzles_json(document))) {
    if (character == '/' && out.back() == '/') {
      out += "%2F";
    } else {
      out += character;
    }
  }
  out += '\n';
}

}  // namespace gridsmith::formats

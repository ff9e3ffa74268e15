// HOST/p?GENRE/[FLAGS/]COLUMNS/ROWS/BODY. The body has a Wataridori's walls in base 32, and then
// the cells in reading order: a clue in hexadecimal, `.` for a blank circle, or a run of empty
// ones.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/cell_names.hpp"
#include "core/text.hpp"
#include "formats/capacity.hpp"
#include "formats/codes/address.hpp"
#include "formats/codes/codes.hpp"
#include "formats/paths/pzpr.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::formats {
namespace {

using namespace paths;

constexpr int kLongestRun = 20;
constexpr int kBitsPerDigit = 5;

/// Takes a number of so many digits from the front of the body.
int take_number(std::string_view& body, std::size_t digits, int base, std::string_view what) {
  if (body.size() < digits) throw InvalidPuzzle(fmt::format("the link is cut off in {}", what));
  const std::string_view text = body.substr(0, digits);
  const int number = to_int(text, base).value_or(-1);
  if (number < 0) throw InvalidPuzzle(fmt::format("the link has {} in {}", in_quotes(text), what));
  body.remove_prefix(digits);
  return number;
}

Lines take_walls(std::string_view& body, int rows, int columns) {
  Lines walls(rows, columns);
  for (const Side side : {kRight, kDown}) {
    int digit = 0;
    int bits_left = 0;
    for_each_inner_side(rows, columns, side, [&](Cell cell) {
      if (bits_left == 0) digit = take_number(body, 1, 32, "its walls");
      bits_left = (bits_left + kBitsPerDigit - 1) % kBitsPerDigit;
      if (((digit >> bits_left) & 1) != 0) join(walls, cell, side);
    });
  }
  return walls;
}

void read_clues(std::string_view body, Rectangle<Clue>& clues) {
  for (int cell = 0; cell < clues.area();) {
    if (body.empty())
      throw InvalidPuzzle(fmt::format("the link is cut off: it ends before {}, at {} of {} cells",
                                      cell_name(clues.cell_at(cell)), cell, clues.area()));
    const char mark = body.front();
    const bool is_run = mark >= 'g' && mark <= 'z';
    if (is_run || is_one_of(mark, ".-+")) body.remove_prefix(1);
    if (is_run) {
      cell += mark - 'f';
    } else if (mark == '.') {
      clues[cell++] = kBlankCircle;
    } else {
      const std::size_t digits = 1 + (mark == '-' ? 1 : 0) + (mark == '+' ? 2 : 0);
      clues[cell++] = take_number(body, digits, 16, "its clues");
    }
  }
  // A sentence may end after it.
  if (!body.empty() && body != ".")
    throw InvalidPuzzle(fmt::format(
        "the link goes on past the last cell with {}; is its size right?", in_quotes(body)));
}

void write_walls(const Lines& walls, std::string& out) {
  constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuv";
  for (const Side side : {kRight, kDown}) {
    int count = 0;
    std::size_t digit = 0;
    for_each_inner_side(walls.rows(), walls.columns(), side, [&](Cell cell) {
      if (count % kBitsPerDigit == 0) out += kDigits[digit = 0];
      if (has(walls[cell], side)) out.back() = kDigits[digit |= 16U >> (count % kBitsPerDigit)];
      ++count;
    });
  }
}

void write_clues(const Rectangle<Clue>& clues, std::string_view name, std::string& out) {
  int run = 0;
  for (const Clue clue : clues.values()) {
    run = clue == kNoClue ? (run % kLongestRun) + 1 : 0;
    if (run > 1) {
      ++out.back();
    } else if (clue < 0) {
      out += clue == kNoClue ? 'g' : '.';
    } else {
      if (clue >= 16) out += clue < 256 ? '-' : '+';
      out += fmt::format("{:x}", clue);
    }
  }
  // Chat programs drop a full stop from the end of a link.
  if (out.back() == '.') out += '/';
  end_link(name, out);
}

/// At other sizes pzprjs draws boxes that do not hold each digit once.
bool has_boxes(int size) {
  const int height = box_height_of(usual_boxes(size));
  return size == 6 || height * height == size;
}

Document read_sudoku(std::string_view rows, std::string_view columns, std::string_view body) {
  const int size = to_int(rows).value_or(0);
  if (rows != columns || size < 1 || size > kMaxSudokuSize || !has_boxes(size)) {
    throw InvalidPuzzle(
        fmt::format("the size is {} by {}; a Sudoku here is 4, 6, 9, 16 or 25 square",
                    in_quotes(rows), in_quotes(columns)));
  }
  Rectangle<Clue> clues(size, size, kNoClue);
  read_clues(body, clues);
  Document document{Sudoku(size)};
  for (int cell = 0; cell < clues.area(); ++cell) {
    if (clues[cell] == 0 || clues[cell] > size) {
      throw InvalidPuzzle(fmt::format("{} holds {}; expected 1 to {}",
                                      cell_name(clues.cell_at(cell)), clues[cell], size));
    }
    // A question mark says no more than an empty cell does.
    document.sudoku.givens[cell] = static_cast<Digit>(std::max(clues[cell], 0));
  }
  return document;
}

}  // namespace

bool opens_puzzlink(std::string_view line) {
  const Address address(line);
  const std::string_view genre = address.query.substr(0, address.query.find('/'));
  return address.is_on("puzz.link") || address.is_on("pzv.jp")
             ? !address.query.empty()
             : !address.host.empty() && genre != address.query && !has_one_of(genre, "=");
}

AnyDocument read_puzzlink(std::string_view code) {
  // Sites that pass a link on add parameters of their own.
  const std::string_view query = code.substr(code.find('?') + 1);
  std::vector<std::string_view> fields = words_of(query.substr(0, find_one_of(query, "?&#")), "/");
  if (fields.size() > 1 && fields[1].starts_with("v:"))
    throw InvalidPuzzle("the link is of a variant whose extra rules it does not state");
  std::string_view flags;
  if (fields.size() > 1 && is_letter(fields[1].front())) {
    flags = fields[1];
    fields.erase(fields.begin() + 1);
  }
  if (fields.size() < 3 || fields.size() > 4) {
    throw InvalidPuzzle(
        "the link is cut off, or is not of the form puzz.link/p?GENRE/COLUMNS/ROWS/CELLS; links "
        "are never downloaded");
  }
  const std::string_view genre = fields[0].substr(0, fields[0].find("_edit"));
  std::string_view body = fields.size() > 3 ? fields[3] : "";
  if (!flags.empty() && !(genre == "arukone" && flags == "e") &&
      !(genre == "wataridori" && flags == "f"))
    throw InvalidPuzzle(fmt::format("the link has the unknown rule flag {}", in_quotes(flags)));
  if (genre == "sudoku") return read_sudoku(fields[2], fields[1], body);
  PathDocument document{pzpr_board(genre, fields[2], fields[1])};
  PathPuzzle& puzzle = document.puzzle;
  if (!flags.empty()) puzzle.fill = flags == "f";
  if (puzzle.genre == Genre::kWataridori)
    puzzle.regions = regions_within(take_walls(body, puzzle.clues.rows(), puzzle.clues.columns()));
  read_clues(body, puzzle.clues);
  settle_pzpr_labels(document, genre);
  return document;
}

void write_puzzlink(const PathDocument& document, std::string& out) {
  const PathPuzzle& puzzle = document.puzzle;
  const bool has_walls = puzzle.genre == Genre::kWataridori;
  out += fmt::format("https://puzz.link/p?{}/{}{}/{}/", pzpr_genre_of(puzzle),
                     has_walls && puzzle.fill ? "f/" : "", puzzle.clues.columns(),
                     puzzle.clues.rows());
  if (has_walls) write_walls(walls_of(puzzle.regions), out);
  write_clues(puzzle.clues, document.name, out);
}

void write_puzzlink(const Document& document, std::string& out) {
  constexpr Capacity kCapacity{"puzzlink"};
  const Grid& givens = document.sudoku.givens;
  kCapacity.require_room_for(document.sudoku);
  if (!has_boxes(givens.size())) kCapacity.refuse(fmt::format("a {0}x{0} Sudoku", givens.size()));
  Rectangle<Clue> clues(givens.size(), givens.size());
  for (int cell = 0; cell < clues.area(); ++cell)
    clues[cell] = givens[cell] != 0 ? givens[cell] : kNoClue;
  out += fmt::format("https://puzz.link/p?sudoku/{0}/{0}/", givens.size());
  write_clues(clues, document.name, out);
}

}  // namespace gridsmith::formats

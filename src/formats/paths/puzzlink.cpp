// HOST/p?GENRE/[FLAGS/]COLUMNS/ROWS/BODY. The body has a Wataridori's walls in base 32, and then
// the cells in reading order: a clue in hexadecimal, `.` for a blank circle, or a run of empty
// ones.
#include <fmt/format.h>

#include <charconv>
#include <vector>

#include "core/cell_names.hpp"
#include "core/text.hpp"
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
  unsigned number = 0;
  const std::string_view text = body.substr(0, digits);
  if (std::from_chars(text.data(), text.data() + text.size(), number, base).ptr !=
      text.data() + text.size()) {
    throw InvalidPuzzle(fmt::format("the link has {} in {}", in_quotes(text), what));
  }
  body.remove_prefix(digits);
  return static_cast<int>(number);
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
  if (!body.empty())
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

}  // namespace

bool is_link(std::string_view line) {
  const std::string_view address = trim(line.substr(0, 200), " \t\"<");
  const std::size_t query = address.find('?');
  if (query == std::string_view::npos || has_one_of(address.substr(0, query), " \t{")) return false;
  return address.starts_with("http") || address.starts_with("puzz.link/") ||
         address.starts_with("pzv.jp/");
}

PathDocument read_puzzlink(std::string_view line) {
  line = trim(line, " \t\r\n\"<");
  const std::size_t end = find_one_of(line, " \t,;\">");
  const std::size_t query = line.find('?') + 1;
  std::vector<std::string_view> fields =
      words_of(line.substr(query, std::max(end, query) - query), "/");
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
  PathDocument document{pzpr_board(genre, fields[2], fields[1]),
                        std::string(trim(line.substr(end), " \t,;\">"))};
  PathPuzzle& puzzle = document.puzzle;
  if (!flags.empty()) {
    if (!(genre == "arukone" && flags == "e") && !(genre == "wataridori" && flags == "f")) {
      throw InvalidPuzzle(fmt::format("the link has the unknown rule flag {}", in_quotes(flags)));
    }
    puzzle.fill = flags == "f";
  }
  std::string_view body = fields.size() > 3 ? fields[3] : "";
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
  int run = 0;
  for (const Clue clue : puzzle.clues.values()) {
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
  if (!document.name.empty()) out += '\t' + printable(document.name);
  out += '\n';
}

}  // namespace gridsmith::formats

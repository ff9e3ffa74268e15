// A link to one of sudokuwiki.org's solvers. The page names the variant, `bd` holds the cells in
// one of several spellings, and `jigmap` a jigsaw's regions.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <vector>

#include "core/text.hpp"
#include "formats/codes/address.hpp"
#include "formats/codes/cage_map.hpp"
#include "formats/codes/codes.hpp"
#include "formats/json/state.hpp"
#include "gridsmith/cover.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

using sudoku::DigitSet;
using sudoku::kClassicCells;
using sudoku::kClassicSize;

constexpr Capacity kCapacity{"sudokuwiki", true, true, true, true};
constexpr int kColours = 4;
constexpr DigitSet kAllDigits = low_bits(kClassicSize);

/// 81 numbers of `width` characters each.
Square<int> read_numbers(std::string_view text, std::size_t width, int base,
                         std::string_view what) {
  if (text.size() != width * kClassicCells) {
    throw InvalidPuzzle(fmt::format("the link has {} for its {}; expected {}",
                                    counted(text.size(), "character"), what,
                                    width * kClassicCells));
  }
  Square<int> numbers(kClassicSize);
  for (int cell = 0; cell < kClassicCells; ++cell) {
    const std::string_view field = text.substr(cell * width, width);
    numbers[cell] = field == "." ? 0 : to_int(field, base).value_or(-1);
    if (numbers[cell] >= 0) continue;
    throw InvalidPuzzle(fmt::format("the link has {} for {} in its {}", in_quotes(field),
                                    cell_name(numbers.cell_at(cell)), what));
  }
  return numbers;
}

class Reader {
 public:
  explicit Reader(const Address& address) : address_(&address), page_(lowered(address.path)) {}

  Document read() && {
    require_known_page();
    const std::string board = lowered(trim(address_->parameter("bd").value_or(""), ","));
    if (board.empty()) {
      throw InvalidPuzzle(
          "this SudokuWiki link has no bd= part, so it holds no puzzle; open it, and take the link "
          "that Email This Board gives");
    }
    document_.sudoku.diagonals = page_has("sudokux") || page_has("sudoku_x");
    if (const std::size_t comma = board.find(','); comma != std::string::npos) {
      read_killer(board.substr(0, comma), board.substr(comma + 1));
    } else if (board.size() > 2 * kClassicCells && board.substr(1, 2) == "9b") {
      read_packed(board[0], board.substr(3));
    } else if (page_has("killer")) {
      throw InvalidPuzzle("the killer link is cut off: it has colours, but no comma and sums");
    } else if (board.size() > 3 * kClassicCells / 2) {
      read_candidates(board);
    } else {
      std::ranges::copy(read_numbers(board, 1, 10, "givens").values(), givens().values().begin());
    }
    if (!board.starts_with("j9b") || board.size() <= 2 * kClassicCells) read_regions();
    keep_state(state_, document_);
    return std::move(document_);
  }

 private:
  [[nodiscard]] bool page_has(std::string_view word) const {
    return page_.find(word) != std::string::npos;
  }

  Grid& givens() { return document_.sudoku.givens; }

  /// The site also solves Windoku, Colour Sudoku, KenKen and more, from the same kind of link.
  void require_known_page() const {
    std::string rest = page_.substr(0, page_.find('.'));
    for (const std::string_view word :
         {"sudoku_x", "sudokux", "sudoku", "killer", "jigsaw", "player", "solver", "daily"}) {
      if (const std::size_t at = rest.find(word); at != std::string::npos)
        rest.erase(at, word.size());
    }
    if (!std::ranges::any_of(rest, is_letter)) return;
    throw InvalidPuzzle(fmt::format(
        "the page {} is not that of a classic, X, jigsaw or killer Sudoku, so it may have a rule "
        "that gridsmith lacks",
        in_quotes(address_->path)));
  }

  void read_regions() {
    const std::optional<std::string> shape = address_->parameter("shape");
    if (const std::optional<std::string> map = address_->parameter("jigmap")) {
      document_.sudoku.regions = read_numbers(trim(*map, ","), 1, 10, "jigmap");
    } else if (shape ? *shape != "0" : page_has("jigsaw")) {
      throw InvalidPuzzle(
          "this jigsaw link does not hold its regions, but leaves them to a list on the site; add "
          "&jigmap= and the region of each of the 81 cells, or take a link with bd=J9B from the "
          "site");
    }
  }

  void read_killer(std::string_view cages, std::string_view rest) {
    CageMap map(kClassicSize);
    if (cages.size() > 3 * kClassicCells / 2) {
      map.labels = map.sums = read_numbers(cages, 2, 32, "cages");
      for (int& colour : map.labels.values()) colour %= 8;
      for (int& sum : map.sums.values()) sum /= 8;
      read_candidates(rest);
    } else {
      map.labels = read_numbers(cages, 1, 10, "colours");
      map.sums = read_numbers(rest, 2, 10, "sums");
    }
    map.labels = connected_parts(map.labels);
    require_sums_everywhere(map);
    map.add_to(document_.sudoku);
  }

  /// The lowest bit marks a given, and the others are the cell's digits.
  void read_candidates(std::string_view text) {
    const Square<int> cells = read_numbers(text, 2, 32, "cells");
    for (int cell = 0; cell < kClassicCells; ++cell) {
      const DigitSet digits = cells[cell] >> 1;
      if (!std::has_single_bit(digits)) {
        mark(cell, digits);
      } else {
        (cells[cell] % 2 != 0 ? givens() : state_.entries)[cell] = sudoku::lowest_digit(digits);
      }
    }
  }

  /// 1 to 9 is a given, the next nine are entries, and the rest candidates.
  void read_packed(char kind, std::string_view text) {
    constexpr int kPerRegion = 1024;
    if (!is_one_of(kind, "sxj") || (page_has("killer") || (page_has("jigsaw") && kind != 'j'))) {
      throw InvalidPuzzle(
          fmt::format("the packed form {}9B is not one that gridsmith reads on this page; export "
                      "the puzzle from "
                      "the site with Email This Board, as a link of plain digits",
                      to_upper(kind)));
    }
    document_.sudoku.diagonals |= kind == 'x';
    Square<int> cells = read_numbers(text, kind == 'j' ? 3 : 2, 36, "cells");
    for (int cell = 0; cell < kClassicCells; ++cell) {
      const int value = cells[cell] % kPerRegion;
      cells[cell] /= kPerRegion;
      if (value > 2 * kClassicSize) {
        mark(cell, value - (2 * kClassicSize));
      } else if (value > kClassicSize) {
        state_.entries[cell] = value - kClassicSize;
      } else {
        givens()[cell] = value;
      }
    }
    if (kind == 'j') document_.sudoku.regions = std::move(cells);
  }

  /// All nine is how the site writes a cell with no marks.
  void mark(int cell, DigitSet digits) {
    if ((digits & kAllDigits) != kAllDigits) add_marks(state_, cell, digits & kAllDigits);
  }

  const Address* address_;
  std::string page_;
  Document document_{Sudoku(kClassicSize)};
  sudoku::grade::Pencilling state_{Grid(kClassicSize)};
};

/// A colour for each cell, so that cages which touch differ. Four are enough for any map.
std::string colours_of(const Square<int>& labels) {
  const Square<int> cages = sudoku::renumbered(labels);
  const int count = std::ranges::max(cages.values()) + 1;
  std::set<std::pair<int, int>> borders;
  for (int cell = 0; cell < kClassicCells; ++cell) {
    if (cell % kClassicSize > 0) borders.insert(std::minmax(cages[cell], cages[cell - 1]));
    if (cell >= kClassicSize) borders.insert(std::minmax(cages[cell], cages[cell - kClassicSize]));
  }
  CoverProblem problem;
  std::vector<std::vector<CoverProblem::Entry>> options(static_cast<std::size_t>(count) * kColours);
  for (int cage = 0; cage < count; ++cage)
    std::fill_n(&options[cage * kColours], kColours,
                std::vector<CoverProblem::Entry>{{problem.add_primary()}});
  for (const auto& [one, other] : borders) {
    for (int colour = 0; colour < kColours && one != other; ++colour) {
      const int item = problem.add_secondary();
      for (const int cage : {one, other}) options[(cage * kColours) + colour].push_back({item});
    }
  }
  for (const auto& option : options) problem.add_option(option);
  std::string by_cage(count, '1');
  for_each_cover(problem, [&](const Cover& cover) {
    for (const int option : cover)
      by_cage[option / kColours] = static_cast<char>('1' + (option % kColours));
    return false;
  });
  std::string colours;
  for (const int cage : cages.values()) colours += by_cage[cage];
  return colours;
}

std::string page_and_query(const Sudoku& puzzle) {
  kCapacity.require_room_for(puzzle);
  const bool is_jigsaw = !sudoku::has_usual_boxes(puzzle);
  if (std::ranges::count(std::array{is_jigsaw, puzzle.diagonals, !puzzle.cages.empty()}, true) > 1)
    kCapacity.refuse("more than one of cages, jigsaw regions and diagonals");
  if (!puzzle.cages.empty()) {
    const CageMap map(puzzle, kCapacity);
    map.require_sums(kCapacity, true);
    if (!is_each_connected(map.labels)) kCapacity.refuse("a cage in separate pieces");
    return fmt::format("killersudoku.htm?bd={},{:02}", colours_of(map.labels),
                       fmt::join(map.sums.values(), ""));
  }
  const std::string givens = fmt::format("bd={}", fmt::join(puzzle.givens.values(), ""));
  if (!is_jigsaw) return (puzzle.diagonals ? "sudokux.aspx?" : "sudoku.htm?") + givens;
  Regions regions = regions_or_rows(puzzle);
  for (Region& region : regions.values()) ++region;
  return fmt::format("jigsaw.aspx?shape=33&{}&jigmap={}", givens, fmt::join(regions.values(), ""));
}

}  // namespace

bool opens_sudokuwiki(std::string_view line) {
  const Address address(line);
  if (address.host.empty()) return address.parameter("bd").value_or("").size() > kClassicSize;
  return address.is_on("sudokuwiki.org") && !address.query.empty();
}

AnyDocument read_sudokuwiki(std::string_view code) {
  return Reader(Address(code)).read();
}

void write_sudokuwiki(const Document& document, std::string& out) {
  out += "https://www.sudokuwiki.org/" + page_and_query(document.sudoku);
  end_link(document.name, out);
}

}  // namespace gridsmith::formats

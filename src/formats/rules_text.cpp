#include "formats/rules_text.hpp"

#include <array>
#include <cstdint>

#include "formats/capacity.hpp"

namespace gridsmith::formats {
namespace {

enum Place : std::uint8_t {
  kBoxes,
  kJigsaw,
  kLatin,
  kCages,
  kDiagonals,
  kNumberlink,
  kWataridori,
  kMintonette,
  kFill,
  kNoTouching
};

constexpr std::array<Rule, 10> kRules = {{
    {"Sudoku",
     "Fill the grid so that every row, every column and every box holds each digit once. The "
     "digits run from 1 to the number of rows.",
     Genre::kSudoku},
    {"Jigsaw Sudoku",
     "Fill the grid so that every row, every column and every outlined region holds each digit "
     "once. The digits run from 1 to the number of rows.",
     Genre::kJigsaw},
    {"Latin Square",
     "Fill the grid so that every row and every column holds each digit once. The digits run from "
     "1 to the number of rows."},
    {"Killer",
     "The grid also has dashed cages. The digits in a cage are all different, and they add up to "
     "the small number in its corner, if it has one.",
     Genre::kKiller},
    {"X", "Each of the two long diagonals also holds each digit once."},
    {"Numberlink",
     "Join each pair of equal clues with a path. Paths go from cell to cell, across or down, and "
     "do not cross, branch or pass through a clue.",
     Genre::kNumberlink},
    {"Wataridori",
     "Join the circles in pairs with paths. Paths go from cell to cell, across or down, and do not "
     "cross, branch or pass through a circle. A number tells how many regions its path visits, "
     "counting the first and the last, and no path comes back to a region that it has left. An "
     "empty circle takes any count. Cells may stay unused.",
     Genre::kWataridori},
    {"Mintonette",
     "Join the circles in pairs with paths, so that every cell is used. Paths go from cell to "
     "cell, across or down, and do not cross, branch or pass through a circle. A number tells how "
     "many times its path turns. An empty circle takes any count.",
     Genre::kMintonette},
    {"Fill", "In a puzzle marked “fill”, the paths must use every cell."},
    {"No touching",
     "In a puzzle marked “no touching”, a path may not run beside itself: two of its cells share "
     "a side only where it steps from one to the other."},
}};

Place houses_of(const Sudoku& puzzle) {
  const int height = box_height_of(regions_or_rows(puzzle));
  if (height == 0) return kJigsaw;
  return height == 1 || height == puzzle.size() ? kLatin : kBoxes;
}

Place genre_of(const PathPuzzle& puzzle) {
  if (puzzle.genre == Genre::kNumberlink) return kNumberlink;
  return puzzle.genre == Genre::kWataridori ? kWataridori : kMintonette;
}

bool adds_fill(const PathPuzzle& puzzle) {
  return puzzle.fill && puzzle.genre != Genre::kMintonette;
}

}  // namespace

std::vector<const Rule*> rules_of(const Sudoku& puzzle) {
  std::vector rules = {&kRules[houses_of(puzzle)]};
  if (!puzzle.cages.empty()) rules.push_back(&kRules[kCages]);
  if (puzzle.diagonals) rules.push_back(&kRules[kDiagonals]);
  return rules;
}

std::vector<const Rule*> rules_of(const PathPuzzle& puzzle) {
  std::vector rules = {&kRules[genre_of(puzzle)]};
  if (adds_fill(puzzle)) rules.push_back(&kRules[kFill]);
  if (!puzzle.self_touch) rules.push_back(&kRules[kNoTouching]);
  return rules;
}

std::string kind_of(const Sudoku& puzzle) {
  return std::string(puzzle.cages.empty() ? "" : "Killer ")
      .append(kRules[houses_of(puzzle)].title)
      .append(puzzle.diagonals ? " X" : "");
}

std::string kind_of(const PathPuzzle& puzzle) {
  return std::string(kRules[genre_of(puzzle)].title)
      .append(adds_fill(puzzle) ? ", fill" : "")
      .append(puzzle.self_touch ? "" : ", no touching");
}

}  // namespace gridsmith::formats

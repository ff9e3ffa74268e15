// A killer in 81 characters. One cell of each cage has its sum, and each other cell an arrow to a
// neighbour that is nearer to the sum.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "formats/codes/cage_map.hpp"
#include "formats/codes/codes.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

constexpr Capacity kCapacity{.format = "arrows", .is_only_9x9 = true, .has_cages = true};
constexpr std::string_view kSums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
constexpr std::string_view kArrows = "<^>v`',.";
constexpr std::array<Cell, 8> kSteps = {
    {{0, -1}, {-1, 0}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
constexpr std::size_t kCells = sudoku::kClassicCells;

/// -1 off the grid.
int moved(int cell, Cell step) {
  const int row = (cell / sudoku::kClassicSize) + step.row;
  const int column = (cell % sudoku::kClassicSize) + step.column;
  const bool is_inside = std::min(row, column) >= 0 && std::max(row, column) < sudoku::kClassicSize;
  return is_inside ? (row * sudoku::kClassicSize) + column : -1;
}

/// A spreadsheet pads a row with commas, and no arrow in the last row may be one.
std::string_view without_padding(std::string_view code) {
  return code.substr(0, code.find_last_not_of(',') + 1);
}

int sum_cell_of(std::string_view code, Cell start) {
  int cell = (start.row * sudoku::kClassicSize) + start.column;
  for (std::size_t steps = 0; steps < kCells; ++steps) {
    const std::size_t arrow = kArrows.find(code[cell]);
    if (arrow == std::string_view::npos) return cell;
    cell = moved(cell, kSteps[arrow]);
    if (cell < 0)
      throw InvalidPuzzle(fmt::format("the arrows from {} lead off the grid", cell_name(start)));
  }
  throw InvalidPuzzle(fmt::format("the arrows from {} go round in a loop", cell_name(start)));
}

}  // namespace

bool opens_arrows(std::string_view line) {
  const std::string_view code = without_padding(line.substr(0, line.find(';')));
  if (code.size() < kCells / 2) return false;
  const std::string_view marks = code.size() == kCells ? "<^>`'" : "<^>`";
  const auto arrows = std::ranges::count_if(code, [&](char c) { return is_one_of(c, marks); });
  // One stray mark among digits is a slip in a classic puzzle.
  const int enough = std::ranges::any_of(code, is_letter) ? 1 : 3;
  return arrows >= (code.size() == kCells ? enough : 12) &&
         std::ranges::any_of(code, [](char c) { return is_digit(c) || is_letter(c); });
}

AnyDocument read_arrows(std::string_view code) {
  code = without_padding(code);
  if (code.size() != kCells) {
    throw InvalidPuzzle(
        fmt::format("the arrow string has {}; it needs 81", counted(code.size(), "character")));
  }
  CageMap map(sudoku::kClassicSize);
  for (int cell = 0; cell < map.labels.area(); ++cell) {
    const std::size_t sum = kSums.find(code[cell]);
    if (sum == std::string_view::npos && !is_one_of(code[cell], kArrows)) {
      throw InvalidPuzzle(fmt::format("{} holds {}; expected a sum or one of the arrows {}",
                                      cell_name(map.labels.cell_at(cell)),
                                      in_quotes(code.substr(cell, 1)), kArrows));
    }
    if (sum != std::string_view::npos) map.sums[cell] = static_cast<int>(sum);
    map.labels[cell] = sum_cell_of(code, map.labels.cell_at(cell));
  }
  Document document{Sudoku(sudoku::kClassicSize)};
  map.add_to(document.sudoku);
  return document;
}

void write_arrows(const Document& document, std::string& out) {
  const CageMap map(document.sudoku, kCapacity);
  std::string code(kCells, ' ');
  std::vector<int> reached;
  for (int cell = 0; cell < map.labels.area(); ++cell) {
    if (map.labels[cell] != cell) continue;
    code[cell] = kSums[map.sums[cell]];
    reached.push_back(cell);
  }
  // Slanted arrows are for the cells that straight ones cannot reach.
  for (const std::size_t arrows : {4, 8}) {
    for (std::size_t at = 0; at < reached.size(); ++at) {
      for (std::size_t arrow = 0; arrow < arrows; ++arrow) {
        const int from = moved(reached[at], {-kSteps[arrow].row, -kSteps[arrow].column});
        if (from < 0 || code[from] != ' ' || map.labels[from] != map.labels[reached[at]]) continue;
        code[from] = kArrows[arrow];
        reached.push_back(from);
      }
    }
  }
  if (reached.size() < kCells) kCapacity.refuse("a cage in separate pieces");
  if (!opens_arrows(code) && has_one_of(code, kArrows))
    kCapacity.refuse("so few cages, which would read as a mistyped classic puzzle");
  out += code + '\n';
}

}  // namespace gridsmith::formats

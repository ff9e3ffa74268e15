// The killer string of Perfect Sudoku and JSudoku: `3x3:`, `d` for diagonals, `:k:`, and for each
// cell its cage's sum × 256 plus a label. A sum of 0 is no cage.
#include <fmt/format.h>

#include <set>

#include "core/text.hpp"
#include "formats/codes/cage_map.hpp"
#include "formats/codes/codes.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

constexpr Capacity kCapacity{
    .format = "3x3k", .is_only_9x9 = true, .has_cages = true, .has_diagonals = true};
constexpr int kLabels = 256;

}  // namespace

bool opens_3x3k(std::string_view line) {
  const std::string start = lowered(line.substr(0, 8));
  return start.starts_with("3x3::k:") || start == "3x3:d:k:";
}

AnyDocument read_3x3k(std::string_view code) {
  if (!opens_3x3k(code))
    throw InvalidPuzzle("expected a string that opens with 3x3::k: or 3x3:d:k:");
  Document document{Sudoku(sudoku::kClassicSize)};
  document.sudoku.diagonals = code[4] != ':';
  const auto numbers = words_of(code.substr(find_one_of(code, "kK") + 1), ":");
  if (numbers.size() != sudoku::kClassicCells) {
    throw InvalidPuzzle(
        fmt::format("the 3x3::k string has {}; it needs 81", counted(numbers.size(), "number")));
  }
  CageMap map(sudoku::kClassicSize);
  std::set<int> seen;
  for (int cell = 0; cell < sudoku::kClassicCells; ++cell) {
    const int number = to_int(numbers[cell]).value_or(-1);
    if (number < 0) {
      throw InvalidPuzzle(fmt::format("the 3x3::k string has {} for {}; expected a number",
                                      in_quotes(numbers[cell]),
                                      cell_name(map.labels.cell_at(cell))));
    }
    if (number < kLabels) continue;
    map.labels[cell] = number;
    if (seen.insert(number).second) map.sums[cell] = number / kLabels;
  }
  map.add_to(document.sudoku);
  return document;
}

void write_3x3k(const Document& document, std::string& out) {
  const CageMap map(document.sudoku, kCapacity);
  map.require_sums(kCapacity, false);
  out += document.sudoku.diagonals ? "3x3:d:k:" : "3x3::k:";
  for (const int first : map.labels.values())
    out += fmt::format("{}:", (map.sums[first] * kLabels) + first);
  out += '\n';
}

}  // namespace gridsmith::formats

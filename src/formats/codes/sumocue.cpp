// `SumoCueV1`, `D` for diagonals, and for each cell `=SUM` to open a cage or `+CELL` to join the
// one opened there, then perhaps `J` and its region.
#include <fmt/format.h>

#include <vector>

#include "core/text.hpp"
#include "formats/codes/cage_map.hpp"
#include "formats/codes/codes.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

/// No sample shows `D`, so we read it but do not write it.
constexpr Capacity kCapacity{
    .format = "sumocue", .is_only_9x9 = true, .has_regions = true, .has_cages = true};
constexpr std::string_view kMark = "sumocuev1";

std::vector<std::string_view> entries_of(std::string_view body) {
  std::vector<std::string_view> entries;
  while (!body.empty()) {
    entries.push_back(body.substr(0, find_one_of(body, "=+", 1)));
    body.remove_prefix(entries.back().size());
  }
  if (entries.size() == sudoku::kClassicCells) return entries;
  throw InvalidPuzzle(
      fmt::format("the SumoCue string has {}; it needs 81", counted(entries.size(), "cell")));
}

}  // namespace

bool opens_sumocue(std::string_view line) {
  return lowered(line.substr(0, kMark.size())) == kMark;
}

AnyDocument read_sumocue(std::string_view code) {
  if (!opens_sumocue(code)) throw InvalidPuzzle("expected a string that opens with SumoCueV1");
  const std::string body = lowered(code.substr(kMark.size()));
  Document document{Sudoku(sudoku::kClassicSize)};
  document.sudoku.diagonals = body.starts_with('d');
  const auto entries = entries_of(std::string_view(body).substr(body.starts_with('d') ? 1 : 0));
  const bool has_regions = has_one_of(body, "j");
  CageMap map(sudoku::kClassicSize);
  Regions regions(sudoku::kClassicSize);
  for (int cell = 0; cell < sudoku::kClassicCells; ++cell) {
    const std::string_view entry = entries[cell];
    const std::size_t region = find_one_of(entry, "j", 1);
    const int number = to_int(entry.substr(1, region - 1)).value_or(-1);
    if (has_regions)
      regions[cell] = to_int(entry.substr(std::min(region + 1, entry.size()))).value_or(-1);
    const bool joins = entry[0] == '+' && number >= 0 && number < sudoku::kClassicCells &&
                       entries[number][0] == '=';
    if ((!joins && (entry[0] != '=' || number < 0)) || regions[cell] < 0) {
      throw InvalidPuzzle(fmt::format(
          "the SumoCue string has {} for {}; expected =SUM, or + and a cell that has one{}",
          in_quotes(entry), cell_name(regions.cell_at(cell)),
          has_regions ? ", then J and a region" : ""));
    }
    (joins ? map.labels : map.sums)[cell] = number;
  }
  if (has_regions) document.sudoku.regions = std::move(regions);
  map.add_to(document.sudoku);
  return document;
}

void write_sumocue(const Document& document, std::string& out) {
  const CageMap map(document.sudoku, kCapacity);
  map.require_sums(kCapacity, false);
  const Regions regions = regions_or_rows(document.sudoku);
  out += "SumoCueV1";
  for (int cell = 0; cell < regions.area(); ++cell) {
    const bool opens = map.labels[cell] == cell;
    out += fmt::format("{}{}J{}", opens ? '=' : '+', opens ? map.sums[cell] : map.labels[cell],
                       regions[cell]);
  }
  out += '\n';
}

}  // namespace gridsmith::formats

#include "formats/typed/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

#include "core/text.hpp"
#include "formats/capacity.hpp"
#include "formats/typed/cells.hpp"
#include "formats/typed/row.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

bool looks_like_numberlink(std::span<const std::string_view> cells) {
  std::map<std::string_view, std::size_t> counts;
  for (const std::string_view cell : cells) {
    if (!is_blank(cell) && cell != "0") ++counts[cell];
  }
  return !counts.empty() && 2 * counts.size() < cells.size() &&
         std::ranges::all_of(counts, [](const auto& one) { return one.second == 2; });
}

}  // namespace

Document read_grid(std::string_view text, const ReadOptions& options) {
  std::vector<Row> rows;
  for (const std::string_view line : lines_of(text)) {
    rows.push_back(scan_row(line, options.symbols));
    rows.back().line = static_cast<int>(rows.size()) - 1;
  }
  int size = usual_width(rows);
  if (size == 0) size = rows.front().width();
  sudoku::require_size(size);
  keep_square(rows, size, "the grid");

  Document document{.sudoku = Sudoku(size), .symbols = options.symbols};
  const JoinedRows joined(rows);
  if (options.from == InputFormat::kAuto && looks_like_numberlink(joined.cells)) {
    throw InvalidPuzzle(
        "every label occurs exactly twice, as in a Numberlink; if it is a Sudoku, give --from "
        "grid, and otherwise --from numberlink or --from flow");
  }
  document.sudoku.givens =
      read_cells({size, joined.cells, joined.spaced, joined.lines}, document.symbols);
  if (auto drawn = drawn_boxes(rows)) document.sudoku.regions = std::move(drawn);
  return document;
}

void write_grid(const Document& document, std::string& out) {
  Capacity{"grid"}.require_room_for(document.sudoku);
  const Grid& givens = document.sudoku.givens;
  const Regions regions = usual_boxes(givens.size());
  const int width = document.symbols.empty() && givens.size() > 9 ? 2 : 1;
  for (int row = 0; row < givens.size(); ++row) {
    std::string line;
    for (int column = 0; column < givens.size(); ++column) {
      const Cell cell{row, column};
      if (column > 0) line += regions[cell] == regions[Cell{row, column - 1}] ? " " : " | ";
      line += fmt::format("{:>{}}", spell(givens[cell], document.symbols), width);
    }
    const bool opens_band = row > 0 && regions[Cell{row, 0}] != regions[Cell{row - 1, 0}];
    if (opens_band && line.find('|') != std::string::npos) {
      for (const char above : line) out += above == '|' ? '+' : '-';
      out += '\n';
    }
    out += line + '\n';
  }
  out += '\n';
}

}  // namespace gridsmith::formats

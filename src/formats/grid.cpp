#include "formats/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/text.hpp"
#include "formats/cells.hpp"
#include "formats/line.hpp"
#include "formats/row.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

bool looks_like_numberlink(const Grid& grid) {
  std::array<int, kMaxSudokuSize + 1> counts{};
  for (const Digit digit : grid.values()) ++counts[digit];
  const bool is_sudoku_anyway = counts[0] == grid.area() || counts[0] == 0;
  return !is_sudoku_anyway &&
         std::all_of(counts.begin() + 1, counts.end(), [](int n) { return n == 0 || n == 2; });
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
  document.sudoku.givens =
      read_cells({size, joined.cells, joined.spaced, joined.lines}, document.symbols);
  if (auto drawn = drawn_boxes(rows)) document.sudoku.regions = std::move(drawn);
  if (options.from == InputFormat::kAuto && looks_like_numberlink(document.sudoku.givens)) {
    throw InvalidPuzzle(
        "every label occurs exactly twice, as in a Numberlink; if it is a Sudoku, give --from "
        "grid");
  }
  return document;
}

void write_grid(const Document& document, std::string& out) {
  require_plain(document.sudoku, "grid");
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

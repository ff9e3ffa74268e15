// A whole puzzle on one line: its cells, then perhaps its solution, then its name.
#pragma once

#include <string>
#include <string_view>

#include "formats/input/record.hpp"
#include "gridsmith/document.hpp"

namespace gridsmith::formats {

/// Whether these are 81 digits or blanks.
inline bool are_classic_cells(std::string_view bytes) {
  if (bytes.size() != 81) return false;
  // No early exit, so that the compiler turns this into a few vector instructions.
  const auto is_cell = [](unsigned char c) {
    const auto within = [c](unsigned char first, unsigned char count) -> unsigned char {
      return static_cast<unsigned char>(c - first) < count ? 1 : 0;
    };
    return static_cast<unsigned char>(within('0', 10) + within('-', 2) + within('_', 1) +
                                      within('*', 1));
  };
  unsigned char cells = is_cell(bytes[80]);
#pragma GCC unroll 1
  for (int at = 0; at < 80; ++at) cells += is_cell(bytes[at]);
  return cells == 81;
}

/// What may stand between the cells and the rest of the line.
inline constexpr std::string_view kLineSeparators = " \t,;|#:\"";

struct LineParts {
  std::string_view cells;
  std::string_view solution;
  std::string_view name;
};

/// For a line whose first 81 bytes are its cells.
LineParts split_classic_line(std::string_view line);

/// Whether the line has too many cells to be a row of any grid.
bool is_whole_puzzle(std::string_view line, std::string_view symbols);

/// 16, 25, 36, 49 or 64 if the line opens with so many cells, which may be a small puzzle or a row
/// of a large one. Otherwise 0.
int small_puzzle_cells(std::string_view line);

/// Whether the line has a symbol too high for a puzzle of just these `cells`.
bool outgrows_small_puzzle(std::string_view line, int cells);

/// For a small puzzle next to a 9×9: true unless it has a name, or is a 4×4 or 6×6 with the givens
/// that a proper one needs.
bool may_be_cut_short(std::string_view line);

/// Reads a square number of cells, `least` or more. `read_cells` explains `symbols`.
Grid read_one_line_grid(std::string_view text, std::string& symbols, std::size_t least = 1);

Document read_line(std::string_view line, const ReadOptions& options);

/// Whether it is a classic puzzle with no field but a name.
bool fits_bare_line(const Document& document);

/// 81 characters and the name if that is all; otherwise its document.
void write_line(const Document& document, std::string& out);

/// A character for each cell and then the name, for a plain puzzle of any size.
void write_compact(const Document& document, std::string& out);

}  // namespace gridsmith::formats

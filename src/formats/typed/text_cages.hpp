// The blocks of labels in the text format: regions, and cages with their sums.
#pragma once

#include <string_view>
#include <vector>

#include "formats/typed/row.hpp"
#include "gridsmith/sudoku.hpp"

namespace gridsmith::formats {

struct NumberedLine {
  std::string_view text;
  /// From 0 in its record.
  int number;
};

using TextLines = std::vector<NumberedLine>;

/// Letter case counts only if ignoring it would leave too few regions.
Regions read_region_labels(const JoinedRows& labels, int size);

/// Cells with the same label form a cage, and a blank is in none. `sums` holds pairs like `a=20`.
std::vector<Cage> read_cages(const JoinedRows& labels, int size, const TextLines& sums);

}  // namespace gridsmith::formats

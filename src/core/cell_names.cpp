#include "core/cell_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridsmith {

std::string cell_name(Cell cell) {
  return fmt::format("r{}c{}", cell.row + 1, cell.column + 1);
}

std::string cell_names(std::span<const Cell> cells) {
  constexpr std::size_t kMostNamed = 12;
  const std::size_t named = std::min(cells.size(), kMostNamed);
  std::string text;
  for (std::size_t at = 0; at < named; ++at) {
    if (at > 0) text += at + 1 == cells.size() ? " and " : ", ";
    text += cell_name(cells[at]);
  }
  if (named < cells.size()) text += fmt::format(" and {} more", cells.size() - named);
  return text;
}

}  // namespace gridsmith

#include "formats/capacity.hpp"

#include <fmt/format.h>

#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {

void Capacity::require_room_for(const Sudoku& puzzle) const {
  if (!has_cages && !puzzle.cages.empty()) refuse("cages");
  if (!has_diagonals && puzzle.diagonals) refuse("diagonals");
  if (!has_regions && !sudoku::has_usual_boxes(puzzle))
    refuse(puzzle.regions ? "regions other than the usual boxes" : "a Latin square");
  if (is_only_9x9 && puzzle.size() != sudoku::kClassicSize)
    refuse(fmt::format("a {0}x{0} grid", puzzle.size()));
}

void Capacity::refuse(std::string_view what) const {
  throw InvalidPuzzle(
      fmt::format("the {} format cannot hold {}; use --format text or json", format, what));
}

Regions regions_or_rows(const Sudoku& puzzle) {
  return puzzle.regions ? sudoku::renumbered(*puzzle.regions) : boxes(1, puzzle.size());
}

int box_height_of(const Regions& regions) {
  const Regions numbered = sudoku::renumbered(regions);
  for (int height = 1; height <= regions.size(); ++height) {
    if (regions.size() % height == 0 && numbered == boxes(height, regions.size() / height))
      return height;
  }
  return 0;
}

}  // namespace gridsmith::formats

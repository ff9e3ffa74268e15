#include "sudoku/solve/methods/methods.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/cell_names.hpp"
#include "core/threads.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::sudoku {

Halt explore_by(Method method, const Sudoku& puzzle, const Resources& resources,
                Findings& findings) {
  if (method == Method::kDlx) return cover_exactly(puzzle, resources, findings);
  for (const Cage& cage : puzzle.cages) {
    if (!cage.sum) continue;
    throw InvalidPuzzle(fmt::format(
        "the method {} cannot express the sum of the cage at {}; use dlx, or leave out --method",
        name_of(method), cell_name(std::ranges::min(cage.cells))));
  }
  const Limits limits(resources);
  if (method == Method::kColouring) return extend_colouring(puzzle, limits, findings);
  return include_and_exclude(puzzle, usable_threads(resources.threads), limits, findings);
}

}  // namespace gridsmith::sudoku

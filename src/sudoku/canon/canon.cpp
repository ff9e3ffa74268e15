#include "sudoku/canon/canon.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <tuple>
#include <utility>

#include "core/motions.hpp"
#include "sudoku/canon/classic.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku {
namespace {

/// Applies `change` to the givens, and then to the solution if there is one.
template <typename Change>
void change_grids(Document& document, Change change) {
  change(document.sudoku.givens);
  if (document.solution) change(*document.solution);
}

/// Numbers the digits as reading meets them.
void relabel(Document& document) {
  std::array<Digit, kMaxSudokuSize + 1> labels{};
  Digit used = 0;
  change_grids(document, [&](Grid& grid) {
    for (Digit& digit : grid.values()) {
      if (digit != 0 && labels[digit] == 0) labels[digit] = ++used;
      digit = labels[digit];
    }
  });
}

/// Swaps low digits with high ones, which is the one relabelling that keeps every sum a sum. A sum
/// out of reach stays so, and is left alone.
Document reversed(Document document) {
  const int ends = document.sudoku.size() + 1;
  change_grids(document, [&](Grid& grid) {
    for (Digit& digit : grid.values()) digit = static_cast<Digit>(digit == 0 ? 0 : ends - digit);
  });
  for (Cage& cage : document.sudoku.cages) {
    const int both = ends * static_cast<int>(cage.cells.size());
    if (cage.sum && *cage.sum > 0 && *cage.sum < both) cage.sum = both - *cage.sum;
  }
  return document;
}

Document moved(Document document, Motion motion) {
  Sudoku& puzzle = document.sudoku;
  const auto move = [&, size = puzzle.size()](Cell cell) {
    return moved(cell, motion, size, size);
  };
  const auto move_all = [&](auto& square) {
    const auto before = square;
    for (int cell = 0; cell < before.area(); ++cell)
      square[move(before.cell_at(cell))] = before[cell];
  };
  change_grids(document, move_all);
  if (puzzle.regions) {
    move_all(*puzzle.regions);
    puzzle.regions = renumbered(*puzzle.regions);
  }
  for (Cage& cage : puzzle.cages) {
    std::ranges::transform(cage.cells, cage.cells.begin(), move);
    std::ranges::sort(cage.cells);
  }
  std::ranges::sort(puzzle.cages, {}, &Cage::cells);
  return document;
}

/// Regions come first, so that boxes end up no taller than wide.
bool comes_before(const Sudoku& one, const Sudoku& other) {
  return std::tie(one.regions, one.cages, one.givens) <
         std::tie(other.regions, other.cages, other.givens);
}

Canonical<Document> least_of_motions(const Document& document) {
  const bool has_sums = std::ranges::any_of(document.sudoku.cages,
                                            [](const Cage& cage) { return cage.sum.has_value(); });
  Canonical<Document> least{.automorphisms = 0};
  for (const Motion motion : motions_of(Symmetry::kFull)) {
    Document form = moved(document, motion);
    if (!has_sums) {
      relabel(form);
    } else if (Document other = reversed(form); comes_before(other.sudoku, form.sudoku)) {
      form = std::move(other);
    }
    if (least.automorphisms == 0 || comes_before(form.sudoku, least.document.sudoku)) {
      least = {std::move(form), 1};
    } else if (form.sudoku == least.document.sudoku) {
      ++least.automorphisms;
    }
  }
  return least;
}

}  // namespace

Canonical<Document> canonical(Document document) {
  if (!is_classic(document.sudoku)) return least_of_motions(document);
  const LeastForm form = least_form(document.sudoku.givens.values().data());
  change_grids(document, [&](Grid& grid) {
    const Grid before = grid;
    for (int cell = 0; cell < kClassicCells; ++cell) grid[cell] = before[form.source_of(cell)];
  });
  relabel(document);
  document.sudoku.regions = usual_boxes(kClassicSize);
  return {std::move(document), form.automorphisms};
}

}  // namespace gridsmith::sudoku

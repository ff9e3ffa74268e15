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
template <typename Action>
void change_grids(Document& document, Action change) {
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

/// A turn or a reflection, and perhaps a swap of low digits with high ones, which is the one
/// relabelling that keeps every sum a sum.
struct Change {
  template <typename Value>
  [[nodiscard]] Square<Value> moved(const Square<Value>& square) const {
    const int size = square.size();
    Square<Value> image(size);
    for (int row = 0; row < size; ++row) {
      for (int column = 0; column < size; ++column)
        image[gridsmith::moved({row, column}, motion, size, size)] = square[Cell{row, column}];
    }
    return image;
  }

  void apply_to(Grid& grid) const {
    grid = moved(grid);
    for (Digit& digit : grid.values())
      digit = static_cast<Digit>(reverses && digit != 0 ? grid.size() + 1 - digit : digit);
  }

  /// A sum out of reach stays so, and is left alone.
  void apply_to(Cage& cage, int size) const {
    for (Cell& cell : cage.cells) cell = gridsmith::moved(cell, motion, size, size);
    std::ranges::sort(cage.cells);
    const int both = (size + 1) * static_cast<int>(cage.cells.size());
    if (reverses && cage.sum && *cage.sum > 0 && *cage.sum < both) cage.sum = both - *cage.sum;
  }

  [[nodiscard]] Regions image_of(const Regions& regions) const {
    const Regions image = renumbered(moved(regions));
    // Columns as regions add no rule, and neither do rows, which are the usual boxes of a prime
    // size.
    return image == boxes(image.size(), 1) ? boxes(1, image.size()) : image;
  }

  [[nodiscard]] Document image_of(Document document) const {
    Sudoku& puzzle = document.sudoku;
    change_grids(document, [&](Grid& grid) { apply_to(grid); });
    if (puzzle.regions) puzzle.regions = image_of(*puzzle.regions);
    for (Cage& cage : puzzle.cages) apply_to(cage, puzzle.size());
    std::ranges::sort(puzzle.cages, {}, &Cage::cells);
    if (!has_sums(puzzle)) relabel(document);
    return document;
  }

  Motion motion;
  bool reverses = false;
};

/// The motions that give the least regions and then the least outlines of cages. That is mostly
/// one, and boxes end up no taller than wide.
std::vector<Motion> best_motions(const Sudoku& puzzle) {
  const Square<int> cages = puzzle.cages.empty() ? Square<int>() : cage_numbers(puzzle);
  std::vector<Motion> best;
  std::pair<Regions, Square<int>> least;
  for (const Motion motion : motions_of(Symmetry::kFull)) {
    const Change change{motion};
    std::pair shape(puzzle.regions ? change.image_of(*puzzle.regions) : Regions(),
                    renumbered(change.moved(cages)));
    const auto order = best.empty() ? std::strong_ordering::less : shape <=> least;
    if (order < 0) {
      least = std::move(shape);
      best.clear();
    }
    if (order <= 0) best.push_back(motion);
  }
  return best;
}

bool comes_before(const Sudoku& one, const Sudoku& other) {
  return std::tie(one.cages, one.givens) < std::tie(other.cages, other.givens);
}

Canonical<Document> least_of_motions(const Document& document) {
  Canonical<Document> least{.automorphisms = 0};
  for (const Motion motion : best_motions(document.sudoku)) {
    Document form = Change{motion}.image_of(document);
    if (has_sums(form.sudoku)) {
      Document reversed = Change{motion, true}.image_of(document);
      if (comes_before(reversed.sudoku, form.sudoku)) form = std::move(reversed);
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

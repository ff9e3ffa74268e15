#include "support/figures.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string_view>

namespace gridsmith::testing {
namespace {

/// A letter for each motion that generates the group.
std::string_view generators_of(Symmetry symmetry) {
  static const std::map<std::string_view, std::string_view> letters = {{"none", ""},
                                                                       {"rotate180", "2"},
                                                                       {"rotate90", "4"},
                                                                       {"mirror-horizontal", "h"},
                                                                       {"mirror-vertical", "v"},
                                                                       {"mirror-both", "hv"},
                                                                       {"diagonal", "d"},
                                                                       {"antidiagonal", "a"},
                                                                       {"diagonal-both", "da"},
                                                                       {"full", "hd"}};
  return letters.at(name_of(symmetry));
}

Cell image_of(Cell cell, char motion, int last) {
  switch (motion) {
    case '2': return {last - cell.row, last - cell.column};
    case '4': return {cell.column, last - cell.row};
    case 'h': return {last - cell.row, cell.column};
    case 'v': return {cell.row, last - cell.column};
    case 'd': return {cell.column, cell.row};
    default: return {last - cell.column, last - cell.row};
  }
}

}  // namespace

std::vector<Symmetry> all_symmetries() {
  std::vector<Symmetry> all(kSymmetryNames.size());
  for (std::size_t at = 0; at < all.size(); ++at) all[at] = static_cast<Symmetry>(at);
  return all;
}

std::set<Piece> cages_of(const Sudoku& puzzle) {
  std::set<Piece> pieces;
  for (const Cage& cage : puzzle.cages) pieces.emplace(cage.cells.begin(), cage.cells.end());
  return pieces;
}

std::set<Piece> regions_of(const Sudoku& puzzle) {
  const Regions regions = puzzle.regions.value_or(Regions());
  std::map<Region, Piece> by_label;
  for (int cell = 0; cell < regions.area(); ++cell)
    by_label[regions[cell]].insert(regions.cell_at(cell));
  std::set<Piece> pieces;
  for (const auto& [label, piece] : by_label) pieces.insert(piece);
  return pieces;
}

Piece clue_cells_of(const Sudoku& puzzle) {
  Piece cells;
  for (int cell = 0; cell < puzzle.givens.area(); ++cell) {
    if (puzzle.givens[cell] != 0) cells.insert(puzzle.givens.cell_at(cell));
  }
  return cells;
}

bool have_symmetry(const std::set<Piece>& pieces, Symmetry symmetry, int size) {
  for (const char motion : generators_of(symmetry)) {
    for (const Piece& piece : pieces) {
      Piece image;
      for (const Cell cell : piece) image.insert(image_of(cell, motion, size - 1));
      if (!pieces.contains(image)) return false;
    }
  }
  return true;
}

bool is_connected(const Piece& piece, bool corners) {
  std::vector<Cell> reached = {*piece.begin()};
  for (std::size_t at = 0; at < reached.size(); ++at) {
    for (const Cell cell : piece) {
      const int down = std::abs(cell.row - reached[at].row);
      const int across = std::abs(cell.column - reached[at].column);
      const bool touches = (corners ? std::max(down, across) : down + across) == 1;
      if (touches && std::ranges::count(reached, cell) == 0) reached.push_back(cell);
    }
  }
  return reached.size() == piece.size();
}

std::vector<Document> generated(GenerateOptions options, const Resources& resources) {
  if (!options.seed) options.seed = "test";
  std::vector<Document> documents;
  generate(options, [&](const Document& document) { documents.push_back(document); }, resources);
  return documents;
}

}  // namespace gridsmith::testing

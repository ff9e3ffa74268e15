#include "render/walls.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"

namespace gridsmith::render {

Walls::Walls(const Sudoku& puzzle) : puzzle_(&puzzle), cage_numbers_(puzzle.size()) {
  int number = 0;
  for (const Cage& cage : puzzle.cages) {
    ++number;
    for (const Cell cell : cage.cells) cage_numbers_[cell] = number;
  }
}

bool Walls::is_on_board(Cell cell) const {
  return std::min(cell.row, cell.column) >= 0 && std::max(cell.row, cell.column) < puzzle_->size();
}

Wall Walls::between(Cell a, Cell b) const {
  if (!is_on_board(a) || !is_on_board(b)) {
    return is_on_board(a) || is_on_board(b) ? Wall::kRegion : Wall::kNone;
  }
  const bool parts_regions = puzzle_->regions && (*puzzle_->regions)[a] != (*puzzle_->regions)[b];
  const bool parts_cages = cage_numbers_[a] != cage_numbers_[b];
  if (!parts_regions) return parts_cages ? Wall::kCage : Wall::kNone;
  return parts_cages || puzzle_->cages.empty() ? Wall::kRegion : Wall::kRegionOnly;
}

void Walls::flood_piece(Cell cell, Square<std::uint8_t>& seen) const {
  std::vector<Cell> frontier = {cell};
  seen[cell] = 1;
  while (!frontier.empty()) {
    const auto [row, column] = frontier.back();
    frontier.pop_back();
    for (const Cell next :
         {Cell{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
      if (!is_on_board(next) || seen[next] != 0 || cage_numbers_[next] != cage_numbers_[cell])
        continue;
      seen[next] = 1;
      frontier.push_back(next);
    }
  }
}

Square<std::string> Walls::cage_labels() const {
  Square<std::string> labels(puzzle_->size());
  Square<std::uint8_t> seen(puzzle_->size());
  std::size_t split_cages = 0;
  for (const Cage& cage : puzzle_->cages) {
    std::vector<Cell> cells = cage.cells;
    std::ranges::sort(cells);
    std::vector<Cell> piece_starts;
    for (const Cell cell : cells) {
      if (seen[cell] != 0) continue;
      piece_starts.push_back(cell);
      flood_piece(cell, seen);
    }
    labels[cells.front()] = cage.sum ? std::to_string(*cage.sum) : "?";
    if (piece_starts.size() == 1) continue;
    const std::string letter = letter_label(split_cages++);
    for (const Cell start : piece_starts) labels[start] += letter;
  }
  return labels;
}

}  // namespace gridsmith::render

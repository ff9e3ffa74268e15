#include "render/walls.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <vector>

#include "core/text.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::render {

namespace {

/// `firsts` leads from each cell to an earlier one of its piece, and from the first to itself.
/// False if the two were of one piece already.
bool join(Square<int>& firsts, Cell a, Cell b) {
  const auto first_of = [&](int cell) {
    while (firsts[cell] != cell) cell = firsts[cell] = firsts[firsts[cell]];
    return cell;
  };
  const int one = first_of(firsts.index_of(a));
  const int other = first_of(firsts.index_of(b));
  firsts[std::max(one, other)] = std::min(one, other);
  return one != other;
}

}  // namespace

Walls::Walls(const Sudoku& puzzle)
    : puzzle_(&puzzle), cage_numbers_(sudoku::cage_numbers(puzzle)) {}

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

/// By cell, the first cell that its cage can reach from it across sides.
Square<int> Walls::pieces() const {
  Square<int> firsts(puzzle_->size());
  std::iota(firsts.values().begin(), firsts.values().end(), 0);
  for (const Cage& cage : puzzle_->cages) {
    for (const Cell cell : cage.cells) {
      for (const Cell next : {Cell{cell.row + 1, cell.column}, {cell.row, cell.column + 1}}) {
        if (is_on_board(next) && cage_numbers_[next] == cage_numbers_[cell])
          join(firsts, cell, next);
      }
    }
  }
  return firsts;
}

std::vector<Joint> Walls::joints() const {
  Square<int> firsts = pieces();
  std::vector<Joint> joints;
  for (int index = 0; index < firsts.area(); ++index) {
    const Cell upper = firsts.cell_at(index);
    for (const int step : {-1, 1}) {
      const Cell lower{upper.row + 1, upper.column + step};
      if (!is_on_board(lower) || cage_numbers_[upper] == 0 ||
          cage_numbers_[upper] != cage_numbers_[lower])
        continue;
      const Joint crossing{{upper.row, lower.column}, {lower.row, upper.column}};
      if (!std::ranges::binary_search(joints, crossing) && join(firsts, upper, lower))
        joints.push_back({upper, lower});
    }
  }
  return joints;
}

Square<std::string> Walls::cage_labels(std::span<const Joint> joints,
                                       std::string_view no_sum) const {
  Square<int> firsts = pieces();
  for (const Joint joint : joints) join(firsts, joint.upper, joint.lower);
  Square<std::string> labels(puzzle_->size());
  std::size_t split_cages = 0;
  for (const Cage& cage : puzzle_->cages) {
    std::vector<Cell> piece_starts;
    std::ranges::copy_if(cage.cells, std::back_inserter(piece_starts),
                         [&](Cell cell) { return firsts[cell] == firsts.index_of(cell); });
    labels[std::ranges::min(cage.cells)] = cage.sum ? std::to_string(*cage.sum) : no_sum;
    if (piece_starts.size() == 1) continue;
    const std::string letter = letter_label(split_cages++);
    for (const Cell start : piece_starts) labels[start] += letter;
  }
  return labels;
}

}  // namespace gridsmith::render

// Each cell becomes a block of side 4k + 5, made of four quarters that turn about its centre. This
// is the upper right one for k = 2, with the arm above the centre, in a block for a clue:
//
//     . # # # # # #      X  the circle          .  corridor
//     o # # # # # #      +  its region, the hub
//     o # # # # # #      o  a region of one cell: an arm, or the lane beside the next one
//     o # # # # # #      #  wall: dominoes whose two circles, numbered 1, must join each other
//     o # # # # # #
//     + # o o o o #
//     X
//
// In a block for an empty cell, the arms and the centre are corridor and the lanes are wall.
#include "paths/reduction.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridsmith/error.hpp"
#include "paths/model.hpp"

namespace gridsmith::paths {
namespace {

constexpr Region kCorridor = 0;

class Blocks {
 public:
  explicit Blocks(const PathPuzzle& numberlink)
      : numberlink_(&numberlink),
        labels_(labels_of(numberlink)),
        k_(static_cast<int>(labels_.size() / 2)),
        reach_((2 * k_) + 2) {}

  [[nodiscard]] int side() const { return (2 * reach_) + 1; }

  [[nodiscard]] PathPuzzle image() const {
    PathPuzzle image(Genre::kWataridori, std::int64_t{side()} * numberlink_->clues.rows(),
                     std::int64_t{side()} * numberlink_->clues.columns());
    Region last = kCorridor;
    for (int index = 0; index < numberlink_->clues.area(); ++index) {
      const Cell block = numberlink_->clues.cell_at(index);
      for_each_domino(block, [&](Cell one, Cell other) {
        image.regions[one] = image.regions[other] = ++last;
        image.clues[one] = image.clues[other] = 1;
      });
      if (!has_clue(block)) continue;
      const Region hub = image.regions[centre_of(block)] = ++last;
      image.clues[centre_of(block)] = (4 * k_) + (2 * rank_at(block)) + 1;
      for (const Side arm : kSides) {
        image.regions[at(block, arm, 1, 0)] = hub;
        for (int out = 2; out < reach_; ++out) {
          image.regions[at(block, arm, out, 0)] = ++last;
          image.regions[at(block, arm, out, -1)] = ++last;
        }
      }
    }
    image.regions = pieces_of(image.regions);
    return image;
  }

  [[nodiscard]] Paths forward(const Paths& solution) const {
    Lines lines(side() * numberlink_->clues.rows(), side() * numberlink_->clues.columns());
    const Lines small = lines_of(solution, numberlink_->clues.rows(), numberlink_->clues.columns());
    // The path of rank i zig-zags i - 1 times: up to k at its first end, and the rest at its last.
    Rectangle<int> zigzags(small.rows(), small.columns());
    for (const Path& path : solution) {
      zigzags[path.front()] = std::min(rank_at(path.front()) - 1, k_);
      zigzags[path.back()] = rank_at(path.front()) - 1 - zigzags[path.front()];
    }
    for (int index = 0; index < small.area(); ++index) {
      const Cell block = small.cell_at(index);
      for_each_domino(block, [&](Cell one, Cell other) { join_cells(lines, one, other); });
      for (const Side arm : kSides) {
        if (has(small[index], arm)) draw_arm(lines, block, arm, zigzags[index]);
      }
    }
    return paths_of(lines);
  }

 private:
  [[nodiscard]] bool has_clue(Cell block) const { return numberlink_->clues[block] != kNoClue; }

  [[nodiscard]] int rank_at(Cell block) const {
    return static_cast<int>(std::ranges::lower_bound(labels_, numberlink_->clues[block]) -
                            labels_.begin()) +
           1;
  }

  [[nodiscard]] Cell centre_of(Cell block) const {
    return {(block.row * side()) + reach_, (block.column * side()) + reach_};
  }

  /// So far out from the centre along an arm, and so far clockwise of that.
  [[nodiscard]] Cell at(Cell block, Side arm, int out, int across) const {
    const Cell centre = centre_of(block);
    const Cell outward = beside({}, arm);
    const Cell clockwise = beside({}, static_cast<Side>((arm + 1) % 4));
    return {centre.row + (out * outward.row) + (across * clockwise.row),
            centre.column + (out * outward.column) + (across * clockwise.column)};
  }

  template <typename Visit>
  void for_each_domino(Cell block, Visit visit) const {
    for (const Side arm : kSides) {
      for (int out = 1; out <= reach_; ++out) {
        for (const int across : {1, reach_}) {
          if (out % 2 != 0) visit(at(block, arm, out, across), at(block, arm, out + 1, across));
        }
        for (int across = 2; across < reach_ && (out > 1 || !has_clue(block)); across += 2) {
          visit(at(block, arm, out, across), at(block, arm, out, across + 1));
        }
      }
    }
  }

  /// From the centre into the next block. A zig-zag steps into the lane for two cells.
  void draw_arm(Lines& lines, Cell block, Side arm, int zigzags) const {
    for (int out = 0; out <= reach_; ++out) {
      const int lane = out % 2 == 0 && out >= 2 && out <= 2 * zigzags ? -1 : 0;
      join_cells(lines, at(block, arm, out, lane), at(block, arm, out + 1, lane));
      if (lane == 0) continue;
      for (const int end : {out, out + 1})
        join_cells(lines, at(block, arm, end, 0), at(block, arm, end, lane));
    }
  }

  const PathPuzzle* numberlink_;
  std::vector<Clue> labels_;
  /// ⌈(p - 1) / 2⌉ for p pairs.
  int k_;
  /// From a block's centre to its edge.
  int reach_;
};

}  // namespace

std::vector<Clue> labels_of(const PathPuzzle& numberlink) {
  std::vector<Clue> labels;
  std::ranges::remove_copy(numberlink.clues.values(), std::back_inserter(labels), kNoClue);
  std::ranges::sort(labels);
  labels.erase(std::ranges::unique(labels).begin(), labels.end());
  return labels;
}

PathPuzzle image_of(const PathPuzzle& numberlink) {
  if (numberlink.genre != Genre::kNumberlink) {
    throw InvalidPuzzle(
        fmt::format("reduce takes a numberlink, not a {}; --back goes the other way",
                    name_of(numberlink.genre)));
  }
  if (numberlink.fill || !numberlink.self_touch) {
    throw InvalidPuzzle(fmt::format(
        "the reduction does not cover a numberlink {}",
        numberlink.fill ? "that must fill its board" : "whose paths must not touch themselves"));
  }
  const Blocks blocks(numberlink);
  const std::int64_t side = blocks.side();
  if (side * side > kMaxPathCells / numberlink.clues.area()) {
    throw InvalidPuzzle(fmt::format("its image would be {}x{}; the most is {} cells",
                                    side * numberlink.clues.rows(),
                                    side * numberlink.clues.columns(), kMaxPathCells));
  }
  return blocks.image();
}

Paths carried_forward(const PathPuzzle& numberlink, const Paths& solution) {
  return Blocks(numberlink).forward(solution);
}

std::optional<PathPuzzle> preimage_of(const PathPuzzle& wataridori) {
  const Rectangle<Clue>& clues = wataridori.clues;
  // Only the centres have numbers above 1, and there are two for each pair.
  const auto k = static_cast<int>(
      std::ranges::count_if(clues.values(), [](Clue clue) { return clue > 1; }) / 4);
  const int side = (4 * k) + 5;
  if (wataridori.genre != Genre::kWataridori || wataridori.fill || clues.rows() % side != 0 ||
      clues.columns() % side != 0)
    return std::nullopt;
  PathPuzzle numberlink(Genre::kNumberlink, clues.rows() / side, clues.columns() / side);
  for (int index = 0; index < numberlink.clues.area(); ++index) {
    const auto [row, column] = numberlink.clues.cell_at(index);
    const Clue number = clues[Cell{(row * side) + (side / 2), (column * side) + (side / 2)}];
    if (number > 1) numberlink.clues[index] = std::max((number - (4 * k) - 1) / 2, 1);
  }
  const Blocks blocks(numberlink);
  if (blocks.side() != side) return std::nullopt;
  const PathPuzzle image = blocks.image();
  return image.clues == clues && image.regions == pieces_of(wataridori.regions)
             ? std::optional(numberlink)
             : std::nullopt;
}

Paths carried_back(const PathPuzzle& numberlink, const Paths& solution) {
  const int side = Blocks(numberlink).side();
  Paths paths;
  for (const Path& path : solution) {
    if (path.size() == 2) continue;
    Path& blocks = paths.emplace_back();
    for (const auto [row, column] : path) {
      if (blocks.empty() || blocks.back() != Cell{row / side, column / side})
        blocks.push_back({row / side, column / side});
    }
  }
  return paths;
}

}  // namespace gridsmith::paths

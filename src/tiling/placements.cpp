#include "tiling/placements.hpp"

#include <algorithm>
#include <utility>

#include "tiling/polyominoes.hpp"

namespace gridsmith::tiling {
namespace {

/// Beyond this many for one size, most shapes are left out. It is enough for every nonomino.
constexpr std::uint64_t kMostPlacements = 850'000;

/// Lays one piece and its images at a time, and judges them.
class Board {
 public:
  explicit Board(const Rules& rules)
      : rules_(&rules),
        side_(rules.side),
        images_(images_of(rules.symmetry, side_)),
        owners_(static_cast<std::size_t>(side_) * side_),
        floods_(owners_.size()) {}

  /// False if the placement is useless, or if one of its images stands for it.
  bool lay(std::span<const Cell> shape, Cell corner) {
    for (const int cell : cells_) owners_[cell] = 0;
    cells_.clear();
    joints_.clear();
    piece_.clear();
    for (const Cell cell : shape) {
      piece_.push_back(((corner.row + cell.row) * side_) + corner.column + cell.column);
    }
    return std::ranges::all_of(images_, [&](const auto& image) { return lay_image(image); }) &&
           (!rules_->corners || find_joints()) && !cuts_off_island();
  }

  [[nodiscard]] const std::vector<int>& cells() const { return cells_; }
  [[nodiscard]] const std::vector<int>& joints() const { return joints_; }
  [[nodiscard]] std::size_t pieces() const { return cells_.size() / piece_.size(); }

 private:
  bool lay_image(const std::vector<int>& image) {
    const int owner = owners_[image[piece_.front()]];
    for (const int cell : piece_) {
      if (owners_[image[cell]] != owner || image[cell] < piece_.front()) return false;
    }
    if (owner != 0) return true;
    const int number = static_cast<int>(pieces()) + 1;
    for (const int cell : piece_) owners_[cells_.emplace_back(image[cell])] = number;
    return true;
  }

  /// False if two of the pieces cross at a corner, which no reader could follow.
  bool find_joints() {
    for (const int cell : cells_) {
      if (cell + side_ >= side_ * side_) continue;
      for (const int step : {-1, 1}) {
        const int column = (cell % side_) + step;
        if (column < 0 || column == side_) continue;
        const auto is_own = [&](int other) { return owners_[other] == owners_[cell]; };
        if (!is_own(cell + side_ + step) || is_own(cell + step) || is_own(cell + side_)) continue;
        const int joint = std::min(cell, cell + step);
        if (std::ranges::count(joints_, joint) > 0) return false;
        joints_.push_back(joint);
      }
    }
    return true;
  }

  template <typename Visit>
  void for_each_free_neighbour(int cell, Visit visit) const {
    const int row = cell / side_;
    const int column = cell % side_;
    for (int down = std::max(row - 1, 0); down < std::min(row + 2, side_); ++down) {
      for (int across = std::max(column - 1, 0); across < std::min(column + 2, side_); ++across) {
        const int other = (down * side_) + across;
        if (owners_[other] == 0 && (rules_->corners || down == row || across == column))
          visit(other);
      }
    }
  }

  bool cuts_off_island() {
    // A lone piece has no hole, so it can cut off nothing without the edge.
    const auto is_at_edge = [&](int cell) {
      return std::min(cell / side_, cell % side_) == 0 ||
             std::max(cell / side_, cell % side_) == side_ - 1;
    };
    if (pieces() == 1 && std::ranges::count_if(piece_, is_at_edge) < 2) return false;
    const std::uint64_t first_flood = last_flood_ + 1;
    bool is_cut_off = false;
    for (const int cell : piece_) {
      for_each_free_neighbour(cell, [&](int shore) {
        is_cut_off = is_cut_off || (floods_[shore] < first_flood && is_too_small(shore));
      });
    }
    return is_cut_off;
  }

  /// Floods from a free cell, until there is room for a piece.
  bool is_too_small(int start) {
    floods_[start] = ++last_flood_;
    island_.assign(1, start);
    for (std::size_t at = 0; std::ssize(island_) < rules_->piece_sizes.least; ++at) {
      if (at == island_.size()) return true;
      for_each_free_neighbour(island_[at], [&](int cell) {
        if (std::exchange(floods_[cell], last_flood_) != last_flood_) island_.push_back(cell);
      });
    }
    return false;
  }

  const Rules* rules_;
  int side_;
  std::vector<std::vector<int>> images_;
  /// By cell, which of the images lies there, from 1.
  std::vector<int> owners_;
  std::vector<int> piece_;
  std::vector<int> cells_;
  std::vector<int> joints_;
  /// By cell, the last flood that reached it.
  std::vector<std::uint64_t> floods_;
  std::uint64_t last_flood_ = 0;
  std::vector<int> island_;
};

bool may_lie_on_its_image(const Shape& shape, Symmetry symmetry) {
  return std::ranges::any_of(motions_of(symmetry), [&](Motion motion) {
    return motion != Motion::kStay && shape.moved(motion) == shape;
  });
}

}  // namespace

Placements::Placements(const Rules& rules, int piece_size, Random random)
    : piece_size_(piece_size) {
  const PolyominoOptions kind{piece_size, PieceKind::kFixed, rules.corners};
  const std::uint64_t shapes = std::stoull(count_polyominoes(kind, {.threads = 1}).count);
  const auto shapes_kept = static_cast<int>(kMostPlacements / (rules.side * rules.side));
  is_complete_ = std::cmp_less_equal(shapes, shapes_kept);
  const std::size_t motions = motions_of(rules.symmetry).size();
  Board board(rules);
  std::vector<Placement> others;
  for_each_shape(kind, {}, [&](const Shape& shape) {
    const bool is_kept = is_complete_ || random.below(shapes) < shapes_kept;
    if ((!is_kept && !may_lie_on_its_image(shape, rules.symmetry)) || shape.holes() > 0)
      return true;
    const std::vector<Cell> cells = shape.cells();
    for (int row = 0; row + shape.height() <= rules.side; ++row) {
      for (int column = 0; column + shape.width() <= rules.side; ++column) {
        if (!board.lay(cells, {row, column}) || (!is_kept && board.pieces() == motions)) continue;
        (board.pieces() < motions ? all_ : others)
            .push_back({static_cast<std::uint32_t>(cells_.size()),
                        static_cast<std::uint8_t>(board.pieces()),
                        static_cast<std::uint8_t>(board.joints().size())});
        cells_.insert(cells_.end(), board.cells().begin(), board.cells().end());
        cells_.insert(cells_.end(), board.joints().begin(), board.joints().end());
      }
    }
    return true;
  });
  self_symmetric_count_ = all_.size();
  all_.insert(all_.end(), others.begin(), others.end());
}

}  // namespace gridsmith::tiling

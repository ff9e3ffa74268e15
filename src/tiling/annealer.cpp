#include "tiling/annealer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iterator>

#include "core/motions.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::tiling {
namespace {

constexpr int kMargin = -2;
constexpr int kUnclaimed = -1;

/// Enough to forget how the regions grew. Each time that many have passed, uneven sizes cost more.
constexpr std::size_t kLeastStepsPerCell = 8;

/// By which of its eight neighbours, clockwise from the top, are in a region: whether a cell can
/// join or leave it without splitting anything. That needs one unbroken run that touches a side.
constexpr std::array<bool, 256> kIsSimple = [] {
  std::array<bool, 256> table{};
  for (unsigned ring = 0; ring < 256; ++ring) {
    int runs = 0;
    for (int side = 0; side < 8; side += 2) {
      const unsigned ahead = std::rotr(static_cast<std::uint8_t>(ring), side) & 7U;
      runs += (ahead & 1) != 0 && ahead != 7 ? 1 : 0;
    }
    table[ring] = runs == 1;
  }
  return table;
}();

class Map {
 public:
  Map(int side, const std::vector<std::vector<int>>& images, const std::vector<int>& cells)
      : side_(side),
        images_(&images),
        cells_(&cells),
        owners_(images[0].size(), kMargin),
        twins_(images.size(), std::vector<int>(side + images.size())),
        sizes_(side + images.size()) {
    const int row = side + 2;
    ring_ = {-row, -row + 1, 1, row + 1, row, row - 1, -1, -row - 1};
    for (const int cell : cells) owners_[cell] = kUnclaimed;
  }

  /// False if the seeds and their images do not come to the right number.
  bool sow(const std::vector<int>& axes, Random& random) {
    // Only a region that is its own image can hold a cell of an axis, so those get a head start.
    const int axis_tries = axes.empty() ? 0 : 1 + random.below(side_);
    for (int tries = 0; regions_ < side_ && tries < 8 * side_; ++tries) {
      const int cell = random.one_of(tries < axis_tries ? axes : *cells_);
      // Seeds that start apart grow more evenly.
      const bool is_crowded =
          std::ranges::any_of(ring_, [&](int step) { return owners_[cell + step] >= 0; });
      if (owners_[cell] == kUnclaimed && (!is_crowded || tries > 4 * side_)) sow_at(cell, random);
    }
    return regions_ == side_;
  }

  /// False if some cell can join no region.
  bool grow(Effort& effort) {
    std::vector<int> left = *cells_;
    effort.random.shuffle(left);
    for (int cap = 2; !left.empty() && cap < 4 * side_; ++cap) {
      effort.steps += left.size();
      std::erase_if(left, [&](int cell) {
        const int first = effort.random.below(4);
        for (int turn = first; turn < first + 4 && owners_[cell] == kUnclaimed; ++turn) {
          const int region = owners_[cell + ring_[turn % 4 * 2]];
          if (region >= 0 && sizes_[region] < 2 * cap) hand_over(cell, region);
        }
        return owners_[cell] != kUnclaimed;
      });
    }
    return left.empty();
  }

  /// False if the budget ran out first.
  bool balance(Effort& effort) {
    const std::size_t orbits = cells_->size() / images_->size();
    const std::size_t least_steps = kLeastStepsPerCell * orbits;
    for (std::size_t step = 0; step < 40 * orbits * side_; ++step, ++effort.steps) {
      const std::uint64_t bits = effort.random.next();
      const int cell = (*cells_)[((bits >> 32) * cells_->size()) >> 32];
      const int from = owners_[cell];
      const int to = owners_[cell + ring_[((bits >> 30) & 3) * 2]];
      if (to == from || to == kMargin) continue;
      int cost = (sizes_[to] - sizes_[from] + 1) * static_cast<int>(2 + (step / least_steps));
      for (int side = 0; side < 8; side += 2) {
        const int neighbour = owners_[cell + ring_[side]];
        cost += static_cast<int>(neighbour == from) - static_cast<int>(neighbour == to);
      }
      // Each point of cost halves the odds.
      if (cost > std::countr_zero(bits | (1U << 29)) || !hand_over(cell, to)) continue;
      if (step >= least_steps && is_balanced()) return true;
    }
    return is_balanced();
  }

  [[nodiscard]] Tiling tiling() const {
    Tiling tiling(side_);
    for (int cell = 0; cell < tiling.area(); ++cell) tiling[cell] = owners_[(*cells_)[cell]];
    return tiling;
  }

 private:
  [[nodiscard]] bool is_balanced() const {
    return std::all_of(sizes_.begin(), sizes_.begin() + side_,
                       [&](int size) { return size == side_; });
  }

  /// A seed beside its own image may join it, for a region that lies across the axis.
  void sow_at(int cell, Random& random) {
    std::vector<int> seed = {cell};
    const bool joins = random.below(2) == 0;
    for (std::size_t at = 0; joins && at < seed.size(); ++at) {
      for (const std::vector<int>& image : *images_) {
        const int distance = std::abs(image[cell] - seed[at]);
        const bool is_beside = distance == 1 || distance == side_ + 2;
        if (is_beside && std::ranges::count(seed, image[cell]) == 0) seed.push_back(image[cell]);
      }
    }
    const int first = regions_;
    std::vector<int> members;
    for (const std::vector<int>& image : *images_) {
      if (owners_[image[cell]] != kUnclaimed) continue;
      for (const int member : seed) set_owner(image[member], regions_);
      members.push_back(image[cell]);
      ++regions_;
    }
    for (int region = first; region < regions_; ++region) {
      for (std::size_t motion = 0; motion < images_->size(); ++motion) {
        twins_[motion][region] = owners_[(*images_)[motion][members[region - first]]];
      }
    }
  }

  void set_owner(int cell, int region) {
    if (owners_[cell] >= 0) --sizes_[owners_[cell]];
    owners_[cell] = region;
    if (region >= 0) ++sizes_[region];
  }

  [[nodiscard]] bool is_simple(int cell, int region) const {
    unsigned ring = 0;
    for (int at = 0; at < 8; ++at)
      ring |= static_cast<unsigned>(owners_[cell + ring_[at]] == region) << at;
    return kIsSimple[ring];
  }

  /// Gives the cell to a region and its images to that region's, or else changes nothing.
  bool hand_over(int cell, int region) {
    const int from = owners_[cell];
    const std::size_t motions = images_->size();
    for (std::size_t motion = 0; motion < motions; ++motion) {
      const int image = (*images_)[motion][cell];
      const int to = twins_[motion][region];
      const int owner = from == kUnclaimed ? from : twins_[motion][from];
      const bool is_repeat =
          std::any_of(images_->begin(), images_->begin() + motion,
                      [&](const auto& earlier) { return earlier[cell] == image; });
      if (is_repeat && owners_[image] == to) continue;
      if (is_repeat || !is_simple(image, to) || (owner != kUnclaimed && !is_simple(image, owner))) {
        while (motion-- > 0)
          set_owner((*images_)[motion][cell], from == kUnclaimed ? from : twins_[motion][from]);
        return false;
      }
      set_owner(image, to);
    }
    return true;
  }

  int side_;
  const std::vector<std::vector<int>>* images_;
  const std::vector<int>* cells_;
  std::array<int, 8> ring_{};
  std::vector<int> owners_;
  /// By motion and region, the region that it goes to.
  std::vector<std::vector<int>> twins_;
  std::vector<int> sizes_;
  int regions_ = 0;
};

}  // namespace

Annealer::Annealer(int side, Symmetry symmetry)
    : side_(side), images_(images_of(symmetry, side + 2)) {
  // Regions come in fours, apart from one at most, which surrounds the centre.
  if (side % 4 > 1 && (symmetry == Symmetry::kRotate90 || symmetry == Symmetry::kFull)) {
    throw Error(fmt::format(
        "{} regions cannot have the symmetry {}; that takes a multiple of 4, or one more", side,
        name_of(symmetry)));
  }
  // Half a diagonal would have an odd number of cells, and each region there takes an even number.
  if (side % 4 == 2 && symmetry == Symmetry::kDiagonalBoth) {
    throw Error(fmt::format(
        "{} regions cannot have the symmetry diagonal-both; an even number must be a multiple of 4",
        side));
  }
  for (int row = 1; row <= side; ++row) {
    for (int column = 1; column <= side; ++column) cells_.push_back((row * (side + 2)) + column);
  }
  std::ranges::copy_if(cells_, std::back_inserter(axes_), [&](int cell) {
    return std::any_of(images_.begin() + 1, images_.end(),
                       [&](const auto& image) { return image[cell] == cell; });
  });
}

std::optional<Tiling> Annealer::draw(Effort& effort) const {
  Map map(side_, images_, cells_);
  effort.steps += cells_.size();
  if (!map.sow(axes_, effort.random) || !map.grow(effort) || !map.balance(effort))
    return std::nullopt;
  return map.tiling();
}

}  // namespace gridsmith::tiling

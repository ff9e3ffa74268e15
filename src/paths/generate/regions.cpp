#include "paths/generate/regions.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "paths/model.hpp"

namespace gridsmith::paths {
namespace {

/// A region aims for one of these sizes, and often falls short for want of room.
constexpr std::array kSizes = {2, 3, 3, 4, 4, 4, 5, 6, 6, 8, 10};

class Grower {
 public:
  Grower(Rectangle<Region>& regions, const Paths& paths, Random& random)
      : regions_(&regions),
        lines_(lines_of(paths, regions.rows(), regions.columns())),
        owners_(pieces_joined_by(lines_)),
        random_(&random) {}

  void run(const Paths& paths) {
    clear_spoilt_regions(paths);
    std::vector<Cell> free;
    for (int cell = 0; cell < regions_->area(); ++cell) {
      if ((*regions_)[cell] == kNoRegion) free.push_back(regions_->cell_at(cell));
    }
    random_->shuffle(free);
    for (const Cell seed : free) {
      if ((*regions_)[seed] == kNoRegion) grow_from(seed);
    }
  }

 private:
  void clear_spoilt_regions(const Paths& paths) {
    const Rectangle<Region> pieces = pieces_of(*regions_);
    members_.resize(std::ranges::max(pieces.values()) + 1);
    std::vector<char> is_spoilt(members_.size());
    std::vector<const Path*> last_visitors(members_.size());
    for (const Path& path : paths) {
      for (std::size_t at = 0; at < path.size(); ++at) {
        const Region piece = pieces[path[at]];
        const bool enters = at == 0 || pieces[path[at - 1]] != piece;
        if ((enters && last_visitors[piece] == &path) || (*regions_)[path[at]] == kNoRegion)
          is_spoilt[piece] = 1;
        last_visitors[piece] = &path;
      }
    }
    for (int cell = 0; cell < pieces.area(); ++cell) {
      (*regions_)[cell] = kNoRegion;
      if (is_spoilt[pieces[cell]] == 0) add(pieces.cell_at(cell), pieces[cell]);
    }
  }

  void add(Cell cell, Region region) {
    (*regions_)[cell] = region;
    members_[region].push_back(cell);
  }

  /// How many sides the cell shares with the region; 0 if its path would then return there.
  [[nodiscard]] int fit_of(Cell cell, Region region) const {
    int shared = 0;
    bool continues = false;
    for (const Side side : kSides) {
      if (!regions_->contains(beside(cell, side)) || (*regions_)[beside(cell, side)] != region)
        continue;
      ++shared;
      continues |= has(lines_[cell], side);
    }
    const auto is_on_its_path = [&](Cell member) { return owners_[member] == owners_[cell]; };
    return continues || std::ranges::none_of(members_[region], is_on_its_path) ? shared : 0;
  }

  void grow_from(Cell seed) {
    const auto region = static_cast<Region>(members_.size());
    members_.emplace_back();
    add(seed, region);
    for (int left = random_->one_of(kSizes) - 1; left > 0; --left) {
      const std::optional<Cell> next = best_neighbour_of(region);
      if (!next) break;
      add(*next, region);
    }
    if (members_[region].size() > 1) return;
    // A cell that is left alone joins a neighbour, if one will have it.
    for (const Side side : kSides) {
      const Region other =
          regions_->contains(beside(seed, side)) ? (*regions_)[beside(seed, side)] : kNoRegion;
      if (other == kNoRegion || std::ssize(members_[other]) >= kSizes.back() ||
          fit_of(seed, other) == 0)
        continue;
      add(seed, other);
      return;
    }
  }

  /// The free one that shares the most sides with it, which keeps it compact.
  std::optional<Cell> best_neighbour_of(Region region) {
    std::optional<Cell> best;
    int best_score = 0;
    for (const Cell member : members_[region]) {
      for (const Side side : kSides) {
        const Cell next = beside(member, side);
        if (!regions_->contains(next) || (*regions_)[next] != kNoRegion) continue;
        const int fit = fit_of(next, region);
        const int score = fit == 0 ? 0 : (64 * fit) + random_->below(64);
        if (score > best_score) best = next;
        best_score = std::max(best_score, score);
      }
    }
    return best;
  }

  Rectangle<Region>* regions_;
  Lines lines_;
  /// By cell, its path.
  Rectangle<Region> owners_;
  Random* random_;
  std::vector<std::vector<Cell>> members_;
};

}  // namespace

void regrow_regions(Rectangle<Region>& regions, const Paths& paths, Random& random) {
  Grower(regions, paths, random).run(paths);
  regions = pieces_of(regions);
}

}  // namespace gridsmith::paths

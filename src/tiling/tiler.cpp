#include "tiling/tiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

#include "core/motions.hpp"
#include "cover/dancing_links.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::tiling {
namespace {

/// By size, how many placements a first attempt draws for every hundred cells. With sizes 2 to 5
/// this gives a newspaper's mix.
constexpr std::array<std::uint64_t, kLargestPiece + 1> kShares = {0,  15, 180, 200, 110,
                                                                  50, 50, 50,  50,  50};

constexpr int kAttempts = 24;

/// A piece with its images counts as 1, 2, 4 or 8 pieces.
constexpr int kMultiples = 4;

void require_room(const Rules& rules) {
  const int area = rules.side * rules.side;
  std::vector<char> is_reachable(area + 1);
  is_reachable[0] = 1;
  for (int size = rules.piece_sizes.least; size <= rules.piece_sizes.most; ++size) {
    int most = area / size;
    for (const CageLimit& limit : rules.limits) {
      if (limit.sizes.contains(size)) most = std::min(most, limit.count);
    }
    for (int piece = 0; piece < most; ++piece) {
      for (int cells = area; cells >= size; --cells)
        is_reachable[cells] |= is_reachable[cells - size];
    }
  }
  const auto is_too_tight = [&](const CageLimit& limit) {
    return limit.sizes.contains(rules.piece_sizes.least) &&
           limit.sizes.contains(rules.piece_sizes.most) &&
           std::int64_t{limit.count} * rules.piece_sizes.most < area;
  };
  if (is_reachable[area] != 0 && std::ranges::none_of(rules.limits, is_too_tight)) return;
  throw Error(fmt::format("cages of these sizes{} cannot add up to {} cells",
                          rules.limits.empty() ? "" : " and numbers", area));
}

}  // namespace

Tiler::Tiler(Rules rules, const Random& random)
    : rules_(std::move(rules)),
      orbit_numbers_(static_cast<std::size_t>(rules_.side) * rules_.side, -1) {
  require_room(rules_);
  for (const Orbit& orbit : orbits_of(rules_.symmetry, rules_.side, rules_.side)) {
    orbit_numbers_[orbit.front()] = orbit_count_++;
  }
  for (int size = rules_.piece_sizes.least; size <= rules_.piece_sizes.most; ++size) {
    placement_count_ += pools_.emplace_back(rules_, size, random.stream(size)).all().size();
  }
}

std::optional<Tiling> Tiler::draw(Effort& effort) const {
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    std::vector<Option> options = thinned_options(std::uint64_t{1} << (attempt / 2), effort.random);
    const bool has_all =
        options.size() == placement_count_ && std::ranges::all_of(pools_, &Placements::is_complete);
    const CoverProblem problem = problem_of(options, effort.random);
    const CoverFilter filter = filter_of(options);
    std::optional<Tiling> tiling;
    cover::Findings findings{.limit = 1};
    findings.visit = [&](const Cover& cover) {
      tiling = tiling_of(options, cover);
      return true;
    };
    cover::DancingLinks search(problem, filter);
    const Halt halt =
        search.run((std::uint64_t{2} * orbit_count_) << (attempt / 3), effort.limits, findings);
    effort.steps += problem.entry_count() * (1 + (4 * search.nodes() / orbit_count_));
    if (tiling || effort.limits.reached()) return tiling;
    if (halt == Halt::kExhausted && has_all) {
      throw Error(fmt::format("no layout of a {0}x{0} grid has these sizes{1}", rules_.side,
                              rules_.symmetry == Symmetry::kNone
                                  ? ""
                                  : fmt::format(" and the symmetry {}", name_of(rules_.symmetry))));
    }
  }
  return std::nullopt;
}

CountResult Tiler::count(const Resources& resources) const {
  std::vector<Option> options;
  for (const Placements& pool : pools_) {
    if (!pool.is_complete()) {
      throw Error(
          fmt::format("pieces of {} cells are too many to count layouts with", pool.piece_size()));
    }
    for (const Placement placement : pool.all()) options.push_back({&pool, placement});
  }
  Random order("");
  const CoverProblem problem = problem_of(options, order);
  return count_covers(problem, {}, filter_of(options), resources);
}

std::vector<Tiler::Option> Tiler::thinned_options(std::uint64_t richness, Random& random) const {
  // Without small pieces to fill the gaps, it takes many more of the large ones.
  richness <<= std::max(rules_.piece_sizes.least - 2, 0);
  std::vector<Option> drawn;
  std::vector<Option> last_resort;
  for (const Placements& pool : pools_) {
    const std::span<const Placement> all = pool.all();
    const std::size_t wanted = std::min<std::size_t>(
        all.size(), 1 + (kShares[pool.piece_size()] * richness * orbit_count_ / 100));
    // Floyd's sampling, which takes no longer than the sample is.
    std::vector<bool> is_drawn(all.size());
    for (std::size_t last = all.size() - wanted; last < all.size(); ++last) {
      const std::size_t pick = random.below(last + 1);
      const std::size_t taken = is_drawn[pick] ? last : pick;
      is_drawn[taken] = true;
      drawn.push_back({&pool, all[taken]});
    }
    const std::size_t first = last_resort.size();
    for (std::size_t at = 0; at < pool.self_symmetric_count(); ++at) {
      if (!is_drawn[at]) last_resort.push_back({&pool, all[at]});
    }
    random.shuffle(std::span(last_resort).subspan(first));
  }
  random.shuffle(drawn);
  drawn.insert(drawn.end(), last_resort.begin(), last_resort.end());
  return drawn;
}

CoverProblem Tiler::problem_of(std::vector<Option>& options, Random& random) const {
  CoverProblem problem;
  std::vector<int> orbit_items(orbit_count_);
  for (int& item : orbit_items) item = problem.add_primary();
  random.shuffle(orbit_items);
  // An at-most item counts options, so each multiple has its own. The filter adds them up.
  const int first_limit = orbit_count_;
  for (const CageLimit& limit : rules_.limits) {
    for (int power = 0; power < kMultiples; ++power)
      problem.add_secondary(std::max(limit.count >> power, 1));
    std::erase_if(options, [&](const Option& option) {
      return limit.sizes.contains(option.pool->piece_size()) &&
             option.placement.pieces > limit.count;
    });
  }
  const auto first_joint = static_cast<int>(problem.items().size());
  for (std::size_t cell = 0; rules_.corners && cell < orbit_numbers_.size(); ++cell)
    problem.add_secondary();

  std::vector<CoverProblem::Entry> entries;
  for (const auto [pool, placement] : options) {
    entries.clear();
    for (const int cell : pool->cells_of(placement)) {
      if (orbit_numbers_[cell] >= 0) entries.push_back({orbit_items[orbit_numbers_[cell]]});
    }
    for (int limit = 0; limit < std::ssize(rules_.limits); ++limit) {
      if (!rules_.limits[limit].sizes.contains(pool->piece_size())) continue;
      entries.push_back({first_limit + (limit * kMultiples) + std::countr_zero(placement.pieces)});
    }
    for (const int joint : pool->joints_of(placement)) entries.push_back({first_joint + joint});
    problem.add_option(entries);
  }
  return problem;
}

CoverFilter Tiler::filter_of(const std::vector<Option>& options) const {
  if (rules_.limits.empty() || rules_.symmetry == Symmetry::kNone) return {};
  return [this, &options](const Cover& chosen) {
    return std::ranges::all_of(rules_.limits, [&](const CageLimit& limit) {
      int pieces = 0;
      for (const int number : chosen) {
        const auto [pool, placement] = options[number];
        if (limit.sizes.contains(pool->piece_size())) pieces += placement.pieces;
      }
      return pieces <= limit.count;
    });
  };
}

Tiling Tiler::tiling_of(const std::vector<Option>& options, const Cover& cover) const {
  Tiling tiling(rules_.side);
  int pieces = 0;
  for (const int number : cover) {
    const auto [pool, placement] = options[number];
    const auto cells = pool->cells_of(placement);
    for (int at = 0; at < std::ssize(cells); ++at)
      tiling[cells[at]] = pieces + (at / pool->piece_size());
    pieces += placement.pieces;
  }
  return tiling;
}

}  // namespace gridsmith::tiling

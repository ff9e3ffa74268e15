// Wataridori: a number counts the regions on its path, and a path never returns to a region.
#include <fmt/format.h>

#include <set>
#include <unordered_map>

#include "core/cell_names.hpp"
#include "gridsmith/error.hpp"
#include "paths/model.hpp"
#include "paths/rules/rules.hpp"

namespace gridsmith::paths {
namespace {

void validate_clues(const PathPuzzle& puzzle, std::string_view /*symbols*/) {
  const Rectangle<Region>& regions = puzzle.regions;
  if (regions.rows() != puzzle.clues.rows() || regions.columns() != puzzle.clues.columns()) {
    throw InvalidPuzzle(fmt::format("the regions are {}x{} and the circles are {}x{}",
                                    regions.rows(), regions.columns(), puzzle.clues.rows(),
                                    puzzle.clues.columns()));
  }
  const Rectangle<Region> pieces = pieces_of(regions);
  std::unordered_map<Region, int> first_cells;
  for (int cell = 0, next_piece = 0; cell < regions.area(); ++cell) {
    if (pieces[cell] != next_piece) continue;
    ++next_piece;
    const auto [first, is_new] = first_cells.emplace(regions[cell], cell);
    if (is_new) continue;
    throw InvalidPuzzle(
        fmt::format("the region at {} is split: it also has {}, which it does not reach",
                    cell_name(regions.cell_at(first->second)), cell_name(regions.cell_at(cell))));
  }
  require_pairs_of_circles(puzzle, 1);
}

std::optional<Fault> each_region_entered_once(const PathPuzzle& puzzle, const Path& path) {
  std::set<Region> entered = {puzzle.regions[path.front()]};
  for (std::size_t at = 1; at < path.size(); ++at) {
    const Region region = puzzle.regions[path[at]];
    if (region == puzzle.regions[path[at - 1]] || entered.insert(region).second) continue;
    return Fault{"each_region_entered_once",
                 {path[at]},
                 fmt::format("the path from {} returns to a region at {}", cell_name(path.front()),
                             cell_name(path[at]))};
  }
  return std::nullopt;
}

std::optional<Fault> number_counts_regions(const PathPuzzle& puzzle, const Path& path) {
  return number_counts(puzzle, path, regions_on(path, puzzle.regions), "region");
}

}  // namespace

const GenreRules& wataridori_rules() {
  static const GenreRules rules{
      Measure::kRegions, validate_clues, {each_region_entered_once, number_counts_regions}};
  return rules;
}

}  // namespace gridsmith::paths

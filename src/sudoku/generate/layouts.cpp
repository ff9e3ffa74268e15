#include "sudoku/generate/layouts.hpp"

#include <algorithm>

#include "core/motions.hpp"
#include "sudoku/generate/request.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku {
namespace {

/// Exact cover misses no layout and can prove that there is none, but its time grows with the
/// number of placements, which a rich symmetry keeps low.
bool suits_exact_cover(const tiling::Rules& rules) {
  return rules.side <= (motions_of(rules.symmetry).size() >= 4 ? tiling::kLargestPiece : 7);
}

/// Beyond this size exact cover is slower than annealing and its regions straggle, so it only
/// steps in where annealing fails.
constexpr int kLargestTiledSize = 5;
constexpr int kAnnealingTries = 8;

/// Such a region adds no rule. On small grids, though, some symmetries leave no other kind.
bool has_whole_line(const Regions& regions) {
  for (int line = 0; line < regions.size(); ++line) {
    bool is_row = true;
    bool is_column = true;
    for (int at = 1; at < regions.size(); ++at) {
      is_row &= regions[Cell{line, at}] == regions[Cell{line, 0}];
      is_column &= regions[Cell{at, line}] == regions[Cell{0, line}];
    }
    if (is_row || is_column) return true;
  }
  return false;
}

/// Rows, columns and boxes make no jigsaw.
bool are_all_alike_rectangles(const Regions& regions) {
  for (int height = 1; height <= regions.size(); ++height) {
    if (regions.size() % height == 0 && regions == boxes(height, regions.size() / height))
      return true;
  }
  return false;
}

}  // namespace

tiling::Rules cage_rules_of(const GenerateOptions& options) {
  return {options.size.value_or(0), options.cage_sizes.value_or(Range()), options.cage_limits,
          options.symmetry, options.diagonal_cages};
}

tiling::Rules region_rules_of(const GenerateOptions& options) {
  const int size = options.size.value_or(0);
  return {size, {size, size}, {}, options.layout_only ? options.symmetry : options.layout_symmetry};
}

Layouts::Layouts(const GenerateOptions& options, const Random& random) {
  if (draws_cages(options)) cage_tiler_.emplace(cage_rules_of(options), random);
  if (!draws_regions(options)) return;
  const tiling::Rules rules = region_rules_of(options);
  region_annealer_.emplace(rules.side, rules.symmetry);
  if (suits_exact_cover(rules)) region_tiler_.emplace(rules, random);
}

bool Layouts::draw_regions(Sudoku& layout, Effort& effort) const {
  if (!region_annealer_) return true;
  std::optional<tiling::Tiling> tiling;
  for (int tries = 0; layout.size() > kLargestTiledSize && !tiling && tries < kAnnealingTries;
       ++tries) {
    tiling = region_annealer_->draw(effort);
  }
  if (!tiling && region_tiler_) tiling = region_tiler_->draw(effort);
  if (!tiling) return false;
  const Regions& regions = layout.regions.emplace(renumbered(*tiling));
  return !are_all_alike_rectangles(regions) && (regions.size() < 8 || !has_whole_line(regions));
}

bool Layouts::draw_cages(Sudoku& layout, Effort& effort) const {
  if (!cage_tiler_ || !layout.cages.empty()) return true;
  const std::optional<tiling::Tiling> tiling = cage_tiler_->draw(effort);
  if (!tiling) return false;
  const Regions numbers = renumbered(*tiling);
  layout.cages.resize(std::ranges::max(numbers.values()) + 1);
  for (Cage& cage : layout.cages) cage.cells.reserve(4);
  for (int cell = 0; cell < numbers.area(); ++cell)
    layout.cages[numbers[cell]].cells.push_back(numbers.cell_at(cell));
  return true;
}

}  // namespace gridsmith::sudoku

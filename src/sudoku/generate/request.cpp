#include "sudoku/generate/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/motions.hpp"
#include "core/refuse.hpp"
#include "sudoku/generate/deadly.hpp"
#include "sudoku/generate/steering.hpp"
#include "sudoku/model.hpp"
#include "tiling/placements.hpp"

namespace gridsmith::sudoku {
namespace {

constexpr int kSmallestSize = 4;
constexpr int kLargestPlainSize = 25;
constexpr int kLargestLayoutSize = 16;

void require_fitting_options(const GenerateOptions& options) {
  const bool is_killer = options.genre == Genre::kKiller;
  const bool shapes_cages =
      options.cage_sizes || !options.cage_limits.empty() || options.diagonal_cages;
  refuse_if(options.number == 0, "the number to make must be 1 or more");
  refuse_if(is_path_genre(options.genre), "a {} is no Sudoku", name_of(options.genre));
  refuse_if(options.shortest_path || options.blank_percent || options.fill || !options.self_touch,
            "--min-length, --blanks, --fill and --no-self-touch are for path puzzles");
  refuse_if(options.columns && options.columns != options.size, "a Sudoku is a square");
  refuse_if(options.layout_only && options.genre == Genre::kSudoku,
            "a layout is of a killer or a jigsaw");
  refuse_if(!is_killer && (shapes_cages || options.jigsaw),
            "only a killer takes --cage-sizes, --at-most, --diagonal-cages or --jigsaw");
  refuse_if((is_killer || options.layout_only) && (options.clues || options.pattern),
            "--clues and --pattern are for puzzles with givens, and this has none");
  refuse_if(options.layout_only && (!options.templates.empty() || options.jigsaw ||
                                    options.layout_symmetry != Symmetry::kNone),
            "a layout takes none of --layout, --jigsaw and --layout-symmetry");
  refuse_if(options.genre == Genre::kSudoku && !options.templates.empty(),
            "--layout is for jigsaws and killers");
  refuse_if(options.jigsaw && !options.templates.empty(),
            "--layout keeps its own regions or boxes, so it does not go with --jigsaw");
  refuse_if(options.layout_symmetry != Symmetry::kNone && !draws_regions(options),
            "--layout-symmetry shapes new jigsaw regions, and this request makes none");
  refuse_if(
      is_killer && !draws_cages(options) && (shapes_cages || options.symmetry != Symmetry::kNone),
      "the cages of --layout are kept exactly, so options that shape cages do not go with it");
  refuse_if(options.pattern && (options.clues || options.symmetry != Symmetry::kNone),
            "--pattern already places the clues, so it does not go with --clues or --symmetry");
}

void settle_size(GenerateOptions& options) {
  const int size = options.size.emplace(
      options.size.value_or(options.pattern ? options.pattern->size() : kClassicSize));
  if (options.pattern) {
    refuse_if(options.pattern->size() != size,
              "the pattern is {0}x{0}, and the puzzles are to be {1}x{1}", options.pattern->size(),
              size);
  }
  const int largest = options.genre == Genre::kSudoku ? kLargestPlainSize : kLargestLayoutSize;
  refuse_if(size < kSmallestSize || size > largest, "the size of a {} must be {} to {}, not {}",
            name_of(options.genre), kSmallestSize, largest, size);
}

void settle_cages(GenerateOptions& options, int size) {
  // Small cages make a killer easy.
  constexpr std::array kLargestByGrade = {3, 3, 4, 5, 6, 6};
  const int usual = options.grade ? kLargestByGrade[static_cast<std::size_t>(*options.grade)] : 5;
  Range& sizes =
      options.cage_sizes.emplace(options.cage_sizes.value_or(Range{2, std::min(size, usual)}));
  const int largest = std::min(size, tiling::kLargestPiece);
  if (sizes.most == Range::kOpenEnd) sizes.most = std::max(largest, sizes.least);
  refuse_if(sizes.least < 1 || sizes.least > sizes.most || sizes.most > largest,
            "the cages of a {0}x{0} killer may have 1 to {1} cells, not {2} to {3}", size, largest,
            sizes.least, sizes.most);
  refuse_if(!options.layout_only && sizes.least == size,
            "cages of {} cells all hold every digit, so their sums say nothing", size);
  for (CageLimit& limit : options.cage_limits) {
    refuse_if(limit.count < 0 || limit.sizes.least > limit.sizes.most,
              "a limit on cages needs a count from 0 and a rising range of sizes");
    limit.sizes.most = std::clamp(sizes.most, limit.sizes.least, limit.sizes.most);
  }
}

/// Proved for the usual boxes up to 9×9. Any puzzle needs all its digits but one.
int fewest_clues(const GenerateOptions& options, int size) {
  if (options.genre == Genre::kSudoku && !options.diagonals) {
    if (size == 4) return 4;
    if (size == 6) return 8;
    if (size == 9) return 17;
  }
  return size - 1;
}

void settle_clues(GenerateOptions& options, Range& clues, int size) {
  const int fewest = fewest_clues(options, size);
  refuse_if(clues.least > clues.most, "the range of clues runs backwards");
  refuse_if(clues.most < fewest, "no such {0}x{0} puzzle is unique with fewer than {1} clues", size,
            fewest);
  refuse_if(clues.least > size * size, "a {0}x{0} grid has only {1} cells for clues", size,
            size * size);
  clues = {std::max(clues.least, fewest), std::min(clues.most, size * size)};

  std::vector<char> is_possible((size * size) + 1);
  is_possible[0] = 1;
  for (const Orbit& orbit : orbits_of(options.symmetry, size, size)) {
    for (auto count = is_possible.size() - 1; count >= orbit.size(); --count) {
      is_possible[count] |= is_possible[count - orbit.size()];
    }
  }
  refuse_if(
      std::count(is_possible.begin() + clues.least, is_possible.begin() + clues.most + 1, 1) == 0,
      "clues with the symmetry {} cannot come to that number", name_of(options.symmetry));
}

void require_workable_pattern(const GenerateOptions& options, const Grid& pattern) {
  const int size = pattern.size();
  const int clues = count_clues(pattern);
  refuse_if(clues < fewest_clues(options, size),
            "the pattern has {} cells, and no such puzzle is unique with fewer than {} clues",
            clues, fewest_clues(options, size));
  if (options.genre != Genre::kSudoku) return;
  // A clue pins its cell just as a cage of one cell would.
  Sudoku pinned(size);
  pinned.diagonals = options.diagonals;
  for (int cell = 0; cell < pattern.area(); ++cell) {
    if (pattern[cell] != 0) pinned.cages.push_back({{pattern.cell_at(cell)}});
  }
  const std::optional<std::string> twins = DeadlyPatterns(pinned).twin_lines();
  refuse_if(twins.has_value(), "the pattern leaves {} empty, and they could always swap",
            twins.value_or(""));
}

}  // namespace

GenerateOptions settled(GenerateOptions options) {
  require_fitting_options(options);
  settle_size(options);
  const int size = options.size.value_or(0);

  require_reachable_grade(options);
  if (draws_cages(options)) settle_cages(options, size);
  if (options.clues) settle_clues(options, *options.clues, size);
  if (options.pattern) require_workable_pattern(options, *options.pattern);
  return options;
}

bool draws_regions(const GenerateOptions& options) {
  return options.templates.empty() && (options.genre == Genre::kJigsaw || options.jigsaw);
}

bool draws_cages(const GenerateOptions& options) {
  return options.genre == Genre::kKiller &&
         (options.templates.empty() || options.templates.front().layout.cages.empty());
}

}  // namespace gridsmith::sudoku

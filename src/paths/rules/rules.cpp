#include "paths/rules/rules.hpp"

#include <fmt/format.h>

#include "core/cell_names.hpp"
#include "core/text.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::paths {

const GenreRules& rules_of(Genre genre) {
  switch (genre) {
    case Genre::kNumberlink: return numberlink_rules();
    case Genre::kWataridori: return wataridori_rules();
    case Genre::kMintonette: return mintonette_rules();
    default: throw InvalidPuzzle(fmt::format("a {} is no path puzzle", name_of(genre)));
  }
}

void require_pairs_of_circles(const PathPuzzle& puzzle, int least_number) {
  std::size_t circles = 0;
  for (int cell = 0; cell < puzzle.clues.area(); ++cell) {
    const Clue clue = puzzle.clues[cell];
    if (clue == kNoClue) continue;
    ++circles;
    if (clue != kBlankCircle && clue < least_number) {
      throw InvalidPuzzle(fmt::format("the circle at {} has the number {}; the least is {}",
                                      cell_name(puzzle.clues.cell_at(cell)), clue, least_number));
    }
  }
  if (circles % 2 != 0)
    throw InvalidPuzzle(fmt::format("the board has {}, and an odd number cannot be joined in pairs",
                                    counted(circles, "circle")));
  if (!puzzle.self_touch)
    throw InvalidPuzzle("only a numberlink can forbid a path to touch itself");
}

std::optional<Fault> number_counts(const PathPuzzle& puzzle, const Path& path, int count,
                                   std::string_view thing) {
  for (const Cell end : {path.front(), path.back()}) {
    const Clue number = puzzle.clues[end];
    if (number == kBlankCircle || number == count) continue;
    return Fault{fmt::format("number_counts_{}s", thing),
                 {end},
                 fmt::format("the circle at {} says {}, and its path has {}", cell_name(end),
                             number, counted(count, thing))};
  }
  return std::nullopt;
}

}  // namespace gridsmith::paths

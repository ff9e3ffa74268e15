// Mintonette: a number counts the turns of its path, and the paths cover every cell.
#include "gridsmith/error.hpp"
#include "paths/model.hpp"
#include "paths/rules/rules.hpp"

namespace gridsmith::paths {
namespace {

void validate_clues(const PathPuzzle& puzzle, std::string_view /*symbols*/) {
  if (!puzzle.fill) throw InvalidPuzzle("the paths of a mintonette always cover every cell");
  require_pairs_of_circles(puzzle, 0);
}

std::optional<Fault> number_counts_turns(const PathPuzzle& puzzle, const Path& path) {
  return number_counts(puzzle, path, turns_of(path), "turn");
}

}  // namespace

const GenreRules& mintonette_rules() {
  static const GenreRules rules{Measure::kTurns, validate_clues, {number_counts_turns}};
  return rules;
}

}  // namespace gridsmith::paths

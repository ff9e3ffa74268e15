// What sets one genre apart, as printed. The engines read only `measure`, so the rest can judge
// them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/paths.hpp"

namespace gridsmith::paths {

/// What the clues at a path's ends say about it.
enum class Measure : std::uint8_t {
  /// Only that they are a pair.
  kLabel,
  /// How many regions it runs through, each of them once.
  kRegions,
  kTurns,
};

/// A rule about one path that runs from clue to clue.
using PathRule = std::optional<Fault> (*)(const PathPuzzle&, const Path&);

struct GenreRules {
  Measure measure;
  /// Throws `InvalidPuzzle` if the clues and switches describe no puzzle of the genre.
  void (*validate)(const PathPuzzle&, std::string_view symbols);
  std::vector<PathRule> path_rules;
};

const GenreRules& numberlink_rules();
const GenreRules& wataridori_rules();
const GenreRules& mintonette_rules();

/// Throws `InvalidPuzzle` unless it is a path genre.
const GenreRules& rules_of(Genre genre);

// For the genres with circles.

void require_pairs_of_circles(const PathPuzzle& puzzle, int least_number);

/// The fault if a number at an end of the path is not its `count` of these things.
std::optional<Fault> number_counts(const PathPuzzle& puzzle, const Path& path, int count,
                                   std::string_view thing);

}  // namespace gridsmith::paths

// These take a valid puzzle and its only solution, and throw `LimitReached`.
#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "core/grades.hpp"
#include "core/limits.hpp"

namespace gridsmith::paths {

struct Rated {
  /// Above the most that was asked about, it is only a lower bound.
  Rating rating;
  /// The marks that it made.
  std::uint64_t steps;
  std::vector<std::string> assumes;
  /// Where the rating last rose.
  Cell hardest_cell;
};

/// It rates the canonical form, so that all equivalent puzzles get the same.
Rated rate(const PathPuzzle& puzzle, const Paths& solution, const Limits& limits,
           Rating most = kNoBound);

/// Counting turns makes a Mintonette take more look-ahead than the others do.
constexpr Scale scale_of(Genre genre) {
  if (genre == Genre::kMintonette) return {{19, 29, 39, 59, 79, kNoBound}};
  return {{19, 29, 39, 44, 59, kNoBound}};
}

/// Of a step that needs no look-ahead.
inline constexpr Rating kLocalRating = 10;

/// What a player has drawn.
struct Drawing {
  std::set<Segment> lines;
  /// Where they have marked that no line goes. Nothing if they keep no such marks.
  std::optional<std::set<Segment>> crosses;
};

std::vector<PathStep> steps_through(const PathPuzzle& puzzle, const Paths& solution,
                                    const Limits& limits);

/// All of the result but its status.
PathGradeResult hint_for(const PathPuzzle& puzzle, const Paths& solution, const Drawing& drawing,
                         const Limits& limits);

}  // namespace gridsmith::paths

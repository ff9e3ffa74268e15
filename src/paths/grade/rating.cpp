

#include <algorithm>
#include <array>

#include "paths/canon.hpp"
#include "paths/grade/grade.hpp"
#include "paths/grade/reasoner.hpp"

namespace gridsmith::paths {
namespace {

/// One use for this many cells earns half of what there is to add.
constexpr int kCellsPerUse = 10;

}  // namespace

Rated rate(const PathPuzzle& puzzle, const Paths& solution, const Limits& limits, Rating most) {
  const auto [image, motion, automorphisms] = least_form(puzzle);
  const Rectangle<Clue>& board = puzzle.clues;
  Reasoner reasoner(image, moved(solution, motion, board), limits);
  std::array<std::int64_t, 4> uses{};
  Rating rating = kLocalRating;
  Cell hardest;
  while (rating <= most) {
    const auto refutation = reasoner.refute(most);
    if (!refutation) break;
    reasoner.settle(refutation->segment);
    const std::int64_t weight = kCellsPerUse * ++uses[static_cast<std::size_t>(refutation->depth)];
    const Rating own = Reasoner::least_rating_of(refutation->depth) +
                       static_cast<Rating>(20 * weight / (weight + board.area()));
    if (own > rating) hardest = refutation->segment[0];
    rating = std::max(rating, own);
  }
  return {rating, reasoner.search().steps(), reasoner.assumes,
          moved(hardest, inverse_of(motion), image.clues.rows(), image.clues.columns())};
}

}  // namespace gridsmith::paths

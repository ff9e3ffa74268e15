#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "gridsmith/generate.hpp"
#include "paths/solve/frontier_count.hpp"
#include "support/path_puzzles.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

/// Boards too large for the naive solver, and tight enough to need every rule of the taut search.
TEST(Numberlink, NearlyUniqueBoardsGetTheStatusThatTheirCountImplies) {
  RandomBoards random(2);
  std::map<Status, int> seen;
  const auto disturb = [&](const PathDocument& document) {
    PathPuzzle puzzle = document.puzzle;
    const Path path = document.solution.value_or(Paths()).at(random.below(3));
    std::swap(
        puzzle.clues[path[0]],
        puzzle.clues[random.below(2) == 0 ? path[1] : puzzle.clues.cell_at(random.below(56))]);
    const std::string total =
        paths::count_by_frontier(puzzle, kUnlimited, Limits(Resources{})).count;
    const Status expected = status_of(total.size() > 1 ? 2 : total.at(0) - '0', true, false);
    ++seen[expected];
    EXPECT_EQ(solve(puzzle).status, expected) << json_of(puzzle);
  };
  generate_paths({.genre = Genre::kNumberlink,
                  .number = is_full_run() ? 2000U : 200U,
                  .seed = "1",
                  .size = 7,
                  .columns = 8},
                 disturb);
  EXPECT_EQ(seen.size(), 3);
}

TEST(Numberlink, CornerToCornerCountsAreThoseOfA007764) {
  const std::vector<std::string> counts = {"2",
                                           "12",
                                           "184",
                                           "8512",
                                           "1262816",
                                           "575780564",
                                           "789360053252",
                                           "3266598486981642",
                                           "41044208702632496804",
                                           "1568758030464750013214100",
                                           "182413291514248049241470885236",
                                           "64528039343270018963357185158482118",
                                           "69450664761521361664274701548907358996488"};
  for (int side = 2; side <= (is_full_run() ? 14 : 10); ++side)
    EXPECT_EQ(count(corner_to_corner(side)).count, counts[side - 2]);
}

TEST(Numberlink, ARoomyBoardHasSeveralSolutionsEvenIfPathsMustNotTouch) {
  PathPuzzle puzzle = corner_to_corner(200);
  puzzle.self_touch = false;
  EXPECT_EQ(solve(puzzle).status, Status::kMultiple);
}

TEST(Numberlink, ACountThatRunsOutOfTimeIsALowerBound) {
  const CountResult result = count(corner_to_corner(40), {}, {.time_limit = 0.05});
  EXPECT_TRUE(result.interrupted);
  EXPECT_EQ(result.status, result.count == "0" ? Status::kUnknown : Status::kAtLeast);
}

}  // namespace
}  // namespace gridsmith::testing

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <ostream>

#include "gridsmith/generate.hpp"
#include "paths/checker.hpp"
#include "paths/solve/frontier_count.hpp"
#include "paths/solve/line_search.hpp"
#include "support/path_puzzles.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

struct Rules {
  std::string name;
  Genre genre;
  bool fill;
  bool self_touch;
};

std::ostream& operator<<(std::ostream& out, const Rules& rules) {
  return out << rules.name;
}

void expect_verbs_find(const PathPuzzle& puzzle, const std::set<Paths>& expected) {
  const PathSolveResult result = solve(puzzle);
  EXPECT_EQ(result.status, status_of(expected.size(), true, false));
  EXPECT_EQ(std::set(result.solutions.begin(), result.solutions.end()).size(),
            std::min<std::size_t>(expected.size(), 2));
  for (const Paths& solution : result.solutions) {
    EXPECT_TRUE(expected.contains(solution));
    EXPECT_TRUE(paths::faults_in_solution(puzzle, solution).empty());
  }
  EXPECT_EQ(solve(puzzle, {.first = true}).status,
            expected.empty() ? Status::kNone : Status::kSolved);
  EXPECT_EQ(count(puzzle).count, std::to_string(expected.size()));
  EXPECT_EQ(count(puzzle, {.limit = 3}).count,
            std::to_string(std::min<std::size_t>(expected.size(), 3)));
}

void expect_engines_find(const PathPuzzle& puzzle, const std::set<Paths>& expected) {
  const Limits limits(Resources{});
  if (puzzle.self_touch) {
    EXPECT_EQ(paths::count_by_frontier(puzzle, kUnlimited, limits).count,
              std::to_string(expected.size()));
  }
  std::set<Paths> learnt;
  FindingsOf<paths::Lines> findings{.limit = kUnlimited, .visit = [&](const paths::Lines& lines) {
                                      return learnt.insert(paths::paths_of(lines)).second;
                                    }};
  EXPECT_EQ(paths::LineSearch(puzzle).run(kUnlimited, limits, findings), Halt::kExhausted);
  EXPECT_TRUE(learnt == expected);

  std::set<Paths> listed;
  EXPECT_TRUE(for_each_solution(
      puzzle, [&](const Paths& solution) { return listed.insert(solution).second; }));
  EXPECT_TRUE(listed == expected);
}

class PathEngines : public ::testing::TestWithParam<Rules> {};

TEST_P(PathEngines, AgreeWithTheNaiveSolver) {
  RandomBoards random(1);
  std::map<Status, int> seen;
  for (int round = is_full_run() ? 4000 : 400; round > 0 && !HasFailure(); --round) {
    const int rows = 1 + random.below(6);
    const int columns = 1 + random.below(std::min(7, 25 / rows));
    PathPuzzle puzzle = random.board(GetParam().genre, rows, columns, 1 + random.below(6));
    puzzle.fill = GetParam().fill;
    puzzle.self_touch = GetParam().self_touch;
    SCOPED_TRACE(json_of(puzzle));
    const std::set<Paths> expected = naive_solutions(puzzle);
    ++seen[status_of(expected.size(), true, false)];
    expect_verbs_find(puzzle, expected);
    expect_engines_find(puzzle, expected);
  }
  EXPECT_GT(seen[Status::kNone], 0);
  EXPECT_GT(seen[Status::kUnique], 0);
}

INSTANTIATE_TEST_SUITE_P(
    , PathEngines,
    ::testing::Values(Rules{"numberlink", Genre::kNumberlink, false, true},
                      Rules{"numberlink_fill", Genre::kNumberlink, true, true},
                      Rules{"numberlink_no_touch", Genre::kNumberlink, false, false},
                      Rules{"numberlink_fill_no_touch", Genre::kNumberlink, true, false},
                      Rules{"wataridori", Genre::kWataridori, false, true},
                      Rules{"wataridori_fill", Genre::kWataridori, true, true},
                      Rules{"mintonette", Genre::kMintonette, true, true}),
    [](const auto& rules) { return rules.param.name; });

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

#include <gmock/gmock.h>

#include <map>

#include "gridsmith/error.hpp"
#include "paths/checker.hpp"
#include "support/path_puzzles.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

void expect_solved(const PathDocument& document) {
  ASSERT_TRUE(document.solution);
  EXPECT_TRUE(
      paths::faults_in_solution(document.puzzle, document.solution.value_or(Paths())).empty());
}

TEST(Reduction, TheImageHasASolutionExactlyIfTheNumberlinkHas) {
  RandomBoards random(3);
  std::map<bool, int> seen;
  for (int round = is_full_run() ? 5000 : 1000; round > 0 && !HasFailure(); --round) {
    const int rows = 2 + random.below(3);
    const int columns = 2 + random.below(3);
    PathPuzzle numberlink = random.board(Genre::kNumberlink, rows, columns, 1 + random.below(5));
    for (int cell = 0; cell < round % 4; ++cell) {
      std::swap(numberlink.clues[cell], numberlink.clues[random.below(rows * columns)]);
    }
    SCOPED_TRACE(json_of(numberlink));
    const std::set<Paths> solutions = naive_solutions(numberlink);
    ++seen[solutions.empty()];

    PathDocument image = reduce({numberlink});
    const PathSolveResult result = solve(image.puzzle, {.first = true});
    ASSERT_EQ(result.status, solutions.empty() ? Status::kNone : Status::kSolved);
    if (solutions.empty()) continue;
    image.solution = result.solutions.at(0);
    const PathDocument back = reduce_back(image);
    EXPECT_EQ(back.puzzle, numberlink);
    expect_solved(back);
    expect_solved(reduce({.puzzle = numberlink, .solution = *solutions.rbegin()}));
  }
  EXPECT_GT(seen[true], 30);
  EXPECT_GT(seen[false], 30);
}

TEST(Reduction, FivePairsOnSixBySixBecome78By78WithCentresByRank) {
  const PathDocument numberlink = path_document_from(
      "numberlink\n. . 10 . . .\n. 20 . . 30 40\n. 10 . . . .\n50 . 20 . . .\n30 . . 50 40 .\n. . "
      ". . . .\n");
  PathDocument image = reduce(numberlink);
  ASSERT_EQ(image.puzzle.clues.rows(), 78);
  ASSERT_EQ(image.puzzle.clues.columns(), 78);
  EXPECT_EQ((image.puzzle.clues[Cell{6, 32}]), 11);
  EXPECT_EQ((image.puzzle.clues[Cell{45, 6}]), 19);
  image.solution = solve(image.puzzle, {.first = true}).solutions.at(0);
  const PathDocument back = reduce_back(image);
  EXPECT_EQ(back.puzzle, numberlink.puzzle);
  expect_solved(back);
}

TEST(Reduction, RefusesWhatTheTheoremOrTheSizeLimitDoesNotCover) {
  const auto reducing = [](const std::string& text) {
    return [text] { reduce(path_document_from(text)); };
  };
  EXPECT_THAT(reducing("numberlink fill\n1 1\n"), ThrowsMessage<InvalidPuzzle>(HasSubstr("fill")));
  EXPECT_THAT(reducing("numberlink no-self-touch\n1 1\n"),
              ThrowsMessage<InvalidPuzzle>(HasSubstr("touch")));
  EXPECT_THAT([] { reduce({corner_to_corner(401)}); },
              ThrowsMessage<InvalidPuzzle>(HasSubstr("2005x2005")));
  EXPECT_THROW(reduce_back({{Genre::kWataridori, 5, 5}}), InvalidPuzzle);
}

}  // namespace
}  // namespace gridsmith::testing

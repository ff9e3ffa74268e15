#include <gmock/gmock.h>

#include <set>

#include "gridsmith/draft.hpp"
#include "gridsmith/error.hpp"
#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// As the rows of JSON that `candidates` writes.
std::string digits_in(const std::vector<Grid>& solutions, const Sudoku& puzzle) {
  const int size = puzzle.size();
  std::vector<std::set<int>> seen(puzzle.givens.area());
  for (const Grid& solution : solutions) {
    for (int cell = 0; cell < solution.area(); ++cell) {
      if (puzzle.givens[cell] == 0) seen[cell].insert(solution[cell]);
    }
  }
  std::string text;
  for (int cell = 0; cell < size * size; ++cell) {
    text += cell % size == 0 ? "],[[" : ",[";
    for (const int digit : seen[cell]) text += std::to_string(digit) + ',';
    text += ']';
  }
  return '[' + replaced(text, ",]", "]").substr(2) + "]]";
}

TEST(Candidates, AreTheDigitsOfAllTheSolutions) {
  RandomPuzzles random(9);
  for (int round = 0; round < 40; ++round) {
    const Sudoku puzzle = random.puzzle(random.variant(6), 35);
    const std::vector<Grid> all = naive_solutions(puzzle, 1'000'000);
    EXPECT_THAT(run(candidates, json_of(puzzle), {.format = "json"}).out,
                HasSubstr(all.empty() ? R"("status":"none")" : digits_in(all, puzzle)));
  }
}

TEST(Draft, IsDrawnWhileItIsNoPuzzleYet) {
  const Draft lopsided = draw_draft(R"({"size":2,"regions":[[0,0],[0,1]]})");
  EXPECT_THAT(lopsided.problem, HasSubstr("region"));
  EXPECT_THAT(lopsided.regions, ElementsAre(0, 0, 0, 1));
  const Draft unpaired = draw_draft(R"({"genre":"numberlink","clues":[[7,0,0],[0,0,0]]})");
  EXPECT_NE(unpaired.problem, "");
  ASSERT_EQ(unpaired.figure.labels.size(), 1U);
  EXPECT_EQ(unpaired.figure.labels[0].text, "7");
  EXPECT_EQ(draw_draft(R"({"size":4})").problem, "");
  EXPECT_THROW(draw_draft(R"({"size":2,"givens":[[3,0],[0,0]]})"), InvalidPuzzle);
}

TEST(Draft, MirrorsCellsOnlyWhereTheBoardAllows) {
  EXPECT_THAT(images_under(Symmetry::kRotate180, 1, 3),
              ElementsAre(ElementsAre(0, 1, 2), ElementsAre(2, 1, 0)));
  EXPECT_THROW(images_under(Symmetry::kRotate90, 2, 3), Error);
}

}  // namespace
}  // namespace gridsmith::testing

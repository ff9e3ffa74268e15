#include "gridsmith/verbs.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "gridsmith/error.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Sudoku latin_square(int size) {
  Sudoku puzzle(size);
  puzzle.regions.reset();
  return puzzle;
}

TEST(Count, MatchesThePublishedNumbersOfGrids) {
  EXPECT_EQ(count(Sudoku(4)).count, "288");
  EXPECT_EQ(count(latin_square(5)).count, "161280");
  EXPECT_EQ(count(Sudoku(6)).count, "28200960");
  EXPECT_EQ(count(latin_square(6), {}, {.threads = 1}).count, "812851200");
  EXPECT_EQ(count(latin_square(6), {}, {.threads = 2}).count, "812851200");
}

TEST(Count, ALowerBoundMayPassSixtyFourBits) {
  // The first solution stands for all 22! of its relabellings.
  const CountResult result = count(latin_square(22), {}, {.time_limit = 2});
  ASSERT_EQ(result.status, Status::kAtLeast);
  EXPECT_TRUE(result.interrupted);
  EXPECT_GE(result.count.size(), std::string("1124000727777607680000").size());
}

TEST(Count, StopsAtItsLimitWithoutClaimingToBeExact) {
  const CountResult result = count(Sudoku(4), {.limit = 288});
  EXPECT_EQ(result.status, Status::kAtLeast);
  EXPECT_FALSE(result.interrupted);
  EXPECT_EQ(count(Sudoku(4), {.limit = 289}).status, Status::kExact);
  EXPECT_EQ(count(Sudoku(9), {.limit = 1000}).count, "1000");
  EXPECT_EQ(count(Sudoku(25), {.limit = 7}).count, "7");
}

TEST(Count, SplitsALargeGridAmongThreads) {
  RandomPuzzles random(3);
  for (int tested = 0; tested < 2;) {
    const Sudoku puzzle = random.puzzle({.size = 12}, 42);
    const CountResult alone = count(puzzle, {.limit = 100'000}, {.threads = 1});
    if (alone.status != Status::kExact || alone.count.size() < 5) continue;
    EXPECT_EQ(count(puzzle, {}, {.threads = 2}).count, alone.count);
    ++tested;
  }
}

TEST(Solve, ListsEachOfThousandsOfSolutionsOfALargeGridOnce) {
  RandomPuzzles random(3);
  Sudoku puzzle;
  std::string expected;
  while (expected.size() != 4 || expected < "3000") {
    puzzle = random.puzzle({.size = 12}, 44);
    expected = count(puzzle, {.limit = 10'000}).count;
  }
  std::multiset<Grid> listed;
  EXPECT_TRUE(for_each_solution(
      puzzle, [&](const Grid& solution) { return *listed.insert(solution) == solution; }));
  EXPECT_EQ(std::to_string(listed.size()), expected);
  EXPECT_EQ(std::ranges::adjacent_find(listed), listed.end());
}

TEST(Solve, ACancelledSearchSaysUnknown) {
  Control control;
  control.cancelled = true;
  for (const int size : {9, 25}) {
    const SolveResult result = solve(Sudoku(size), {}, {.control = &control});
    EXPECT_EQ(result.status, Status::kUnknown) << size;
  }
  EXPECT_FALSE(
      for_each_solution(Sudoku(6), [](const Grid&) { return true; }, {.control = &control}));
}

TEST(Solve, FirstClaimsNothingAboutOtherSolutions) {
  EXPECT_EQ(solve(document_from(kPuzzle).sudoku, {.first = true}).status, Status::kSolved);
  EXPECT_EQ(solve(Sudoku(4), {.first = true}).solutions.size(), 1);
}

TEST(Solve, BoxesOfAnotherShapeAreOtherRules) {
  Sudoku tall(6);
  tall.regions = boxes(3, 2);
  const Grid solution = solve(tall).solutions.at(0);
  EXPECT_TRUE(solves(solution, tall));
}

TEST(Verbs, RefuseWhatDescribesNoPuzzle) {
  EXPECT_THROW(Sudoku(65), InvalidPuzzle);
  EXPECT_THROW(solve(Sudoku()), InvalidPuzzle);
  Sudoku puzzle(4);
  puzzle.givens[0] = 5;
  EXPECT_THROW(count(puzzle), InvalidPuzzle);
  EXPECT_THROW(check(Document{.sudoku = Sudoku(4), .solution = Grid(9)}), InvalidPuzzle);
}

TEST(Check, AProperPuzzleWithItsSolutionIsOk) {
  EXPECT_EQ(check(document_from(kPuzzle + "," + kSolution)).status, Status::kOk);
}

TEST(Check, AWrongStatedSolutionIsAFault) {
  Document document = document_from(kPuzzle + "," + kSolution);
  std::swap((*document.solution)[0], (*document.solution)[2]);
  const CheckResult result = check(document);
  EXPECT_EQ(result.status, Status::kFault);
  EXPECT_THAT(result.faults.at(0).text, HasSubstr("in the stated solution"));
}

TEST(Check, NamesTheGivensThatClash) {
  const CheckResult result = check(document_from("1..1............"));
  ASSERT_EQ(result.faults.size(), 1);
  EXPECT_EQ(result.faults[0].text, "r1c1 and r1c4 hold 1 in the same row");
  EXPECT_THAT(result.faults[0].cells, ElementsAre(Cell{0, 0}, Cell{0, 3}));
}

TEST(Check, ShowsWhereTwoSolutionsDiffer) {
  const CheckResult result = check(document_from(".2.4.4.221434321"));
  EXPECT_THAT(result.faults.at(0).cells,
              ElementsAre(Cell{0, 0}, Cell{0, 2}, Cell{1, 0}, Cell{1, 2}));
  EXPECT_EQ(result.solutions.size(), 2);
}

TEST(Check, SaysWhenTheSumsMissTheGridsTotal) {
  const CheckResult result = check(
      document_from("killer\ncages\naabb\nccdd\neeff\ngghh\nsums a=5 b=5 c=5 d=5 e=5 f=5 g=5 h=6"));
  EXPECT_EQ(result.faults.at(1).text, "the sums total 41, but the digits of the grid total 40");
}

TEST(Check, BlamesTheLayoutWhenNoClueIsNeeded) {
  Document document{latin_square(3)};
  document.sudoku.diagonals = true;
  document.sudoku.givens[0] = 1;
  EXPECT_EQ(check(document).faults.at(0).rule, "layout_can_be_filled");
}

/// The puzzle with only the clues that the fault's text lists.
Sudoku blamed_part(const Sudoku& puzzle, const Fault& fault) {
  Sudoku part = puzzle;
  const auto lists = [&](Cell cell, std::string_view before, std::string_view after) {
    const std::string name =
        'r' + std::to_string(cell.row + 1) + 'c' + std::to_string(cell.column + 1);
    return fault.text.find(std::string(before) + name + std::string(after)) != std::string::npos;
  };
  for (int cell = 0; cell < part.givens.area(); ++cell) {
    if (!lists(part.givens.cell_at(cell), "", "=")) part.givens[cell] = 0;
  }
  std::erase_if(part.cages,
                [&](const Cage& cage) { return !lists(cage.cells[0], "cage at ", ""); });
  return part;
}

TEST(Check, TheCluesItBlamesConflictAndEachIsNeeded) {
  RandomPuzzles random(11);
  for (int tested = 0; tested < 60;) {
    const Sudoku puzzle = random.puzzle(random.variant(tested % 2 == 0 ? 4 : 5), 25);
    const CheckResult result = check(Document{puzzle});
    if (result.faults.empty() || result.faults[0].rule != "clues_hold_together") continue;
    SCOPED_TRACE(json_of(puzzle) + result.faults[0].text);
    ++tested;
    const Sudoku part = blamed_part(puzzle, result.faults[0]);
    EXPECT_TRUE(naive_solutions(part, 1).empty());
    for (int clue = 0; clue < part.givens.area() + std::ssize(part.cages); ++clue) {
      Sudoku fewer = part;
      if (clue >= part.givens.area()) {
        fewer.cages.erase(fewer.cages.begin() + clue - part.givens.area());
      } else {
        fewer.givens[clue] = 0;
      }
      EXPECT_TRUE(fewer == part || !naive_solutions(fewer, 1).empty());
    }
  }
}

}  // namespace
}  // namespace gridsmith::testing

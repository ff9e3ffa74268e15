// What tests/tester cannot reach: large or open puzzles, batches and threads.
#include <gmock/gmock.h>

#include <algorithm>

#include "core/threads.hpp"
#include "sudoku/solve/count.hpp"
#include "sudoku/solve/solve.hpp"
#include "support/agreement.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

constexpr std::size_t kMostCounted = 150;

TEST(Engines, AgreeOnKillersTooOpenForTheNaiveSolver) {
  RandomPuzzles random(1);
  for (int round = 0; round < 40; ++round) {
    const Sudoku puzzle = random.puzzle({.jigsaw = round % 2 == 0, .killer = true}, 5);
    SCOPED_TRACE(json_of(puzzle));
    const CountResult expected = sudoku::count_generally(puzzle, 50, strategies().at("sat"), {});
    for (const auto& [name, strategy] : strategies()) {
      EXPECT_EQ(sudoku::count_generally(puzzle, 50, strategy, {}).count, expected.count) << name;
    }
    std::vector<std::vector<Grid>> shown;
    on_every_simd([&] {
      shown.push_back(
          sudoku::solve_generally(puzzle, false, strategies().at("wide"), {}).solutions);
    });
    EXPECT_THAT(shown, ::testing::Each(shown.front()));
  }
}

TEST(Engines, FillTheLargestGrid) {
  const Sudoku puzzle(kMaxSudokuSize);
  expect_right(solve(puzzle), puzzle, 2);
}

TEST(Engines, SolveALargeKillerJigsaw) {
  for (const int size : {36, 64}) {
    RandomPuzzles random(size + 1);
    Sudoku puzzle;
    do {
      puzzle = random.puzzle({.size = size, .jigsaw = true, .killer = true}, 80);
    } while (naive_solutions(puzzle, 1).empty());
    expect_right(solve(puzzle), puzzle, naive_solutions(puzzle, 2).size());
  }
}

class BulkSolver : public ::testing::Test {
 protected:
  void make_puzzles(int count, int least_percent) {
    RandomPuzzles random(7);
    for (int at = 0; at < count; ++at) {
      puzzles.push_back(random.puzzle({}, least_percent + random.below(25)));
      givens.push_back(puzzles.back().givens.values().data());
    }
  }

  [[nodiscard]] std::vector<sudoku::bulk::Answer> answers(const sudoku::bulk::Goal& goal) const {
    std::vector<sudoku::bulk::Answer> all(givens.size());
    sudoku::bulk::solve(givens, goal, {}, all);
    return all;
  }

  std::vector<Sudoku> puzzles;
  std::vector<sudoku::bulk::Givens> givens;
};

TEST_F(BulkSolver, AgreesWithTheNaiveSolverOnEveryInstructionSet) {
  make_puzzles(1200, 32);
  std::vector<std::size_t> expected;
  expected.reserve(puzzles.size());
  for (const Sudoku& puzzle : puzzles)
    expected.push_back(naive_solutions(puzzle, kMostCounted).size());
  EXPECT_THAT(expected, ::testing::IsSupersetOf({0, 1, 2}));
  on_every_simd([&] {
    const auto solved = answers(sudoku::solving_goal(false));
    const auto counted = answers(sudoku::counting_goal(kMostCounted));
    for (std::size_t at = 0; at < puzzles.size(); ++at) {
      expect_right(sudoku::result_of(solved[at], false), puzzles[at], expected[at]);
      EXPECT_EQ(counted[at].count, expected[at]) << json_of(puzzles[at]);
    }
  });
}

TEST_F(BulkSolver, ShowsTheSameSolutionsAloneAsInABatchOnEveryInstructionSet) {
  make_puzzles(1500, 5);
  for (const bool first : {false, true}) {
    const auto expected = answers(sudoku::solving_goal(first));
    on_every_simd([&] {
      const auto batch = answers(sudoku::solving_goal(first));
      for (std::size_t at = 0; at < puzzles.size(); ++at) {
        const auto solutions = sudoku::result_of(expected[at], first).solutions;
        ASSERT_EQ(sudoku::result_of(batch[at], first).solutions, solutions);
        ASSERT_TRUE(at % 10 != 0 || solve(puzzles[at], {first}).solutions == solutions);
      }
    });
  }
}

TEST_F(BulkSolver, ATimeLimitEndsASearchThatIsUnderWay) {
  const Sudoku empty(9);
  const auto answer = sudoku::bulk::solve(empty.givens.values().data(),
                                          {.limit = kUnlimited, .keep_solutions = false},
                                          Limits({.time_limit = 0.05}));
  EXPECT_FALSE(answer.finished);
}

TEST_F(BulkSolver, CountsLikeTheOtherEnginesOnAnyNumberOfThreads) {
  Sudoku puzzle = document_from(kPuzzle).sudoku;
  std::fill_n(puzzle.givens.values().begin(), 32, 0);
  const CountResult expected = sudoku::count_generally(puzzle, kUnlimited, {}, {});
  ASSERT_GT(std::stoll(expected.count), 300'000) << "too short to be split";
  for (const int threads : {1, 2}) {
    with_threads(usable_threads(threads), [&] {
      EXPECT_EQ(sudoku::count(puzzle, kUnlimited, threads, {}).count, expected.count);
      EXPECT_EQ(sudoku::count_generally(puzzle, kUnlimited, {.threads = threads}, {}).count,
                expected.count);
      EXPECT_EQ(sudoku::count(puzzle, 300'000, threads, {}).count, "300000");
    });
  }
}

}  // namespace
}  // namespace gridsmith::testing

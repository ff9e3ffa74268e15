// Every engine is held against the naive solver and the rule checker.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/threads.hpp"
#include "sudoku/solve/count.hpp"
#include "sudoku/solve/solve.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

using sudoku::Strategy;

constexpr std::size_t kMostCounted = 150;

/// Each hands the work to one engine at the first chance.
const std::map<std::string, Strategy> kStrategies = {
    {"default", {}},
    {"general", {.general_nodes = 1U << 30}},
    {"wide", {.general_nodes = 0}},
    {"sat", {.general_nodes = 0, .largest_wide_size = 0}},
    {"general and sat in turns", {.general_nodes = 16, .largest_wide_size = 0}},
};

Status expected_status(std::size_t solutions) {
  return std::array{Status::kNone, Status::kUnique,
                    Status::kMultiple}[std::min<std::size_t>(solutions, 2)];
}

void expect_right(const SolveResult& result, const Sudoku& puzzle, std::size_t solutions) {
  EXPECT_EQ(result.status, expected_status(solutions));
  ASSERT_EQ(result.solutions.size(), std::min<std::size_t>(solutions, 2));
  for (const Grid& solution : result.solutions) EXPECT_TRUE(solves(solution, puzzle));
  EXPECT_TRUE(solutions < 2 || result.solutions[0] != result.solutions[1]);
}

std::set<std::vector<Digit>> as_set(const std::vector<Grid>& grids) {
  std::set<std::vector<Digit>> set;
  for (const Grid& grid : grids) set.emplace(grid.values().begin(), grid.values().end());
  return set;
}

void expect_agreement(const Sudoku& puzzle, const std::vector<Grid>& expected,
                      const Strategy& strategy) {
  expect_right(sudoku::solve_generally(puzzle, false, strategy, {}), puzzle, expected.size());
  const CountResult counted = sudoku::count_generally(puzzle, kMostCounted, strategy, {});
  EXPECT_EQ(counted.count, std::to_string(expected.size()));
  EXPECT_EQ(counted.status, expected.size() == kMostCounted ? Status::kAtLeast : Status::kExact);

  std::vector<Grid> listed;
  sudoku::Findings findings{.limit = kMostCounted};
  findings.visit = [&](const Grid& solution) {
    listed.push_back(solution);
    return true;
  };
  sudoku::explore(puzzle, strategy, {}, findings);
  EXPECT_EQ(listed.size(), expected.size());
  EXPECT_EQ(as_set(listed).size(), listed.size());
  EXPECT_TRUE(expected.size() == kMostCounted || as_set(listed) == as_set(expected));
}

/// Dense enough for the naive solver.
int percent_given(RandomPuzzles& random, const Variant& variant) {
  if (variant.size <= 5) return random.below(50);
  if (variant.size > 12) return 56 + random.below(25);
  const int least = variant.size > 9 ? 48 : (variant.size - 5) * 8;
  return least - (variant.killer ? 8 : 0) + random.below(25);
}

class EnginesOfSize : public ::testing::TestWithParam<int> {};

TEST_P(EnginesOfSize, AgreeWithTheNaiveSolverOnEveryVariant) {
  const int size = GetParam();
  RandomPuzzles random(size);
  std::set<Status> seen;
  for (int round = 0; round < (size <= 9 ? 120 : 40) * (is_full_run() ? 10 : 1); ++round) {
    const Variant variant = random.variant(size);
    const Sudoku puzzle = random.puzzle(variant, percent_given(random, variant));
    SCOPED_TRACE(json_of(puzzle));
    const std::vector<Grid> expected = naive_solutions(puzzle, kMostCounted);
    seen.insert(expected_status(expected.size()));
    for (const auto& [name, strategy] : kStrategies) {
      SCOPED_TRACE(name);
      expect_agreement(puzzle, expected, strategy);
    }
    if (size > 9) continue;
    on_every_simd([&] { expect_agreement(puzzle, expected, kStrategies.at("wide")); });
  }
  EXPECT_EQ(seen.size(), size == 1 ? 2 : 3) << "the puzzles should have no, one and many solutions";
}

INSTANTIATE_TEST_SUITE_P(, EnginesOfSize,
                         ::testing::Values(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 18),
                         ::testing::PrintToStringParamName());

TEST(Engines, AgreeOnKillersTooOpenForTheNaiveSolver) {
  RandomPuzzles random(1);
  for (int round = 0; round < 40; ++round) {
    const Sudoku puzzle = random.puzzle({.jigsaw = round % 2 == 0, .killer = true}, 5);
    SCOPED_TRACE(json_of(puzzle));
    const CountResult expected = sudoku::count_generally(puzzle, 50, kStrategies.at("sat"), {});
    for (const auto& [name, strategy] : kStrategies) {
      EXPECT_EQ(sudoku::count_generally(puzzle, 50, strategy, {}).count, expected.count) << name;
    }
    std::vector<std::vector<Grid>> shown;
    on_every_simd([&] {
      shown.push_back(sudoku::solve_generally(puzzle, false, kStrategies.at("wide"), {}).solutions);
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

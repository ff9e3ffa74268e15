#include "support/agreement.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "paths/checker.hpp"
#include "paths/solve/frontier_count.hpp"
#include "paths/solve/line_search.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/count.hpp"
#include "sudoku/solve/solve.hpp"
#include "support/path_puzzles.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

/// Beyond these the textbook methods take too long for a quick test.
constexpr int kLargestForMethods = 6;
constexpr int kMostEmptyForInclusionExclusion = 12;

Status expected_status(std::size_t solutions) {
  return std::array{Status::kNone, Status::kUnique,
                    Status::kMultiple}[std::min<std::size_t>(solutions, 2)];
}

void expect_count(const CountResult& counted, std::size_t solutions, std::size_t most) {
  EXPECT_EQ(counted.count, std::to_string(solutions));
  EXPECT_EQ(counted.status, solutions == most ? Status::kAtLeast : Status::kExact);
}

void expect_strategy_finds(const Sudoku& puzzle, const std::set<Grid>& expected, std::size_t most,
                           const sudoku::Strategy& strategy) {
  expect_right(sudoku::solve_generally(puzzle, false, strategy, {}), puzzle, expected.size());
  expect_count(sudoku::count_generally(puzzle, most, strategy, {}), expected.size(), most);
  std::set<Grid> listed;
  sudoku::Findings findings{.limit = most};
  findings.visit = [&](const Grid& solution) { return listed.insert(solution).second; };
  sudoku::explore(puzzle, strategy, {}, findings);
  EXPECT_EQ(listed.size(), expected.size());
  EXPECT_TRUE(expected.size() == most || listed == expected);
}

std::vector<Method> methods_for(const Sudoku& puzzle) {
  std::vector methods = {Method::kAuto};
  if (puzzle.size() > kLargestForMethods) return methods;
  methods.push_back(Method::kDlx);
  if (std::ranges::any_of(puzzle.cages, [](const Cage& cage) { return cage.sum.has_value(); }))
    return methods;
  methods.push_back(Method::kColouring);
  if (std::ranges::count(puzzle.givens.values(), 0) <= kMostEmptyForInclusionExclusion)
    methods.push_back(Method::kInclusionExclusion);
  return methods;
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
  EXPECT_EQ(count(puzzle, {}, {.threads = 1}).count, std::to_string(expected.size()));
  EXPECT_EQ(count(puzzle, {.limit = 3}, {.threads = 1}).count,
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

}  // namespace

const std::map<std::string, sudoku::Strategy>& strategies() {
  static const std::map<std::string, sudoku::Strategy> all = {
      {"default", {}},
      {"general", {.general_nodes = 1U << 30}},
      {"wide", {.general_nodes = 0}},
      {"sat", {.general_nodes = 0, .largest_wide_size = 0}},
      {"general and sat in turns", {.general_nodes = 16, .largest_wide_size = 0}},
  };
  return all;
}

void expect_right(const SolveResult& result, const Sudoku& puzzle, std::size_t solutions) {
  EXPECT_EQ(result.status, expected_status(solutions));
  ASSERT_EQ(result.solutions.size(), std::min<std::size_t>(solutions, 2));
  for (const Grid& solution : result.solutions) EXPECT_TRUE(solves(solution, puzzle));
  EXPECT_TRUE(solutions < 2 || result.solutions[0] != result.solutions[1]);
}

Status expect_engines_agree(const Sudoku& puzzle, std::size_t most) {
  const std::vector<Grid> solutions = naive_solutions(puzzle, most);
  const std::set expected(solutions.begin(), solutions.end());
  for (const auto& [name, strategy] : strategies()) {
    SCOPED_TRACE(name);
    expect_strategy_finds(puzzle, expected, most, strategy);
  }
  for (const Method method : methods_for(puzzle)) {
    SCOPED_TRACE(name_of(method));
    expect_right(solve(puzzle, {.method = method}, {.threads = 1}), puzzle, expected.size());
    expect_count(count(puzzle, {most, method}, {.threads = 1}), expected.size(), most);
  }
  if (sudoku::is_classic(puzzle)) {
    const auto answer =
        sudoku::bulk::solve(puzzle.givens.values().data(), sudoku::solving_goal(false), {});
    expect_right(sudoku::result_of(answer, false), puzzle, expected.size());
  }
  return expected_status(expected.size());
}

Status expect_engines_agree(const PathPuzzle& puzzle) {
  const std::set<Paths> expected = naive_solutions(puzzle);
  expect_verbs_find(puzzle, expected);
  expect_engines_find(puzzle, expected);
  return expected_status(expected.size());
}

}  // namespace gridsmith::testing

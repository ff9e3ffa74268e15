#include "gridsmith/theory.hpp"

#include <gmock/gmock.h>

#include <set>

#include "formats/json/meta.hpp"
#include "gridsmith/clues.hpp"
#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;

Document constructed(ConstructOptions options) {
  options.seed = "test";
  Document grid;
  EXPECT_TRUE(construct(options, [&](const Document& made) { grid = made; }));
  return grid;
}

std::string fault_in(Document grid, std::string_view from, std::string_view to) {
  grid.meta = replaced(grid.meta, from, to);
  const CheckResult result = check(grid);
  return result.faults.empty() ? "" : result.faults.front().text;
}

TEST(Construct, PackedGridsNeedEighteenAndEightyClues) {
  for (const auto& [order, clues] : {std::pair(2, "4"), {3, "18"}, {4, "80"}}) {
    const Document grid = constructed({.order = order});
    EXPECT_TRUE(solves(grid.sudoku.givens, Sudoku(order * order)));
    EXPECT_EQ(formats::meta_value(grid.meta, "lower_bound"), clues);
    EXPECT_EQ(check(grid).status, Status::kOk);
  }
  EXPECT_EQ(
      fewest_clues(constructed({.order = 3}), {.clues = 17}).value_or(ClueBounds()).lower_bound,
      18);
}

TEST(Construct, GivenAndRandomSquaresGetTheirOwnMinima) {
  const Grid cyclic = document_from("1234234134124123").sudoku.givens;
  EXPECT_EQ(formats::meta_value(constructed({.squares = {cyclic}}).meta, "lower_bound"), "64");
  EXPECT_EQ(check(constructed({.order = 4, .any_squares = true})).status, Status::kOk);
  EXPECT_THROW(constructed({.order = 3, .squares = {cyclic}}), Error);
}

TEST(Construct, MakesAsManyGridsOfOrderTwoAsItCounts) {
  std::set<Grid> grids;
  EXPECT_FALSE(construct({.order = 2, .number = 300, .seed = ""},
                         [&](const Document& grid) { grids.insert(grid.sudoku.givens); }));
  EXPECT_EQ(std::to_string(grids.size()), count_packed_grids(2).count);
  EXPECT_EQ(count_packed_grids(3).count, "2496508125511680");
  EXPECT_EQ(count_packed_grids(6).status, Status::kAtLeast);
}

TEST(Certificate, EachFalseClaimIsAFault) {
  Document grid = constructed({.order = 3});
  EXPECT_THAT(fault_in(grid, ":18,", ":19,"), HasSubstr("proves only 18"));
  EXPECT_THAT(fault_in(grid, R"("minimum":2)", R"("minimum":3)"), HasSubstr("fewer than 3 clues"));
  EXPECT_THAT(fault_in(grid, "[0,1]", "[0,0]"), HasSubstr("uses r1c1 a second time"));
  EXPECT_THAT(fault_in(grid, "[0,1],", ""), HasSubstr("is not a Latin square"));
  EXPECT_THAT(fault_in(grid, "[0,1]", "[0,9]"), HasSubstr("on the grid"));
  EXPECT_THAT(fault_in(grid, "squares", "circles"), HasSubstr("has no 'squares'"));
  grid.sudoku.cages.push_back({{Cell()}, grid.sudoku.givens[0]});
  EXPECT_THAT(fault_in(grid, "?", ""), HasSubstr("cannot be refilled"));
}

TEST(Bounds, TheGridsAreCountedAndTheSharesRoundedUp) {
  EXPECT_EQ(counting_bounds(2).grids.count, "288");
  EXPECT_EQ(counting_bounds(2).rows.at(1).share, "2.223e-1");
  const CountingBounds classic = counting_bounds(3);
  EXPECT_EQ(classic.grids.count, "6670903752021072936960");
  EXPECT_EQ(classic.rows.at(2).clue_sets, std::to_string(81 * 80 / 2 * 81));
  EXPECT_EQ(classic.rows.at(10).share, "9.819e-1");
  EXPECT_EQ(classic.some_grid_needs, 11);
  EXPECT_EQ(counting_bounds(4).grids.count, count_packed_grids(4).count);
  EXPECT_EQ(counting_bounds(4).grids.status, Status::kAtLeast);
}

TEST(Count, GivensInOneHouseTakeTheirShareOfAllGrids) {
  EXPECT_EQ(count(document_from("123456789" + std::string(72, '.')).sudoku).count,
            "18383222420692992");
  EXPECT_EQ(count(document_from("11" + std::string(79, '.')).sudoku).count, "0");
}

TEST(Graph, EachOrderHasItsDegree) {
  for (int order = 1; order <= 6; ++order) {
    const ConstraintGraph graph = graph_of(Sudoku(order * order));
    const int degree = (3 * order * order) - (2 * order) - 1;
    EXPECT_EQ(graph.least_degree(), degree);
    EXPECT_EQ(graph.most_degree(), degree);
  }
  EXPECT_EQ(graph_of(Sudoku(9)).vertex_count(), 81);
  EXPECT_EQ(graph_of(Sudoku(9)).edge_count(), 810);
  EXPECT_EQ(graph_of(document_from(R"({"size":9,"cages":[{"cells":[[0,0],[4,4]]}]})").sudoku)
                .edge_count(),
            811);
}

void expect_as_naive(const Sudoku& puzzle, Method method, const std::vector<Grid>& all) {
  SCOPED_TRACE(name_of(method));
  ASSERT_EQ(count(puzzle, {.method = method}).count, std::to_string(all.size()));
  std::multiset<Grid> found;
  const auto keep = [&](const Grid& grid) { return found.insert(grid) != found.end(); };
  ASSERT_TRUE(for_each_solution(puzzle, keep, {}, method));
  ASSERT_EQ(found, std::multiset(all.begin(), all.end()));
  ASSERT_EQ(solve(puzzle, {.method = method}).status, solve(puzzle).status);
}

TEST(Methods, AllAgreeWithTheNaiveSolver) {
  RandomPuzzles random(6);
  on_every_simd([&] {
    for (int round = 0; round < 80; ++round) {
      const int size = 4 + (round % 6);
      Sudoku puzzle = random.puzzle(random.variant(size), 100 - (1500 / (size * size)));
      SCOPED_TRACE(json_of(puzzle));
      expect_as_naive(puzzle, Method::kDlx, naive_solutions(puzzle, 1000));
      for (Cage& cage : puzzle.cages) cage.sum.reset();
      const std::vector<Grid> all = naive_solutions(puzzle, 1000);
      expect_as_naive(puzzle, Method::kColouring, all);
      if (std::ranges::count(puzzle.givens.values(), 0) <= 22)
        expect_as_naive(puzzle, Method::kInclusionExclusion, all);
    }
  });
}

TEST(Methods, WhatOneCannotExpressIsRefused) {
  const Sudoku killer = document_from(R"({"size":4,"cages":[{"cells":[[0,0]],"sum":1}]})").sudoku;
  EXPECT_THROW(count(killer, {.method = Method::kColouring}), InvalidPuzzle);
  EXPECT_THROW(solve(killer, {.method = Method::kInclusionExclusion}), InvalidPuzzle);
  EXPECT_THROW(count(Sudoku(7), {.method = Method::kInclusionExclusion}), InvalidPuzzle);
  EXPECT_EQ(count(Sudoku(6), {.method = Method::kInclusionExclusion}, {.time_limit = 0.01}).status,
            Status::kUnknown);
}

}  // namespace
}  // namespace gridsmith::testing

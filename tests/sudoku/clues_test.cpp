// Holds minimising, the fewest clues and repair against trying every set of clues.
#include "gridsmith/clues.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <set>

#include "core/text.hpp"
#include "sudoku/clues/fewest/searcher.hpp"
#include "support/puzzles.hpp"
#include "support/real_puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

/// A set of cells of a grid up to 8×8, as bits.
using Bits = std::uint64_t;

int clues_in(const Grid& givens) {
  return givens.area() - static_cast<int>(std::ranges::count(givens.values(), 0));
}

Bits bits_of(const Grid& givens) {
  Bits bits = 0;
  for (int cell = 0; cell < givens.area(); ++cell)
    bits |= Bits{givens[cell] != 0 ? 1U : 0U} << cell;
  return bits;
}

Sudoku with_givens(Sudoku puzzle, const Grid& givens) {
  puzzle.givens = givens;
  return puzzle;
}

bool is_unique(const Sudoku& puzzle) {
  return naive_solutions(puzzle, 2).size() == 1;
}

/// The minimal sets of cells in which other solutions differ from this one.
std::vector<Bits> differences(const Grid& solution, const std::vector<Grid>& all) {
  std::vector<Bits> sets;
  for (const Grid& other : all) {
    Bits set = 0;
    for (int cell = 0; cell < other.area(); ++cell)
      set |= Bits{other[cell] != solution[cell] ? 1U : 0U} << cell;
    if (set != 0) sets.push_back(set);
  }
  std::ranges::sort(sets, {}, [](Bits set) { return std::popcount(set); });
  std::vector<Bits> minimal;
  for (const Bits set : sets) {
    if (std::ranges::none_of(minimal, [&](Bits part) { return (part & ~set) == 0; }))
      minimal.push_back(set);
  }
  return minimal;
}

/// Tries every way to add so many cells below `end` to those chosen.
void add_hitting_sets(const std::vector<Bits>& sets, Bits chosen, int more, int end,
                      std::set<Bits>& found) {
  if (more == 0 && std::ranges::all_of(sets, [&](Bits set) { return (set & chosen) != 0; }))
    found.insert(chosen);
  for (int cell = 0; more > 0 && cell < end; ++cell)
    add_hitting_sets(sets, chosen | (Bits{1} << cell), more - 1, cell, found);
}

int fewest_hits(const std::vector<Bits>& sets, int cells) {
  std::set<Bits> found;
  int count = -1;
  while (found.empty()) add_hitting_sets(sets, 0, ++count, cells, found);
  return count;
}

std::set<Bits> listed(const Document& grid, std::optional<int> clues) {
  std::set<Bits> found;
  for_each_puzzle(grid, {.clues = clues}, [&](const ClueBounds& puzzle) {
    EXPECT_TRUE(found.insert(bits_of(puzzle.givens)).second);
    return true;
  });
  return found;
}

void expect_as_brute_force(const Sudoku& rules, const Grid& solution,
                           const std::vector<Grid>& all) {
  const Document grid{with_givens(rules, solution)};
  SCOPED_TRACE(json_of(grid.sudoku));
  const std::vector<Bits> sets = differences(solution, all);
  const int fewest = fewest_hits(sets, solution.area());
  const ClueBounds bounds = fewest_clues(grid).value_or(ClueBounds());
  ASSERT_EQ(bounds.lower_bound, fewest);
  ASSERT_EQ(bounds.upper_bound, fewest);
  std::set<Bits> puzzles;
  add_hitting_sets(sets, 0, fewest, solution.area(), puzzles);
  ASSERT_TRUE(puzzles.contains(bits_of(bounds.givens)));
  ASSERT_EQ(listed(grid, std::nullopt), puzzles);
  if (solution.size() > 4) return;
  add_hitting_sets(sets, 0, fewest + 1, solution.area(), puzzles);
  ASSERT_EQ(listed(grid, fewest + 1), puzzles);
}

TEST(Fewest, AgreesWithBruteForceOnAllGridsOfFourAndSmallLatinSquares) {
  for (const char* rules : {R"({"size":4})", R"({"size":1})", R"({"size":2})", R"({"size":3})",
                            R"({"size":4,"regions":"none"})", R"({"size":5,"regions":"none"})"}) {
    const Sudoku empty = document_from(rules).sudoku;
    const std::vector<Grid> all = naive_solutions(empty, 200'000);
    const std::size_t step = 1 + (all.size() > 600 ? all.size() / (is_full_run() ? 40 : 3) : 0);
    for (std::size_t at = 0; at < all.size(); at += step)
      expect_as_brute_force(empty, all[at], all);
  }
}

TEST(Fewest, AgreesWithBruteForceOnVariants) {
  RandomPuzzles random(1);
  on_every_simd([&] {
    for (int round = 0; round < 40; ++round) {
      const Sudoku rules =
          sudoku::without_givens(random.puzzle(random.variant(4 + (round % 2)), 0));
      const std::vector<Grid> all = naive_solutions(rules, 3000);
      if (!all.empty() && all.size() < 3000) expect_as_brute_force(rules, all.back(), all);
    }
  });
}

TEST(Fewest, TheSearchForLargeGridsListsTheSamePuzzles) {
  const Document grid = document_from("1234341221434321");
  const sudoku::Target target(Sudoku(4), grid.sudoku.givens);
  const sudoku::fewest::Divider divider(target, {});
  std::set<Bits> found;
  for (const sudoku::CellSet& clues :
       sudoku::fewest::Searcher(target, divider, {}, {})
           .puzzles_in({sudoku::CellSet(16), sudoku::CellSet::all(16), 4}))
    found.insert(bits_of(target.givens_with(clues)));
  EXPECT_FALSE(found.empty());
  EXPECT_EQ(found, listed(grid, 4));
}

TEST(Fewest, GivesTheSamePuzzleOnAnyThreadsAndInstructionSet) {
  const std::string grid =
      R"({"size":8,"givens":[[1,2,3,4,5,6,7,8],[5,6,7,8,1,2,3,4],[2,1,4,3,6,5,8,7],)"
      R"([6,5,8,7,2,1,4,3],[3,4,1,2,7,8,5,6],[7,8,5,6,3,4,1,2],[4,3,2,1,8,7,6,5],[8,7,6,5,4,3,2,1]]})";
  const auto search = [&](int threads) {
    return run([](const Stream& stream) { return fewest_clues(stream); }, grid,
               {.resources = {.threads = threads}})
               .out +
           run([](const Stream& stream) { return fewest_clues(stream, {.clues = 20}); }, kSolution,
               {.resources = {.threads = threads}})
               .out;
  };
  const std::string first = search(2);
  on_every_simd([&] { EXPECT_EQ(search(1), first); });
}

TEST(Fewest, ALimitLeavesAProperPuzzleAndBoundsThatDiffer) {
  Sudoku large(16);
  large.givens = solve(large, {.first = true}).solutions.at(0);
  const ClueBounds bounds = fewest_clues({large}, {}, {.time_limit = 0.3}).value_or(ClueBounds());
  EXPECT_TRUE(bounds.interrupted);
  EXPECT_LT(bounds.lower_bound, bounds.upper_bound);
  EXPECT_EQ(clues_in(bounds.givens), bounds.upper_bound);
  EXPECT_EQ(solve(with_givens(large, bounds.givens)).status, Status::kUnique);
}

TEST(Fewest, ProvesTheKnownMinimaOfScrambledGrids) {
  const std::vector<std::string> lines = lines_in("classic/known_minima.txt");
  if (lines.empty()) GTEST_SKIP();
  RandomPuzzles random(2);
  for (std::size_t at = 0; at < lines.size(); at += is_full_run() ? 1 : 16) {
    const std::vector<std::string_view> fields = words_of(lines[at], " ");
    Document grid = document_from(fields[0]);
    grid.sudoku.givens = random.scrambled(grid.sudoku.givens);
    const ClueBounds bounds = fewest_clues(grid).value_or(ClueBounds());
    EXPECT_EQ(bounds.lower_bound, to_int(fields[1])) << fields[3];
    EXPECT_EQ(clues_in(bounds.givens), to_int(fields[1])) << fields[3];
    EXPECT_TRUE(is_unique(with_givens(grid.sudoku, bounds.givens)));
  }
}

TEST(Fewest, FindsAllPuzzlesOfTheStrangelyFamiliarGrid) {
  std::set<Grid> known;
  for (const std::string& line : lines_in("classic/strangely_familiar_17s.txt"))
    known.insert(document_from(line.substr(0, 81)).sudoku.givens);
  if (known.empty()) GTEST_SKIP();
  std::set<Grid> found;
  for_each_puzzle({with_givens(Sudoku(9), *known.begin())}, {.clues = 17},
                  [&](const ClueBounds& puzzle) { return found.insert(puzzle.givens).second; });
  EXPECT_EQ(found.size(), 29);
  EXPECT_EQ(found, known);
}

TEST(UnavoidableSets, AreTheMinimalDifferencesToOtherSolutions) {
  RandomPuzzles random(3);
  int compared = 0;
  for (int round = 0; round < 80; ++round) {
    const Sudoku rules = sudoku::without_givens(random.puzzle(random.variant(4 + (round % 3)), 0));
    const std::vector<Grid> all = naive_solutions(rules, 3000);
    if (all.empty() || all.size() == 3000) continue;
    std::set<Bits> expected;
    for (const Bits set : differences(all[0], all)) {
      if (std::popcount(set) <= 12) expected.insert(set);
    }
    std::set<Bits> found;
    for (const auto& cells :
         unavoidable_sets({with_givens(rules, all[0])}, 12).value_or(UnavoidableSets()).sets) {
      Bits set = 0;
      for (const Cell cell : cells) set |= Bits{1} << all[0].index_of(cell);
      found.insert(set);
    }
    ASSERT_EQ(found, expected) << json_of(rules);
    compared += static_cast<int>(found.size());
  }
  EXPECT_GT(compared, 100);
}

TEST(Repair, AddsAsFewCluesAsBruteForceTowardOneSolutionAndTowardAny) {
  RandomPuzzles random(4);
  int repaired = 0;
  for (int round = 0; round < (is_full_run() ? 1500 : 200); ++round) {
    const Sudoku puzzle = random.puzzle(random.variant(4 + (round % 3)), 5 + random.below(25));
    const std::vector<Grid> all = naive_solutions(puzzle, 120);
    if (all.empty() || all.size() == 120) continue;
    SCOPED_TRACE(json_of(puzzle));
    std::vector<int> needs;
    needs.reserve(all.size());
    for (const Grid& one : all) needs.push_back(fewest_hits(differences(one, all), one.area()));
    for (const bool to_any : {false, true}) {
      const ClueBounds bounds =
          repair({.sudoku = puzzle, .solution = all[0]}, {to_any}).value_or(ClueBounds());
      ASSERT_EQ(bounds.lower_bound, to_any ? std::ranges::min(needs) : needs[0]);
      ASSERT_EQ(clues_in(bounds.givens), clues_in(puzzle.givens) + bounds.lower_bound);
      ASSERT_EQ(naive_solutions(with_givens(puzzle, bounds.givens), 2),
                std::vector{bounds.solution});
      ASSERT_TRUE(solves(bounds.solution, puzzle) && (to_any || bounds.solution == all[0]));
    }
    repaired += needs[0] > 1 ? 1 : 0;
  }
  EXPECT_GT(repaired, 10);
}

TEST(Repair, OneClueMendsAMinimalPuzzleThatLostOne) {
  Sudoku puzzle(9);
  puzzle.givens = minimize(document_from(kSolution).sudoku).givens;
  *std::ranges::max_element(puzzle.givens.values()) = 0;
  EXPECT_EQ(repair({puzzle}).value_or(ClueBounds()).upper_bound, 1);
}

std::vector<Cell> naively_redundant(const Sudoku& puzzle) {
  std::vector<Cell> cells;
  for (int cell = 0; cell < puzzle.givens.area(); ++cell) {
    Sudoku fewer = puzzle;
    if (std::exchange(fewer.givens[cell], 0) != 0 && is_unique(fewer))
      cells.push_back(puzzle.givens.cell_at(cell));
  }
  return cells;
}

TEST(Minimize, LeavesAUniquePuzzleWithNoRedundantClue) {
  RandomPuzzles random(5);
  int minimized = 0;
  for (int round = 0; round < 60; ++round) {
    const Sudoku puzzle =
        random.puzzle(round % 10 == 0 ? Variant() : random.variant(4 + (round % 3)), 60);
    if (!is_unique(puzzle)) {
      EXPECT_THROW(minimize(puzzle), InvalidPuzzle);
      continue;
    }
    ++minimized;
    ASSERT_EQ(redundant_clues(puzzle), naively_redundant(puzzle));
    const Sudoku result = with_givens(puzzle, minimize(puzzle).givens);
    ASSERT_EQ(naive_solutions(result, 2), naive_solutions(puzzle, 2));
    ASSERT_TRUE(naively_redundant(result).empty());
  }
  EXPECT_GT(minimized, 20);
}

TEST(Minimize, KeepsASymmetryAndIsTheSameInBulk) {
  const MinimizeOptions options{Symmetry::kRotate180, "seed"};
  const Sudoku result =
      with_givens(Sudoku(9), minimize(document_from(kSolution).sudoku, options).givens);
  for (int cell = 0; cell < 81; ++cell)
    EXPECT_EQ(result.givens[cell] == 0, result.givens[80 - cell] == 0);
  EXPECT_EQ(redundant_clues(result, options.symmetry), std::vector<Cell>());
  const Transcript bulk = run([&](const Stream& stream) { return minimize(stream, options); },
                              kSolution + "\n." + kSolution.substr(1));
  EXPECT_EQ(document_from(bulk.out.substr(0, 81)).sudoku, result);
  EXPECT_EQ(bulk.errors.at(0),
            "in:2: the clues lack the symmetry rotate180: r9c9 has one and r1c1 has none");
}

}  // namespace
}  // namespace gridsmith::testing

#include "gridsmith/canon.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/path_puzzles.hpp"
#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

/// A quarter turn, with low digits swapped for high.
Sudoku turned(const Sudoku& puzzle) {
  const int size = puzzle.size();
  const auto turn = [&](Cell cell) { return Cell{cell.column, size - 1 - cell.row}; };
  Sudoku result = puzzle;
  for (int index = 0; index < size * size; ++index) {
    const Cell cell = puzzle.givens.cell_at(index);
    result.givens[turn(cell)] = static_cast<Digit>((size + 1 - puzzle.givens[cell]) % (size + 1));
    if (puzzle.regions && result.regions) (*result.regions)[turn(cell)] = (*puzzle.regions)[cell];
  }
  for (Cage& cage : result.cages) {
    std::ranges::transform(cage.cells, cage.cells.begin(), turn);
    if (cage.sum) cage.sum = ((size + 1) * static_cast<int>(cage.cells.size())) - *cage.sum;
  }
  return result;
}

TEST(Canon, ScrambledClassicPuzzlesShareOneForm) {
  RandomPuzzles random(1);
  on_every_simd([&] {
    for (int percent = 5; percent <= 100; percent += 5) {
      Document document{random.puzzle({}, percent)};
      const Canonical<Document> form = canonical(document);
      document.sudoku.givens = random.scrambled(document.sudoku.givens);
      ASSERT_EQ(canonical(document).document, form.document);
      ASSERT_EQ(canonical(document).automorphisms, form.automorphisms);
      ASSERT_EQ(count(form.document.sudoku, {50}).count, count(document.sudoku, {50}).count);
    }
  });
}

TEST(Canon, CountsAutomorphisms) {
  EXPECT_EQ(canonical(Document{Sudoku(9)}).automorphisms, 3'359'232);
  EXPECT_EQ(canonical(document_from("5" + std::string(80, '.'))).automorphisms, 3'359'232 / 81);
  Document shifts{Sudoku(9)};
  for (int cell = 0; cell < 81; ++cell) {
    const auto [row, column] = shifts.sudoku.givens.cell_at(cell);
    shifts.sudoku.givens[cell] =
        static_cast<Digit>(1 + (3 * ((row + (column / 3)) % 3)) + (((row / 3) + column) % 3));
  }
  EXPECT_EQ(canonical(shifts).automorphisms, 648);
  EXPECT_EQ(canonical(Document{Sudoku(6)}).automorphisms, 4);
}

TEST(Canon, ATurnedVariantHasTheSameFormAndItsSolutionIsCarriedOver) {
  RandomPuzzles random(2);
  std::set<std::string> keys;
  for (int round = 0; round < 100; ++round) {
    Document document{random.puzzle(random.variant(5 + (round % 5)), 50)};
    const SolveResult solved = solve(document.sudoku);
    if (solved.solutions.empty()) continue;
    ASSERT_EQ(class_key(turned(document.sudoku)), class_key(document.sudoku))
        << json_of(document.sudoku);
    ASSERT_TRUE(keys.insert(class_key(document.sudoku)).second);
    document.solution = solved.solutions[0];
    const Document form = canonical(document).document;
    ASSERT_TRUE(solves(form.solution.value_or(Grid()), form.sudoku));
  }
}

TEST(Canon, PathPuzzlesKeepTheirSolutions) {
  EXPECT_EQ(
      class_key(path_document_from(R"({"genre":"numberlink","clues":[[1,0,1],[2,2,0]]})").puzzle),
      class_key(
          path_document_from(R"({"genre":"numberlink","clues":[[3,7],[3,0],[0,7]]})").puzzle));
  RandomBoards random(3);
  for (int round = 0; round < 90; ++round) {
    PathDocument document{random.board(static_cast<Genre>(3 + (round % 3)), 4, 3, 3)};
    const PathSolveResult solved = solve(document.puzzle);
    if (solved.status == Status::kUnique) document.solution = solved.solutions[0];
    const PathDocument form = canonical(document).document;
    ASSERT_EQ(check(form).status, check(document).status);
    ASSERT_EQ(canonical(form).document.puzzle, form.puzzle);
  }
}

TEST(Dedupe, WritesTheFirstOfEachClassUnchanged) {
  const std::string twin = json_of(turned(document_from(kPuzzle).sudoku));
  const std::string firsts = kPuzzle + "  first\n" + kSolution + '\n';
  const Transcript result = run(dedupe, firsts + twin + '\n' + repeated(kSolution + '\n', 500));
  EXPECT_EQ(result.out, firsts);
  EXPECT_EQ(result.summary.total(), 2);
}

TEST(Exclude, ASecondVolumeWithTheSameSeedHasOnlyNewClasses) {
  const auto classes = std::make_shared<ClassKeys>();
  GenerateOptions options{.number = 30, .seed = "book", .size = 4};
  generate(options, [&](const Document& made) { classes->insert(class_key(turned(made.sudoku))); });
  ClassKeys seen = *classes;
  options.excluded = classes;
  const auto expect_new = [&](const Document& made) {
    EXPECT_TRUE(seen.insert(class_key(made.sudoku)).second);
  };
  EXPECT_EQ(generate(options, expect_new).made, 30);
}

}  // namespace
}  // namespace gridsmith::testing

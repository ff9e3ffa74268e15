#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "gridsmith/error.hpp"
#include "sudoku/generate/deadly.hpp"
#include "sudoku/solve/general/constraints.hpp"
#include "sudoku/solve/sat_search.hpp"
#include "support/figures.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

using enum Genre;
using ::testing::HasSubstr;

/// By clause learning on the bare rules, which generation never uses.
bool has_other_solution(const Sudoku& puzzle, const Grid& solution) {
  sudoku::SatSearch search(sudoku::Constraints(puzzle), sudoku::subtree_of(puzzle.givens));
  search.forbid(solution);
  sudoku::Findings findings{.limit = 1};
  return search.run(kUnlimited, {}, findings) != Halt::kExhausted;
}

std::vector<Document> proper_puzzles(const GenerateOptions& options) {
  std::vector<Document> made = generated(options);
  EXPECT_EQ(made.size(), options.number);
  for (const Document& document : made) {
    SCOPED_TRACE(json_of(document.sudoku));
    const Grid solution = document.solution.value_or(Grid(document.sudoku.size()));
    EXPECT_TRUE(solves(solution, document.sudoku));
    EXPECT_FALSE(has_other_solution(document.sudoku, solution));
    EXPECT_EQ(document.sudoku.diagonals, options.diagonals);
    if (document.sudoku.size() <= 6) {
      EXPECT_EQ(naive_solutions(document.sudoku, 2).size(), 1);
    }
  }
  return made;
}

std::string refusal_of(const GenerateOptions& options) {
  try {
    generated(options);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

Sudoku killer_layout(std::string_view cages) {
  return document_from("sudoku 4x4\ncages\n" + std::string(cages)).sudoku;
}

std::uint64_t some() {
  return is_full_run() ? 12 : 2;
}

TEST(Generate, PuzzlesWithGivensAreUniqueAndMinimal) {
  for (const Genre genre : {kSudoku, kJigsaw}) {
    for (const int size : {4, 5, 6, 7, 9}) {
      for (const Document& document : proper_puzzles(
               {.genre = genre, .number = some(), .size = size, .diagonals = size == 7})) {
        EXPECT_THAT(document.meta, HasSubstr(R"("minimal":true)"));
        for (const Cell cell : clue_cells_of(document.sudoku)) {
          Sudoku fewer = document.sudoku;
          fewer.givens[cell] = 0;
          EXPECT_TRUE(has_other_solution(fewer, document.solution.value_or(Grid())))
              << json_of(fewer);
        }
      }
    }
  }
}

TEST(Generate, LargePuzzlesAreUniqueAndSayIfTheyMayNotBeMinimal) {
  proper_puzzles({.genre = kJigsaw, .size = 12});
  proper_puzzles({.size = 16, .clues = Range{110, 120}});
  EXPECT_THAT(proper_puzzles({.size = is_full_run() ? 25 : 20}).at(0).meta,
              HasSubstr(R"("minimal":false)"));
}

TEST(Generate, CluesKeepTheirSymmetryAndNumber) {
  for (const Symmetry symmetry : all_symmetries()) {
    for (const Genre genre : {kSudoku, kJigsaw}) {
      const Symmetry of_regions = genre == kJigsaw ? Symmetry::kRotate180 : Symmetry::kNone;
      for (const Document& document : proper_puzzles({.genre = genre,
                                                      .number = some(),
                                                      .symmetry = symmetry,
                                                      .layout_symmetry = of_regions,
                                                      .clues = Range{28, 33}})) {
        const Piece clues = clue_cells_of(document.sudoku);
        EXPECT_TRUE(clues.size() >= 28 && clues.size() <= 33);
        EXPECT_TRUE(have_symmetry({clues}, symmetry, 9));
        EXPECT_TRUE(have_symmetry(regions_of(document.sudoku), of_regions, 9));
      }
    }
  }
}

TEST(Generate, APatternGetsJustItsCells) {
  const Sudoku model = document_from(kPuzzle).sudoku;
  for (const Genre genre : {kSudoku, kJigsaw}) {
    for (const Document& document :
         proper_puzzles({.genre = genre, .number = some(), .pattern = model.givens})) {
      EXPECT_EQ(clue_cells_of(document.sudoku), clue_cells_of(model));
    }
  }
}

TEST(Generate, KillersAreUniqueWithNoGivens) {
  std::vector<GenerateOptions> requests;
  for (const Symmetry symmetry : all_symmetries()) requests.push_back({.symmetry = symmetry});
  for (const int size : {4, 5, 6, 10}) requests.push_back({.size = size});
  if (is_full_run()) requests.push_back({.size = 12});
  requests.push_back({.diagonals = true, .jigsaw = true});
  requests.push_back({.diagonal_cages = true});
  requests.push_back({.cage_sizes = Range{2, 7}, .cage_limits = {{4, {6, 7}}}});
  for (GenerateOptions& options : requests) {
    options.genre = kKiller;
    options.number = some();
    for (const Document& document : proper_puzzles(options)) {
      EXPECT_TRUE(clue_cells_of(document.sudoku).empty());
      EXPECT_TRUE(
          have_symmetry(cages_of(document.sudoku), options.symmetry, document.sudoku.size()));
    }
  }
}

TEST(Generate, TemplatesAreTakenInTurnAndKeptExactly) {
  for (const Genre genre : {kKiller, kJigsaw}) {
    GenerateOptions options{.genre = genre, .number = 4};
    for (const Document& model : generated({.genre = genre, .number = 2}))
      options.templates.push_back({model.sudoku, ""});
    for (const Template& one : options.templates) {
      const auto has_it = [&](const Document& document) {
        return cages_of(document.sudoku) == cages_of(one.layout) &&
               regions_of(document.sudoku) == regions_of(one.layout);
      };
      EXPECT_EQ(std::ranges::count_if(proper_puzzles(options), has_it), 2);
    }
  }
}

TEST(Generate, TheSeedPicksTheFirstTemplate) {
  GenerateOptions options{.genre = kKiller};
  for (const Document& model : generated({.genre = kKiller, .number = 20}))
    options.templates.push_back({model.sudoku, ""});
  std::set<std::set<Piece>> firsts;
  for (const char* seed : {"a", "b", "c", "d"}) {
    options.seed = seed;
    firsts.insert(cages_of(generated(options).at(0).sudoku));
  }
  EXPECT_GT(firsts.size(), 1);
}

TEST(Generate, TemplatesThatDoNotSuitAreLeftOut) {
  const Sudoku small = generated({.genre = kKiller, .size = 4}).at(0).sudoku;
  const Sudoku large = generated({.genre = kKiller}).at(0).sudoku;
  const GenerateResult result = generate(
      {.genre = kKiller, .templates = {{small, "a"}, {large, "b"}, {Sudoku(9), "c"}}},
      [&](const Document& document) { EXPECT_EQ(cages_of(document.sudoku), cages_of(large)); });
  EXPECT_EQ(result.made, 1);
  EXPECT_THAT(result.notes, ::testing::ElementsAre(HasSubstr("1 layout of another size"),
                                                   HasSubstr("c: left out")));
}

TEST(Generate, WithASymmetryMinimalMeansThatNoOrbitCanGo) {
  EXPECT_THAT(generated({.symmetry = Symmetry::kRotate180}).at(0).meta,
              HasSubstr(R"("minimal":"symmetric")"));
}

TEST(Generate, ABadTemplateIsReportedOnceAndTheOthersGoOn) {
  const Sudoku good = generated({.genre = kKiller, .size = 4}).at(0).sudoku;
  const GenerateOptions options{
      .genre = kKiller,
      .number = 3,
      .seed = "a",
      .templates = {{killer_layout("aabb\nccdd\neeff\ngghh\n"), "bad:1"}, {good, "good:1"}}};
  const GenerateResult result = generate(options, [](const Document& /*document*/) {});
  EXPECT_EQ(result.made, 3);
  ASSERT_EQ(result.notes.size(), 1);
  EXPECT_THAT(result.notes[0],
              ::testing::ContainsRegex("^bad:1: .*swapping columns . and . keeps every sum"));
}

TEST(DeadlyPatterns, ARectangleAcrossFourCagesIsNotDeadly) {
  const std::vector<sudoku::DigitSet> digits =
      sudoku::subtree_of(document_from("1.2.2.1.........").sudoku.givens).candidates;
  EXPECT_TRUE(
      sudoku::DeadlyPatterns(killer_layout("abcd\nabcd\neffg\nehhg\n")).occur_in(digits.data()));
  EXPECT_FALSE(
      sudoku::DeadlyPatterns(killer_layout("aabb\nccdd\neffg\nehhg\n")).occur_in(digits.data()));
}

TEST(Generate, OutputDependsOnNeitherThreadsNorInstructionSetNorNumber) {
  for (const Genre genre : {kSudoku, kJigsaw, kKiller}) {
    const std::vector<Document> expected =
        generated({.genre = genre, .number = 20}, {.threads = 1});
    on_every_simd([&] {
      std::vector<Document> more = generated({.genre = genre, .number = 45}, {.threads = 2});
      more.resize(20);
      EXPECT_EQ(more, expected);
    });
    EXPECT_NE(generated({.genre = genre, .seed = "other"}).at(0).sudoku, expected[0].sudoku);
  }
}

TEST(Generate, RepeatsAreSkippedUntilNoneIsLeft) {
  const GenerateResult result =
      generate({.number = 300, .seed = "a", .size = 4, .clues = Range{16, 16}},
               [](const Document& /*document*/) {});
  EXPECT_EQ(result.made, 288);
  EXPECT_TRUE(result.interrupted);
}

TEST(Generate, ATimeLimitEndsAHopelessRun) {
  EXPECT_TRUE(generated({.clues = Range{17, 17}}, {.time_limit = 0.05}).empty());
}

TEST(Generate, RefusalsGiveTheReason) {
  EXPECT_THAT(refusal_of({.clues = Range{10, 16}}), HasSubstr("fewer than 17"));
  EXPECT_THAT(refusal_of({.symmetry = Symmetry::kRotate90, .clues = Range{30, 31}}),
              HasSubstr("rotate90"));
  EXPECT_THAT(refusal_of({.genre = kKiller, .size = 5, .cage_sizes = Range{5, 5}}),
              HasSubstr("every digit"));
  EXPECT_THAT(refusal_of({.size = 26}), HasSubstr("4 to 25"));
  EXPECT_THAT(refusal_of({.genre = kKiller, .size = 17}), HasSubstr("4 to 16"));
  EXPECT_THAT(refusal_of({.genre = kKiller, .cage_sizes = Range{2, 10}}),
              HasSubstr("1 to 9 cells"));
  EXPECT_THAT(refusal_of({.genre = kKiller, .clues = Range{3, 3}}), HasSubstr("--clues"));
  EXPECT_THAT(refusal_of({.diagonal_cages = true}), HasSubstr("only a killer"));
  EXPECT_THAT(
      refusal_of(
          {.pattern = document_from(std::string(18, '.') + std::string(63, '1')).sudoku.givens}),
      HasSubstr("rows 1 and 2"));
}

}  // namespace
}  // namespace gridsmith::testing

#include "gridsmith/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "gridsmith/error.hpp"
#include "paths/lines.hpp"
#include "paths/solve/frontier_count.hpp"
#include "support/path_puzzles.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

std::vector<PathDocument> generated(const GenerateOptions& options, int threads = 1) {
  std::vector<PathDocument> documents;
  generate_paths(options, [&](const PathDocument& document) { documents.push_back(document); },
                 {.threads = threads});
  EXPECT_EQ(documents.size(), options.number);
  return documents;
}

class PathGeneration : public ::testing::TestWithParam<Genre> {
 protected:
  static GenerateOptions request(int rows, int columns) {
    return {.genre = GetParam(),
            .number = is_full_run() ? 100U : 10U,
            .seed = "1",
            .size = rows,
            .columns = columns};
  }
};

TEST_P(PathGeneration, TheNaiveSolverFindsJustTheStatedSolution) {
  for (const PathDocument& document : generated(request(5, 6))) {
    EXPECT_TRUE(naive_solutions(document.puzzle) == std::set{document.solution.value_or(Paths())})
        << json_of(document.puzzle);
  }
}

TEST_P(PathGeneration, PuzzlesAreUniqueWithLongPathsWhoseEndsLieApart) {
  GenerateOptions options = request(9, 7);
  options.shortest_path = 4;
  for (const PathDocument& document : generated(options)) {
    SCOPED_TRACE(json_of(document.puzzle));
    EXPECT_EQ(document.puzzle.fill, GetParam() == Genre::kMintonette);
    EXPECT_EQ(paths::count_by_frontier(document.puzzle, kUnlimited, Limits(Resources{})).count,
              "1");
    EXPECT_EQ(check(document).status, Status::kOk);
    std::size_t covered = 0;
    for (const Path& path : document.solution.value_or(Paths())) {
      covered += path.size();
      EXPECT_GE(path.size(), 4);
      EXPECT_GT(
          std::abs(path[0].row - path.back().row) + std::abs(path[0].column - path.back().column),
          1);
    }
    EXPECT_TRUE(GetParam() == Genre::kWataridori || covered == 63);
  }
}

TEST_P(PathGeneration, CluesKeepTheSymmetry) {
  for (const Symmetry symmetry : {Symmetry::kRotate180, Symmetry::kRotate90,
                                  Symmetry::kMirrorVertical, Symmetry::kDiagonal}) {
    GenerateOptions options = request(8, 8);
    options.symmetry = symmetry;
    options.number = 2;
    for (const PathDocument& document : generated(options)) {
      Rectangle<Clue> places = document.puzzle.clues;
      for (Clue& clue : places.values()) clue = clue == kNoClue ? 0 : 1;
      for (const Motion motion : motions_of(symmetry))
        EXPECT_EQ(paths::moved(places, motion), places);
    }
  }
}

TEST_P(PathGeneration, TheThreadCountChangesNothing) {
  EXPECT_TRUE(generated(request(7, 7), 1) == generated(request(7, 7), 3));
}

INSTANTIATE_TEST_SUITE_P(, PathGeneration,
                         ::testing::Values(Genre::kNumberlink, Genre::kWataridori,
                                           Genre::kMintonette),
                         [](const auto& genre) { return std::string(name_of(genre.param)); });

TEST(PathGenerationOptions, TheShareOfBlankCirclesIsAsAsked) {
  for (const int percent : {0, 40}) {
    for (const PathDocument& document : generated({.genre = Genre::kMintonette,
                                                   .number = 5,
                                                   .seed = "1",
                                                   .size = 8,
                                                   .blank_percent = percent})) {
      const auto clues = document.puzzle.clues.values();
      const auto circles = static_cast<double>(64 - std::ranges::count(clues, kNoClue));
      EXPECT_NEAR(static_cast<double>(std::ranges::count(clues, kBlankCircle)),
                  circles * percent / 100, 0.99);
    }
  }
}

TEST(PathGenerationOptions, WhatCannotBeMadeIsRefused) {
  for (const GenerateOptions& options :
       {GenerateOptions{.genre = Genre::kNumberlink, .blank_percent = 10},
        {.genre = Genre::kNumberlink, .size = 6, .symmetry = Symmetry::kRotate90, .columns = 8},
        {.genre = Genre::kMintonette, .size = 51},
        {.genre = Genre::kWataridori, .self_touch = false},
        {.genre = Genre::kKiller}}) {
    EXPECT_THROW(generated(options), Error);
  }
}

}  // namespace
}  // namespace gridsmith::testing

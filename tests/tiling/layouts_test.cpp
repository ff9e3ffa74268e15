#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <string>

#include "gridsmith/error.hpp"
#include "gridsmith/verbs.hpp"
#include "support/figures.hpp"
#include "support/puzzles.hpp"
#include "tiling/tiler.hpp"

namespace gridsmith::testing {
namespace {

GenerateOptions layouts(Genre genre, int size, Symmetry symmetry, std::uint64_t number) {
  return {
      .genre = genre, .layout_only = true, .number = number, .size = size, .symmetry = symmetry};
}

void expect_fitting_cages(const Sudoku& layout, const GenerateOptions& options) {
  SCOPED_TRACE(json_of(layout));
  const std::set<Piece> cages = cages_of(layout);
  Piece covered;
  for (const Piece& cage : cages) {
    EXPECT_TRUE(options.cage_sizes.value_or(Range{2, 5}).contains(static_cast<int>(cage.size())));
    EXPECT_TRUE(is_connected(cage, options.diagonal_cages));
    for (const Cell cell : cage) EXPECT_TRUE(covered.insert(cell).second);
  }
  EXPECT_EQ(covered.size(), layout.givens.area());
  EXPECT_TRUE(have_symmetry(cages, options.symmetry, layout.size()));
  for (const CageLimit& limit : options.cage_limits) {
    const auto is_limited = [&](const Piece& cage) {
      return limit.sizes.contains(static_cast<int>(cage.size()));
    };
    EXPECT_LE(std::ranges::count_if(cages, is_limited), limit.count);
  }
}

TEST(Layouts, TilingsOfASquareAreThePublishedOnes) {
  // The OEIS sequence A172477.
  for (const auto& [size, count] : {std::pair(4, "117"), {5, "4006"}, {6, "451206"}}) {
    EXPECT_EQ(count_layouts(layouts(Genre::kJigsaw, size, Symmetry::kNone, 1)).count, count);
  }
}

TEST(Layouts, SoAreThoseOfSquaresTooSmallForAPuzzle) {
  for (const auto& [size, count] : {std::pair(1, "1"), {2, "2"}, {3, "10"}}) {
    EXPECT_EQ(tiling::Tiler({size, {size, size}}, Random("")).count({}).count, count);
  }
}

TEST(Layouts, SymmetricTilingsAreJustThoseOfAllThatHaveTheSymmetry) {
  GenerateOptions options = layouts(Genre::kKiller, 4, Symmetry::kNone, 117);
  options.cage_sizes = {4, 4};
  const std::vector<Document> all = generated(options);
  ASSERT_EQ(all.size(), 117);
  for (const Symmetry symmetry : all_symmetries()) {
    options.symmetry = symmetry;
    const auto has_it = [&](const Document& one) {
      return have_symmetry(cages_of(one.sudoku), symmetry, 4);
    };
    EXPECT_EQ(count_layouts(options).count, std::to_string(std::ranges::count_if(all, has_it)));
  }
}

TEST(Layouts, FullSymmetryHasFortyFourAndTheRunEndsThere) {
  EXPECT_EQ(count_layouts(layouts(Genre::kKiller, 9, Symmetry::kFull, 1)).count, "44");
  EXPECT_EQ(generated(layouts(Genre::kKiller, 9, Symmetry::kFull, 100)).size(), 44);
}

TEST(Layouts, CagesMeetTheirSizesLimitsAndSymmetry) {
  for (const Symmetry symmetry : all_symmetries()) {
    for (const int size : {8, 9, 12}) {
      const GenerateOptions plain = layouts(Genre::kKiller, size, symmetry, is_full_run() ? 20 : 4);
      GenerateOptions limited = plain;
      limited.cage_sizes = {2, 7};
      limited.cage_limits = {{4, {6, 99}}, {9, {4, 5}}};
      GenerateOptions cornered = plain;
      cornered.cage_sizes = {1, 4};
      cornered.diagonal_cages = true;
      for (const GenerateOptions& options : {plain, limited, cornered}) {
        const std::vector<Document> made = generated(options);
        EXPECT_EQ(made.size(), options.number) << name_of(symmetry) << size;
        for (const Document& document : made) expect_fitting_cages(document.sudoku, options);
      }
    }
  }
}

TEST(Layouts, DefaultCagesAreMostlySmall) {
  std::map<std::size_t, int> sizes;
  for (const Document& document : generated(layouts(Genre::kKiller, 9, Symmetry::kNone, 100))) {
    for (const Cage& cage : document.sudoku.cages) ++sizes[cage.cells.size()];
  }
  for (const std::size_t size : {2, 3, 4, 5}) EXPECT_GT(sizes[size], sizes[size + 1]);
}

TEST(Layouts, JigsawRegionsAreConnectedSymmetricAndCanBeFilled) {
  for (const Symmetry symmetry : all_symmetries()) {
    for (const int size : {5, 6, 9, 12, 13, 16}) {
      if (size < 9 && symmetry > Symmetry::kRotate180) continue;
      const std::vector<Document> made =
          generated(layouts(Genre::kJigsaw, size, symmetry, is_full_run() ? 6 : 2));
      EXPECT_FALSE(made.empty());
      for (const Document& document : made) {
        SCOPED_TRACE(json_of(document.sudoku));
        const std::set<Piece> regions = regions_of(document.sudoku);
        EXPECT_TRUE(have_symmetry(regions, symmetry, size));
        for (const Piece& region : regions) EXPECT_TRUE(is_connected(region, false));
        EXPECT_TRUE(
            solves(solve(document.sudoku, {.first = true}).solutions.at(0), document.sudoku));
      }
    }
  }
}

TEST(Layouts, WhatCannotExistIsRefused) {
  GenerateOptions dominoes = layouts(Genre::kKiller, 9, Symmetry::kNone, 1);
  dominoes.cage_sizes = {2, 2};
  EXPECT_THROW(generated(dominoes), Error);
  GenerateOptions no_centre = layouts(Genre::kKiller, 9, Symmetry::kRotate90, 1);
  no_centre.cage_sizes = {2, 4};
  EXPECT_THROW(generated(no_centre), Error);
  EXPECT_THROW(generated(layouts(Genre::kJigsaw, 10, Symmetry::kRotate90, 1)), Error);
  EXPECT_THROW(generated(layouts(Genre::kJigsaw, 14, Symmetry::kDiagonalBoth, 1)), Error);
  EXPECT_THROW(generated(layouts(Genre::kJigsaw, 6, Symmetry::kDiagonal, 1)), Error);
}

}  // namespace
}  // namespace gridsmith::testing

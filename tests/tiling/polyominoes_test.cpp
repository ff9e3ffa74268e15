#include "gridsmith/polyominoes.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string>
#include <vector>

#include "gridsmith/error.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

using enum PieceKind;

struct Sequence {
  PieceKind kind;
  bool corners;
  std::vector<std::uint64_t> counts;
};

// The OEIS sequences A001168, A000988, A000105, A006770, A030233 and A030222.
const std::vector<Sequence> kPublished = {
    {kFixed, false, {1, 2, 6, 19, 63, 216, 760, 2725, 9910, 36446, 135268, 505861}},
    {kOneSided, false, {1, 1, 2, 7, 18, 60, 196, 704, 2500, 9189, 33896, 126759}},
    {kFree, false, {1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655, 17073, 63600}},
    {kFixed, true, {1, 4, 20, 110, 638, 3832, 23592, 147941, 940982, 6053180, 39299408, 257105146}},
    {kOneSided, true, {1, 2, 6, 34, 166, 991, 5931, 37196, 235456, 1514618, 9826177, 64284947}},
    {kFree, true, {1, 2, 5, 22, 94, 524, 3031, 18770, 118133, 758381, 4915652, 32149296}},
};

std::vector<Polyomino> pieces(const PolyominoOptions& options) {
  std::vector<Polyomino> all;
  for_each_polyomino(options, [&](const Polyomino& piece) {
    all.push_back(piece);
    return true;
  });
  return all;
}

TEST(Polyominoes, CountsAreThePublishedOnes) {
  for (const auto& [kind, corners, counts] : kPublished) {
    for (int cells = 1; cells <= (corners && !is_full_run() ? 10 : 12); ++cells) {
      EXPECT_EQ(count_polyominoes({cells, kind, corners}, {.threads = 1 + (cells % 2)}).count,
                std::to_string(counts[cells - 1]));
    }
  }
}

TEST(Polyominoes, ListsHaveEachPieceOnce) {
  for (const auto& [kind, corners, counts] : kPublished) {
    for (int cells = 1; cells <= (corners ? 6 : 8); ++cells) {
      std::set<std::vector<Cell>> seen;
      for (const Polyomino& piece : pieces({cells, kind, corners})) {
        ASSERT_EQ(piece.cells.size(), cells);
        ASSERT_TRUE(seen.insert(piece.cells).second);
      }
      EXPECT_EQ(seen.size(), counts[cells - 1]);
    }
  }
}

TEST(Polyominoes, ThirtySevenNonominoesHaveAHole) {
  EXPECT_EQ(pieces({.cells = 9, .allow_holes = false}).size(), 1285 - 37);
  EXPECT_EQ(count_polyominoes({.cells = 9, .allow_holes = false}).count, "1248");
  EXPECT_EQ(count_polyominoes({.cells = 4, .corners = true, .allow_holes = false}).count, "21");
}

TEST(Polyominoes, ASymmetricPieceHasFewerFixedForms) {
  const std::map<Symmetry, int> forms = {{Symmetry::kNone, 8},
                                         {Symmetry::kRotate180, 4},
                                         {Symmetry::kMirrorHorizontal, 4},
                                         {Symmetry::kMirrorVertical, 4},
                                         {Symmetry::kDiagonal, 4},
                                         {Symmetry::kAntidiagonal, 4},
                                         {Symmetry::kRotate90, 2},
                                         {Symmetry::kMirrorBoth, 2},
                                         {Symmetry::kDiagonalBoth, 2},
                                         {Symmetry::kFull, 1}};
  int fixed = 0;
  for (const Polyomino& piece : pieces({.cells = 8})) fixed += forms.at(piece.symmetry);
  EXPECT_EQ(fixed, 2725);
}

TEST(Polyominoes, LimitsAreKept) {
  EXPECT_THROW(count_polyominoes({.cells = 0}), Error);
  EXPECT_THROW(pieces({.cells = kMaxPolyominoCells + 1}), Error);
  EXPECT_TRUE(count_polyominoes({.cells = kMaxPolyominoCells}, {.time_limit = 0.02}).interrupted);
}

}  // namespace
}  // namespace gridsmith::testing

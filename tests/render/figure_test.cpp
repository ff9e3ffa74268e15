#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "gridsmith/picture.hpp"
#include "render/figure/cage_lines.hpp"
#include "sudoku/model.hpp"
#include "support/figures.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

std::vector<Document> killers() {
  std::vector<Document> all =
      generated({.genre = Genre::kKiller, .number = 10, .diagonal_cages = true, .jigsaw = true});
  all.push_back(generated({.genre = Genre::kKiller, .size = 12, .cage_sizes = Range{1, 7}}).at(0));
  return all;
}

std::vector<std::string> texts_of(const Figure& figure) {
  std::vector<std::string> texts;
  std::ranges::transform(figure.labels, std::back_inserter(texts), &Label::text);
  return texts;
}

bool touches(const Outline& outline, const Label& sum) {
  for (std::size_t at = 1; at < outline.points.size(); ++at) {
    const Point from = outline.points[at - 1];
    const Point to = outline.points[at];
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    for (int step = 0; step <= static_cast<int>(length) + 1; ++step) {
      const double share = std::min(step / length, 1.0);
      const double x = std::lerp(from.x, to.x, share) - sum.anchor.x;
      const double y = sum.anchor.y - std::lerp(from.y, to.y, share);
      const double reach = outline.width / 2;
      if (x > -reach && x < sum.room + reach && y > -reach && y < (0.72 * sum.size) + reach)
        return true;
    }
  }
  return false;
}

TEST(Figure, EveryCageOutlineCloses) {
  for (const Document& document : killers()) {
    const render::CageLines lines = render::cage_lines(sudoku::cage_numbers(document.sudoku),
                                                       render::Walls(document.sudoku).joints());
    std::map<std::pair<long, long>, int> ends;
    for (const auto* segments : {&lines.sides, &lines.slants}) {
      for (const auto [from, to] : *segments) {
        ++ends[{std::lround(from.x * 1000), std::lround(from.y * 1000)}];
        --ends[{std::lround(to.x * 1000), std::lround(to.y * 1000)}];
      }
    }
    EXPECT_THAT(ends, ::testing::Each(::testing::Pair(::testing::_, 0)));
  }
}

TEST(Figure, EachCageHasItsSumAndNoLineTouchesIt) {
  for (const Document& document : killers()) {
    const Figure figure = figure_of(document);
    std::vector<std::string> sums;
    sums.reserve(document.sudoku.cages.size());
    for (const Cage& cage : document.sudoku.cages)
      sums.push_back(std::to_string(cage.sum.value_or(0)));
    EXPECT_EQ(texts_of(figure), sums);
    for (const Label& sum : figure.labels) {
      EXPECT_TRUE(std::ranges::none_of(
          figure.outlines,
          [&](const Outline& line) { return line.width > 0 && touches(line, sum); }))
          << sum.text << " in " << json_of(document.sudoku);
    }
  }
}

TEST(Figure, OfTwoCagesThatCrossOneIsJoinedAndTheOtherLettered) {
  const Document document = document_from(
      R"({"size":4,"cages":[{"cells":[[0,0],[1,1]],"sum":3},{"cells":[[0,1],[1,0]],"sum":7}]})");
  EXPECT_THAT(texts_of(figure_of(document)), ::testing::ElementsAre("3", "7a", "a"));
}

TEST(Figure, TheSolutionShowsOnlyIfAskedFor) {
  const Document document = document_from(kPuzzle + ' ' + kSolution);
  const auto givens = std::ssize(clue_cells_of(document.sudoku));
  EXPECT_EQ(figure_of(document).labels.size(), givens);
  const Figure solved = figure_of(document, {.with_solution = true});
  EXPECT_EQ(solved.labels.size(), 81);
  EXPECT_EQ(std::ranges::count_if(solved.labels, &Label::is_bold), givens);
}

}  // namespace
}  // namespace gridsmith::testing

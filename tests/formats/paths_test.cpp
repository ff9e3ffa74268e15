#include <gmock/gmock.h>

#include <algorithm>

#include "core/text.hpp"
#include "paths/model.hpp"
#include "support/path_puzzles.hpp"
#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;

const std::string kWataridori =
    "wataridori 2x3 fill\nregions\na a b\nc c b\ncircles\no . .\n3 . .\nsolution\ne ew sw\ne ew "
    "nw\n";

TEST(PathFormats, EachKeepsTheWholePuzzle) {
  RandomBoards random(4);
  for (int round = 0; round < 150; ++round) {
    const Genre genre =
        std::array{Genre::kNumberlink, Genre::kWataridori, Genre::kMintonette}[round % 3];
    const int rows = 1 + random.below(9);
    PathPuzzle puzzle = random.board(genre, rows, 2 + random.below(9), 1 + random.below(20));
    puzzle.fill |= round % 2 == 0;
    if (genre == Genre::kWataridori) puzzle.regions = paths::pieces_of(puzzle.regions);
    const std::string json = json_of(puzzle);
    for (const std::string format : {"document", "text", "puzzlink", "pzprv3"}) {
      EXPECT_EQ(path_document_from(converted(json, format)).puzzle, puzzle) << format << json;
    }
  }
}

TEST(PathFormats, SolutionsSurviveWhereTheyFit) {
  const PathDocument document = path_document_from(kWataridori);
  EXPECT_EQ(document.solution, (Paths{{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {1, 1}, {1, 0}}}));
  for (const std::string format : {"document", "text", "pzprv3"})
    EXPECT_EQ(path_document_from(converted(kWataridori, format)), document);
}

TEST(PathFormats, LinksGiveColumnsFirstAndImplyRules) {
  EXPECT_EQ(converted(kWataridori, "puzzlink"), "https://puzz.link/p?wataridori/f/3/2/ao.h3h\n");
  EXPECT_EQ(converted("https://puzz.link/p?numlin/3/2/1j1", "text"),
            "numberlink 2x3\ngivens\n1 . .\n. . 1\n\n");
  EXPECT_TRUE(path_document_from("http://pzv.jp/p.html?arukone/3/2/1j1").puzzle.fill);
  EXPECT_FALSE(path_document_from("https://puzz.link/p?arukone_edit/e/3/2/1j1").puzzle.fill);
  EXPECT_THAT(errors_of("numberlink no-self-touch\n1 . 1\n", {.format = "puzzlink"}),
              HasSubstr("touch"));
}

TEST(PathFormats, TheGridsOfOtherProgramsAreRead) {
  const std::string free = R"("clues":[[1,0,2],[1,0,2]]})";
  EXPECT_THAT(converted("2 3\n1 - 2\n1 - 2\n", "document"), HasSubstr(free));
  EXPECT_THAT(converted("# Ahle\n3 2\nA.B\nA.B\n0 0\n", "document"), HasSubstr(free));
  EXPECT_THAT(run(convert, "A.a\n...\nA.a\n", {.from = "flow", .format = "document"}).out,
              HasSubstr(R"("clues":[[1,0,2],[0,0,0],[1,0,2]],"rules":{"fill":true})"));
}

TEST(PathFormats, AFlowGridNeedsItsNameOnlyIfItCouldBeASudoku) {
  EXPECT_THAT(converted("R..R\n....\n.YY.\n....\n"), HasSubstr(R"("fill":true)"));
  EXPECT_THAT(errors_of("A..A\n....\n.BB.\n....\n"), HasSubstr("--from flow"));
}

TEST(PathFormats, FilesAsPeopleTypeThemReadLikeCleanOnes) {
  std::string shouted = kWataridori;
  std::ranges::transform(shouted, shouted.begin(), to_upper);
  for (const std::string& text :
       {shouted, replaced(kWataridori, " ", ","), replaced(kWataridori, " ", "\t"),
        replaced(kWataridori, "\n", "\r\n\r\n"), replaced(kWataridori, "s\n", "s:\n"),
        "\xEF\xBB\xBF" + kWataridori}) {
    EXPECT_EQ(converted(text, "document"), converted(kWataridori, "document")) << text;
  }
}

TEST(PathFormats, BadBoardsGetTheirCause) {
  for (const auto& [input, cause] : std::vector<std::pair<std::string, std::string>>{
           {"numberlink\n1 2\n1 .\n", "in:1: the label 2 appears once, at r1c2"},
           {"numberlink\nA A\nA .\n", "the label A appears 3 times"},
           {"mintonette\no o\n1 .\n", "3 circles, and an odd number"},
           {"wataridori\nregions\na b\nb a\ncircles\no o\n. .\n", "the region at r1c2 is split"},
           {"https://puzz.link/p?numlin/5/5/1j2h1", "the link is cut off"},
           {"https://puzz.link/p?wataridori/5/5/3dpku8", "the link is cut off"},
           {"https://puzz.link/p?numlin/5000/5000/1j", "the most is 4000000 cells"},
           {R"({"genre":"mintonette","rows":5000,"columns":5000,"circles":[]})",
            "the most is 4000000 cells"}}) {
    EXPECT_THAT(errors_of(input), HasSubstr(cause));
  }
}

TEST(PathFormats, SudokuAndPathsMixInOneInput) {
  const Transcript transcript = run(solving, kPuzzle + "\nnumberlink\n1 . 1\n\n" + kPuzzle + '\n');
  EXPECT_EQ(transcript.out,
            kSolution + "\tunique\n[[[0,0],[0,1],[0,2]]]\tunique\n" + kSolution + "\tunique\n");
}

}  // namespace
}  // namespace gridsmith::testing

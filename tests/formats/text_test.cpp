#include <gmock/gmock.h>

#include <algorithm>

#include "core/text.hpp"
#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;

const std::string kKiller =
    "killer\n"
    "givens\n1 . . .\n. . . .\n. . . .\n. . . 2\n"
    "cages\na a b b\nc d d b\nc e e f\nc . f f\n"
    "sums\na=3 b=9 c=9\nd=5 f=6\n";

const std::string kDocument =
    R"({"version":1,"genre":"sudoku","size":4,"givens":[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,2]],)"
    R"("cages":[{"cells":[[0,0],[0,1]],"sum":3},{"cells":[[0,2],[0,3],[1,3]],"sum":9},)"
    R"({"cells":[[1,0],[2,0],[3,0]],"sum":9},{"cells":[[1,1],[1,2]],"sum":5},{"cells":[[2,1],[2,2]]},)"
    R"({"cells":[[2,3],[3,2],[3,3]],"sum":6}]})"
    "\n";

/// As a spreadsheet saves it: empty cells, and every row padded to the same width.
std::string as_sheet(const std::string& text, char delimiter, int columns) {
  std::string sheet;
  for (const std::string_view line : lines_of(text)) {
    sheet += replaced(replaced(std::string(line), ".", ""), " ", {&delimiter, 1});
    sheet += std::string(columns - 1 - std::ranges::count(line, ' '), delimiter) + "\r\n";
  }
  return sheet;
}

TEST(TextFormat, FilesAsPeopleTypeThemReadLikeCleanOnes) {
  std::string shouted = kKiller;
  std::ranges::transform(shouted, shouted.begin(), to_upper);
  for (const std::string& text :
       {kKiller,
        shouted,
        replaced(kKiller, " ", ","),
        replaced(kKiller, " ", ";"),
        replaced(kKiller, " ", "\t"),
        replaced(kKiller, "\n", "\r\n\r\n"),
        replaced(kKiller, "s\n", "s:\n"),
        replaced(kKiller, "=", " = "),
        replaced(kKiller, "a=3", "A: 3"),
        replaced(kKiller, "sums\n", "Sums: "),
        "My first killer\n" + kKiller,
        "\xEF\xBB\xBF" + kKiller,
        replaced(kKiller, "\n", "  # note\n"),
        replaced(kKiller, "killer", "Killer Sudoku 4x4"),
        replaced(kKiller, "killer", "sudoku\nsize 4"),
        replaced(kKiller, ".", "0"),
        replaced(replaced(kKiller, " ", ""), "a=3b=9c=9\nd=5", "a=3 b=9 c=9 d=5 "),
        as_sheet(kKiller, ',', 4),
        as_sheet(kKiller, ';', 7),
        as_sheet(kKiller, '\t', 7),
        as_sheet(replaced(kKiller, "cages", "\ncages"), ',', 4)}) {
    EXPECT_EQ(converted(text, "json"), kDocument) << text;
    EXPECT_EQ(converted(text + '\n' + text, "json"), kDocument + kDocument) << text;
  }
}

TEST(TextFormat, TheGenreLineAndHeadingsSetTheRules) {
  const std::string grid = "1...\n....\n....\n....\n";
  EXPECT_TRUE(document_from("Sudoku X\n" + grid).sudoku.diagonals);
  EXPECT_TRUE(document_from("sudoku\ndiagonals\ngivens\n" + grid).sudoku.diagonals);
  EXPECT_TRUE(document_from("sudoku\ngivens\n" + grid + "diagonals: yes\n").sudoku.diagonals);
  EXPECT_FALSE(document_from("latin square\n" + grid).sudoku.regions);
  EXPECT_FALSE(document_from("sudoku\nregions none\ngivens\n" + grid).sudoku.regions);
  EXPECT_EQ(document_from("sudoku 6\nboxes 3x2\n").sudoku.regions, boxes(3, 2));
  EXPECT_EQ(converted("sudoku\ngivens\n" + kPuzzle), kPuzzle + '\n');
  EXPECT_EQ(document_from("jigsaw\nregions\n1112\n1222\n3344\n3344\n").sudoku.regions,
            document_from("jigsaw\nregions\nA a a B\na b b b\nc c d d\nc c d d\n").sudoku.regions);
}

TEST(TextFormat, ABadPuzzleIsNamedAndCostsTheNextNothing) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {replaced(kKiller, "c e e f", "c e e"),
       "in:10: row 3 of the cages block has 3 cells; it needs 4"},
      {replaced(kKiller, "c e e f\n", ""), "in:8: the cages block has 3 rows of 4 cells"},
      {replaced(kKiller, ". . . 2", ". . . 7"), "in:6: r4c4 holds '7'"},
      {replaced(kKiller, "d=5", "z=5"), "in:14: there is a sum for 'z', but no such cage"},
      {replaced(kKiller, "d=5", "a=5"), "in:14: cage 'a' has two sums"},
      {replaced(kKiller, "d=5", "d=five"), "in:14: the sum of 'd' is 'five'"},
      {replaced(kKiller, "a a b", "a A b"),
       "in:8: cage 'A' at r1c2 has no sum and differs from another only by case"},
      {replaced(kKiller, "killer", "killer antiknight"), "in:1: unknown word 'antiknight'"},
      {replaced(kKiller, "cages", "thermometers"), "in:7: unknown heading 'thermometers'"},
      {replaced(kKiller, "killer", "killer 1000"), "in:1: the size is 1000"},
      {"jigsaw\nregions\naaab\naabb\nccdd\nccdd\n",
       "in:3: region 'a' at r1c1 has 5 cells; each needs 4"},
      {"jigsaw\n1...\n....\n....\n....\n", "in:1: a jigsaw needs a block headed 'regions'"},
  };
  for (const auto& [bad, message] : cases) {
    EXPECT_THAT(errors_of(bad + kKiller), HasSubstr(message));
    EXPECT_THAT(lines_of(converted(bad + kKiller)),
                ::testing::ElementsAre(HasSubstr("invalid"), trim(kDocument)));
  }
}

TEST(TextFormat, APuzzleEndsWhereTheNextBegins) {
  const std::string grid = converted(kPuzzle, "grid");
  const std::string jigsaw = "jigsaw\nregions\naaab\nabbb\nccdd\nccdd\n";
  EXPECT_EQ(converted(kKiller + replaced(kKiller, "killer", "kiler")), kDocument + kDocument);
  EXPECT_EQ(converted(kKiller + '\n' + grid), kDocument + kPuzzle + '\n');
  EXPECT_EQ(converted(jigsaw + "\nPuzzle 2\n" + grid), converted(jigsaw) + kPuzzle + '\n');
}

TEST(TextFormat, GivensWithNoHeadingAreNotReplacedByLaterOnes) {
  const std::string first = "latin\n1...\n....\n....\n....\n";
  const std::string second = "givens\n.2..\n....\n....\n....\n";
  EXPECT_EQ(converted(first + '\n' + second), converted(first) + converted(second));
}

TEST(TextFormat, BlocksMayFollowABareGrid) {
  const std::string text =
      converted(kPuzzle, "grid") + "Solution:\n" + converted(kSolution, "grid");
  EXPECT_EQ(converted(text), converted(kPuzzle + ',' + kSolution));
}

TEST(TextFormat, ATitleNeverLosesItsRuleWithoutAWord) {
  const std::string grid = converted(kPuzzle, "grid");
  EXPECT_TRUE(document_from("Sudoku-X\n" + grid).sudoku.diagonals);
  EXPECT_THAT(errors_of("Diagonal Sudoku (hard)\n" + grid), HasSubstr("unknown word '(hard)'"));
}

TEST(TextFormat, ValuesMayBeQuotedAsInASpreadsheet) {
  const Document document =
      document_from("sudoku 4\nmeta,\"{\"\"a\"\":1}\",,\nname,\"\"\"b\"\"\"\n");
  EXPECT_EQ(document.meta, R"({"a":1})");
  EXPECT_EQ(document.name, "\"b\"");
  EXPECT_EQ(document_from(converted(R"({"size":1,"name":"\"b\""})", "text")).name, document.name);
}

TEST(TextFormat, EveryVariantReadsBack) {
  RandomPuzzles random(4);
  std::string documents;
  for (int round = 0; round < 300; ++round) {
    const int size = round % 50 == 0 ? 64 : 1 + random.below(16);
    documents += json_of(random.puzzle(random.variant(size), 30 * random.below(3)));
  }
  const std::string back = converted(converted(documents, "text"), "json");
  const auto expected = lines_of(documents);
  ASSERT_EQ(lines_of(back).size(), expected.size());
  for (std::size_t at = 0; at < expected.size(); ++at) ASSERT_EQ(lines_of(back)[at], expected[at]);
}

}  // namespace
}  // namespace gridsmith::testing

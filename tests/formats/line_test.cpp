#include <gmock/gmock.h>

#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string kClean = kPuzzle + '\n';

std::string grouped(const std::string& cells, std::size_t group, const std::string& separator) {
  std::string text;
  for (std::size_t at = 0; at < cells.size(); at += group) {
    text += (at == 0 ? "" : separator) + cells.substr(at, group);
  }
  return text;
}

TEST(LineFormat, EachMarkForAnEmptyCellMeansTheSame) {
  for (const char* blank : {".", "0", "_", "*", "-"}) {
    EXPECT_EQ(converted(replaced(kPuzzle, ".", blank)), kClean);
    EXPECT_EQ(run(solving, replaced(kClean, ".", blank)).out, kSolution + "\tunique\n");
  }
}

TEST(LineFormat, TextAfterTheCellsIsTheName) {
  for (const char* gap : {" ", "\t", "  # ", ",", ";", " | "}) {
    EXPECT_EQ(converted(kPuzzle + gap + "ED=7.2/1.2 by me\n"), kPuzzle + "\tED=7.2/1.2 by me\n");
  }
  EXPECT_EQ(converted("17, " + kClean), kPuzzle + "\t17\n");
}

TEST(LineFormat, CellsMayBeSpacedOrGrouped) {
  for (const std::string& line :
       {grouped(kPuzzle, 1, " "), grouped(kPuzzle, 1, ","), grouped(kPuzzle, 9, " "),
        grouped(kPuzzle, 9, "/"), grouped(kPuzzle, 3, "|"), grouped(kPuzzle, 27, " "),
        '"' + kPuzzle + '"', "  " + kPuzzle}) {
    EXPECT_EQ(converted(line + '\n' + line), kClean + kClean) << line;
  }
}

TEST(LineFormat, FilesAsPeopleSaveThemReadLikeCleanOnes) {
  const std::string twice = kClean + kClean;
  for (const std::string& file :
       {"\xEF\xBB\xBF" + twice, replaced(twice, "\n", "\r\n"), replaced(twice, "\n", "\r"),
        replaced(twice, "\n", " \t\n\n"), "My puzzles, part 2\n==========\n\n" + twice,
        "Sudoku\n" + twice, "puzzle\n" + twice, "# a comment\n" + kClean + "// another\n" + kPuzzle,
        twice + ",,,\n", "数独\n" + twice, "2027-01-02\n" + twice}) {
    EXPECT_EQ(converted(file), twice) << file;
  }
}

TEST(LineFormat, ABadLineIsNamedAndCostsNoOtherItsResult) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {kPuzzle.substr(1), "the line has 80 cells, and a 9x9 puzzle has 81"},
      {kPuzzle + "1", "the line has 82 cells, and a 9x9 puzzle has 81"},
      {kPuzzle.substr(0, 40), "the line has 40 cells"},
      {std::string(63, '.') + '1',
       "the line has 64 cells, and a 9x9 puzzle has 81; if it is a smaller"},
      {std::string(15, '.') + '1', "the line has 16 cells"},
      {kPuzzle + ',' + kSolution.substr(1), "in the solution, the line has 80 cells"},
      {kPuzzle + ",x" + kSolution.substr(1), "in the solution, r1c1 holds 'x'"},
      {kPuzzle.substr(0, 9), "the line has 9 cells"},
      {kPuzzle.substr(0, 4), "the line has 4 cells"},
      {std::string(kPuzzle).replace(11, 1, "x"), "r2c3 holds 'x'; expected 1 to 9, or '.'"},
      {std::string(kPuzzle).replace(11, 1, "é"), "r2c3 holds 'é'"},
      {std::string(kPuzzle).replace(64, 1, ","), "r8c2 holds ','"},
      {std::string(kPuzzle).replace(70, 1, "#"), "r8c8 holds '#'"},
      {std::string(kPuzzle).replace(0, 1, "?"), "r1c1 holds '?'"},
      {"hello, world", "'hello, world' is not a puzzle"},
      {"https://example.org/?p=1", "links are never downloaded"},
      {std::string(std::size_t{65} * 65, '.'), "the size is 65; it must be 1 to 64"},
  };
  for (const auto& [line, cause] : cases) {
    const std::string input = kClean + line + '\n' + line + '\n' + kClean;
    EXPECT_EQ(run(counting, input).out, "1\ninvalid\ninvalid\n1\n") << line;
    EXPECT_THAT(errors_of(input),
                ::testing::AllOf(StartsWith("in:2: "), HasSubstr(cause), HasSubstr("\nin:3: ")));
  }
}

TEST(LineFormat, ALineOfManyMegabytesIsRefusedAndTheNextIsRead) {
  const std::string input = std::string(20U << 20, '1') + '\n' + kClean + "12\n";
  EXPECT_EQ(run(counting, input).out, "invalid\n1\ninvalid\n");
  EXPECT_THAT(errors_of(input),
              ::testing::AllOf(HasSubstr("in:1: a puzzle may take 8 MiB"), HasSubstr("in:3: ")));
}

TEST(LineFormat, Utf16IsRefusedByName) {
  EXPECT_THAT(errors_of("\xFF\xFE" + grouped(kClean + kClean, 1, std::string(1, '\0'))),
              ::testing::MatchesRegex("in:1: this is not UTF-8 text[^\n]*"));
}

TEST(LineFormat, SixteenLinesOfSixteenCellsNeedTheFormatNamed) {
  const std::string line = ".234341221434321\n";
  EXPECT_EQ(run(counting, repeated(line, 15)).out, repeated("1\n", 15));
  EXPECT_EQ(run(counting, repeated(line, 32)).out, repeated("1\n", 32));
  EXPECT_THAT(errors_of(repeated(line, 16)), HasSubstr("--from line or --from grid"));
  EXPECT_EQ(run(counting, repeated(line, 16), {.from = "line"}).out, repeated("1\n", 16));
  EXPECT_EQ(run(counting, repeated(line, 16), {.from = "grid", .symbols = "123456789ABCDEFG"}).out,
            "0\n");
}

TEST(Alphabets, TheOneThatFitsIsTakenAndKept) {
  for (const std::string symbols : {"123456789ABCDEFG", "ABCDEFGHIJKLMNOP", "0123456789ABCDEF"}) {
    const std::string line = symbols + std::string(240, '.');
    const Document document = document_from(line);
    EXPECT_EQ(document.symbols, symbols);
    EXPECT_EQ(document.sudoku.givens[15], 16);
    EXPECT_EQ(converted(converted(converted(line, "json"), "text"), "compact"), line + '\n');
    EXPECT_EQ(converted(converted(line, "grid"), "compact"), line + '\n');
  }
  EXPECT_EQ(document_from("abp" + std::string(253, '0')).sudoku.givens[2], 16);
}

TEST(Alphabets, TwoThatFitAreRefusedUntilOneIsNamed) {
  const std::string line = "19AF" + std::string(252, '.');
  EXPECT_EQ(errors_of(line),
            "in:1: the alphabet could be 123456789ABCDEFG or 0123456789ABCDEF; choose one with "
            "--symbols");
  EXPECT_THAT(run(convert, line, {.symbols = "0123456789ABCDEF"}).out,
              HasSubstr("[[2,10,11,16,0,"));
}

TEST(Alphabets, NumbersThatMayCountFromZeroAreRefused) {
  EXPECT_THAT(errors_of("0 15" + repeated(" .", 254)),
              HasSubstr("0 could be a digit or an empty cell"));
}

TEST(LineFormat, ANameCannotBreakALineOrDriveATerminal) {
  const std::string json =
      replaced(converted(kPuzzle, "json"), "\"size\"", R"("name":"a\n\u001b[2Jb","size")");
  EXPECT_EQ(converted(json), json);
  EXPECT_EQ(converted(json, "compact"), kPuzzle + "\ta  [2Jb\n");
  EXPECT_THAT(converted(json, "pretty"), StartsWith("a  [2Jb\n"));
}

}  // namespace
}  // namespace gridsmith::testing

#include <gmock/gmock.h>

#include <utility>

#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;

struct Look {
  std::string between_cells;
  std::string between_boxes;
  std::string between_bands;
  std::string blank = ".";
  std::string left;
  std::string right;
  std::string frame;
};

std::string typed(const std::string& cells, const Look& look) {
  std::string text = look.frame;
  for (int cell = 0; cell < 81; ++cell) {
    if (cell % 27 == 0 && cell > 0) text += look.between_bands;
    if (cell % 9 == 0) {
      text += look.left;
    } else {
      text += cell % 3 == 0 ? look.between_boxes : look.between_cells;
    }
    text += cells[cell] == '.' ? look.blank : cells.substr(cell, 1);
    if (cell % 9 == 8) text += look.right + '\n';
  }
  return text + look.frame;
}

const std::vector<Look> kLooks = {
    {},
    {.blank = "0"},
    {.blank = "-"},
    {" ", " ", "", "_"},
    {"", " ", "\n"},
    {" ", "  ", "\n", "*"},
    {"", "|", "-----------\n"},
    {"", "|", "---+---+---\n", "-"},
    {"", "", "---------\n"},
    {" ", " | ", "------+-------+------\n"},
    {" ", " | ", "+-------+-------+-------+\n", ".", "| ", " |", "+-------+-------+-------+\n"},
    {" ", " | ", ":-------+-------+-------:\n", ".", "| ", " |", ".-------.-------.-------.\n"},
    {"", "|", "|---+---+---|\n", ".", "|", "|", "*-----------*\n"},
    {" ", " │ ", "──────┼───────┼──────\n", "·"},
    {",", ",", "", "0"},
    {",", ",", "", ""},
    {";", ";", "", ""},
    {"\t", "\t", "", ""},
    {",", ",", ",,,,,,,,\n", ""},
    {",", ",", "", "0", "", ","},
    {", ", ", ", "", "0", "  [", "],"},
    {"\",\"", "\",\"", "", "", "\"", "\""},
};

TEST(GridFormat, ReadsTheWaysThatPeopleTypeAGrid) {
  for (const Look& look : kLooks) {
    const std::string grid = typed(kPuzzle, look);
    SCOPED_TRACE(grid);
    EXPECT_EQ(converted(grid), kPuzzle + '\n');
    EXPECT_EQ(converted(replaced(grid, "\n", "\r\n\r\n")), kPuzzle + '\n');
    for (const std::string between : {"", "\n", "Grid 02\n", "\n2.\n", "\nPuzzle 123\n\n"}) {
      EXPECT_EQ(converted("Sudoku 001\n" + grid + between + grid), repeated(kPuzzle + '\n', 2));
    }
  }
}

TEST(GridFormat, ARowWithNoGivensIsStillARow) {
  for (const int row : {0, 4, 8}) {
    const std::string cells = std::string(kPuzzle).replace(std::size_t{9} * row, 9, ".........");
    for (const Look& look : kLooks) {
      if (look.between_bands.starts_with(',')) continue;
      const std::string grid = typed(cells, look);
      EXPECT_EQ(converted(grid + '\n' + grid), repeated(cells + '\n', 2)) << grid;
    }
  }
}

TEST(GridFormat, EmptyRowsAmongEmptySpacersAreRefused) {
  const std::string cells = std::string(kPuzzle).replace(36, 9, ".........");
  EXPECT_THAT(errors_of(typed(cells, {",", ",", ",,,,,,,,\n", ""})),
              HasSubstr("write '.' in empty rows"));
}

TEST(GridFormat, ABadGridIsNamedAndCostsTheNextNothing) {
  const std::string good = typed(kPuzzle, {});
  const std::vector<std::pair<std::string, std::string>> cases = {
      {std::string(good).erase(0, 1), "in:1: row 1 of the grid has 8 cells; it needs 9"},
      {std::string(good).insert(42, "1"), "in:5: row 5 of the grid has 10 cells; it needs 9"},
      {std::string(good).replace(21, 1, "?"),
       "in:3: r3c2 holds '?'; expected 1 to 9, or '.' for an empty cell"},
      {good.substr(10) + '\n', "in:1: the grid has 8 rows of 9 cells; it needs 9"},
  };
  for (const auto& [bad, message] : cases) {
    EXPECT_EQ(errors_of(bad + good), message);
    EXPECT_EQ(run(counting, bad + good).out, "invalid\n1\n");
  }
}

TEST(GridFormat, ARowThatNumbersTheColumnsIsSkipped) {
  EXPECT_EQ(converted("1,2,3,4,5,6,7,8,9\n" + typed(kPuzzle, {",", ",", "", "0"})), kPuzzle + '\n');
}

TEST(GridFormat, TheUnusedRowsOfASpreadsheetAreNoPuzzles) {
  const std::string unused = repeated(",,,,,,,,\n", 100);
  EXPECT_EQ(converted(unused + typed(kPuzzle, {",", ",", "", ""}) + unused), kPuzzle + '\n');
}

TEST(GridFormat, BarsGiveTheShapeOfTheBoxes) {
  EXPECT_EQ(document_from("1.|..|..\n" + repeated("..|..|..\n", 5)).sudoku.regions, boxes(3, 2));
  EXPECT_EQ(document_from("1..|...\n" + repeated("...|...\n", 5)).sudoku.regions, boxes(2, 3));
  EXPECT_THAT(errors_of("1.|..\n.|...\n..|..\n..|..\n"),
              HasSubstr("in:2: the bars in this row mark no boxes"));
}

TEST(GridFormat, AGridWhoseLabelsAllOccurTwiceNeedsTheFormatNamed) {
  const std::string grid = "1..2\n....\n....\n2..1\n";
  EXPECT_THAT(errors_of(grid), HasSubstr("--from grid"));
  EXPECT_EQ(errors_of(grid, {.from = "grid"}), "");
}

TEST(GridFormat, LargeGridsReadBackAsSpacedNumbersOrRowsOfLetters) {
  RandomPuzzles random(2);
  for (const int size : {4, 5, 6, 8, 10, 12, 16, 25, 36, 64}) {
    const std::string json = json_of(random.puzzle({.size = size}, 60));
    EXPECT_EQ(converted(repeated(converted(json, "grid"), 2), "json"), json + json);
    if (size > 25) continue;
    const std::string line = converted(json, "compact");
    std::string rows;
    for (std::size_t row = 0; std::cmp_less(row, size); ++row)
      rows += line.substr(row * size, size) + '\n';
    EXPECT_EQ(converted("Title\n" + rows + "\nTitle\n" + rows, "compact"), line + line);
    EXPECT_EQ(converted(line, "compact"), line);
  }
}

}  // namespace
}  // namespace gridsmith::testing

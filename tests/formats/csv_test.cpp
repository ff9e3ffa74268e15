#include <gmock/gmock.h>

#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;

const std::string kRow = kPuzzle + ',' + kSolution + ",first\n";
const std::string kTable = "puzzle,solution,name\n" + kRow + kRow;

TEST(CsvFormat, TablesAsSpreadsheetsSaveThemReadLikeCleanOnes) {
  for (const std::string& table :
       {kTable, replaced(kTable, ",", ";"), replaced(kTable, ",", "\t"),
        replaced(kTable, ",", " , "), "\xEF\xBB\xBF" + replaced(kTable, "\n", "\r\n"),
        replaced(kTable, "\n", ",,\n,,,,\n"), "Sudoku,,\n,,\n" + kTable, "sep=,\n" + kTable,
        replaced(kTable, "puzzle,solution", "Quizzes,SOLUTIONS"),
        replaced(kTable, kPuzzle, '"' + kPuzzle + '"'), replaced(kTable, ".", "0"),
        "puzzle,solution,name\n" + kRow + "puzzle,solution,name\n" + kRow}) {
    EXPECT_EQ(converted(table, "csv"), kTable) << table;
  }
}

TEST(CsvFormat, OtherColumnsSurviveAsMeta) {
  const Document document =
      document_from("id,puzzle,clues,note\n7," + kPuzzle + ",28,\"a \"\"b\"\",\nc\"\n");
  EXPECT_EQ(document.name, "7");
  EXPECT_EQ(document.meta, R"({"clues":"28","note":"a \"b\",\nc"})");
}

TEST(CsvFormat, ABadRowIsNamedAndCostsNoOtherItsResult) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"4.30021E+78,,", "in column 'puzzle', a spreadsheet has rounded the grid"},
      {kPuzzle + ",123", "in column 'solution', the line has 3 cells"},
      {kPuzzle + ",,a,b", "the row has 4 fields, but the header has 3"},
      {kPuzzle + ",,\"open", "a quoted field is never closed"},
  };
  for (const auto& [row, cause] : cases) {
    EXPECT_EQ(run(counting, kTable + row + '\n' + kRow).out, "1\n1\ninvalid\n1\n");
    EXPECT_THAT(errors_of(kTable + row + '\n' + kRow), HasSubstr("in:4: " + cause));
  }
}

TEST(CsvFormat, OtherFormatsMayFollowATable) {
  EXPECT_EQ(run(counting, kTable + kPuzzle + " named\n" + converted(kPuzzle, "text")).out,
            "1\n1\n1\n1\n");
}

TEST(CsvFormat, NeitherASolutionNorARulePassesForANote) {
  EXPECT_TRUE(document_from("puzzle,Solved Grid\n" + kPuzzle + ',' + kSolution).solution);
  EXPECT_EQ(run(counting, "puzzle,diagonals\n" + kPuzzle + ",true\n").out, "invalid\n");
}

TEST(CsvFormat, ANameNeverBecomesAFormula) {
  const std::string table = converted(kPuzzle + "\t=SUM(1,2)", "csv");
  EXPECT_THAT(table, HasSubstr(R"(,"'=SUM(1,2))"));
  EXPECT_EQ(document_from(table).name, "=SUM(1,2)");
}

TEST(CsvFormat, RefusesARuleThatItCannotHold) {
  EXPECT_EQ(errors_of(R"({"size":4,"diagonals":true})", {.format = "csv"}),
            "in:1: the csv format cannot hold diagonals; use --format text or json");
}

}  // namespace
}  // namespace gridsmith::testing

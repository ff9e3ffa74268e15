#include <gmock/gmock.h>

#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;

/// A document of version 1, as users have stored it. It must always open.
const std::string kStored =
    R"({"version":1,"genre":"sudoku","name":"Nº {1}","author":"A \"B\"","size":4,"symbols":"WXYZ",)"
    R"("givens":[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],)"
    R"("regions":[[0,0,0,1],[0,1,1,1],[2,2,3,3],[2,2,3,3]],)"
    R"("cages":[{"cells":[[0,0],[0,1]],"sum":3},{"cells":[[2,0],[3,3]]}],"diagonals":true,)"
    R"("solution":[[1,2,3,4],[4,3,2,1],[2,1,4,3],[3,4,1,2]],)"
    R"("state":{"entries":[[0,2]]},"meta":{"mine":{"a":[1,"#"]}}})"
    "\n";

TEST(JsonFormat, EveryFieldSurvives) {
  EXPECT_EQ(converted(kStored, "json"), kStored);
  EXPECT_EQ(converted(converted(kStored, "text"), "json"), kStored);
}

TEST(JsonFormat, NotesKeepTheirOrderAndTheirCharacters) {
  const std::string meta = R"({"z":[0.25,-3,null],"a":"é\"\\\n\u0001"})";
  EXPECT_EQ(document_from(R"({"size":1,"meta":)" + meta + '}').meta, meta);
}

TEST(JsonFormat, DocumentsMaySpanLinesShareOneOrStandInAList) {
  const std::string spread = replaced(replaced(kStored, ",", ",\n"), "[{", "[\n{");
  const std::string bare = kStored.substr(0, kStored.size() - 1);
  for (const std::string& file :
       {spread + spread, bare + bare, '[' + bare + ", " + bare + ']',
        "[\n  " + bare + ",\n  " + spread + "]\n",
        "\xEF\xBB\xBF" + replaced(spread + '\n' + spread, "\n", "\r\n")}) {
    EXPECT_EQ(converted(file, "json"), kStored + kStored) << file;
  }
}

TEST(JsonFormat, AListOnOneLineMayBeLongerThanAnyPuzzle) {
  const std::string document = R"({"size":1,"name":")" + std::string(1000, 'a') + "\"}";
  const Transcript result = run(counting, '[' + repeated(document + ", ", 9999) + document + "]\n");
  EXPECT_EQ(result.summary[Status::kExact], 10000);
}

TEST(JsonFormat, ABadDocumentIsNamedAndCostsNoOtherItsResult) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {R"({"size":4,)", "broken JSON at column 10: unexpected end of input"},
      {R"({"size":4,"givens":[[1,0)", "broken JSON"},
      {R"({"size":4,"name":"open)", "missing closing quote"},
      {R"({"size":4 "name":""})", "broken JSON at column 16"},
      {R"({"size":4} x)", "broken JSON at column 12"},
      {R"({"size":1e999})", "broken JSON"},
      {R"({"size":1000000})", "the size is 1000000; it must be 1 to 64"},
      {R"({"size":99999999999999})", "the size is '99999999999999'; expected 1 to 64"},
      {R"({"size":"9"})", "the size is the text '9'"},
      {R"({})", "the document has no size"},
      {R"({"size":4,"thermometers":[]})", "unknown key 'thermometers' in the document"},
      {R"({"size":4,"cages":[{"cells":[[0,0]],"product":2}]})", "unknown key 'product' in cage 1"},
      {R"({"size":4,"diagonals":true,"diagonals":false})", "the key 'diagonals' occurs twice"},
      {R"({"version":2,"size":4,"new":1})", "the version is '2'"},
      {R"({"genre":"kakuro","size":4})", "the genre is the text 'kakuro'"},
      {R"({"size":2,"givens":[[1,0],[0]]})", "row 2 of givens has 1 cell; the size is 2"},
      {R"({"size":2,"givens":[[1,0],[0,3]]})", "r2c2 of givens is '3'; expected 0 to 2"},
      {R"({"size":2,"regions":[[0,0],[0,1]]})", "the region at r1c1 has 3 cells; each needs 2"},
      {R"({"size":4,"cages":[{"cells":[[0,0],[0,1]]},{"cells":[[0,1]]}]})",
       "cages 1 and 2 overlap at r1c2"},
      {R"({"size":4,"cages":[{"cells":[[0,4]]}]})",
       "cage 1 has the cell [0,4], outside the 4x4 grid"},
      {R"({"size":4,"cages":[{"cells":[[0,0]],"sum":1.5}]})", "the sum of cage 1 is '1.5'"},
      {R"({"size":4,"meta":{"a":)" + repeated("[", 100000) + repeated("]", 100000) + "}}",
       "nests deeper than 64"},
      {R"({"index":0,"status":"unique"})", "marks a result, not a puzzle"},
  };
  for (const auto& [bad, cause] : cases) {
    for (const std::string& next : {std::string(R"({"size":1})"), kPuzzle}) {
      const std::string input = R"({"size":4})" + ('\n' + bad) + '\n' + next;
      EXPECT_EQ(run(counting, input).out, "288\ninvalid\n1\n") << cause;
      EXPECT_THAT(errors_of(input),
                  ::testing::AllOf(::testing::StartsWith("in:2: "), HasSubstr(cause)));
    }
  }
}

TEST(JsonFormat, AnErrorInALongDocumentNamesItsOwnLine) {
  EXPECT_THAT(errors_of("\n{\n  \"size\": 4,\n  \"name\": nope\n}\n"),
              HasSubstr("in:4: broken JSON"));
}

TEST(JsonFormat, ImpossibleSumsDescribeAPuzzleWithNoSolution) {
  for (const std::string sum : {"0", "-5", "99", "2147483647"}) {
    EXPECT_EQ(
        run(counting, R"({"size":4,"cages":[{"cells":[[0,0],[0,1]],"sum":)" + sum + "}]}").out,
        "0\n");
  }
}

}  // namespace
}  // namespace gridsmith::testing

#include <gmock/gmock.h>

#include <algorithm>

#include "core/text.hpp"
#include "gridsmith/error.hpp"
#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string kNone = "11" + std::string(79, '.');
const std::string kTwoWays = ".2.4.4.221434321";

TEST(SolveStream, WritesALineForEachPuzzleInOrder) {
  const Transcript result = run(solving, kPuzzle + "\n" + kNone + "\n123\n.234341221434321\n");
  EXPECT_EQ(result.out, kSolution + "\tunique\n-\tnone\n-\tinvalid\n" +
                            "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]\tunique\n");
  EXPECT_THAT(result.errors, ElementsAre("in:3: the line has 3 cells, and a 9x9 puzzle has 81"));
  EXPECT_EQ(result.summary[Status::kUnique], 2);
  EXPECT_FALSE(result.summary.undecided);
}

TEST(SolveStream, JsonHasTheIndexTheNameAndBothSolutions) {
  EXPECT_EQ(run(solving, kNone + "\n" + kTwoWays + "\t\"two\" ways\n", {.format = "json"}).out,
            R"({"index":0,"status":"none"})"
            "\n"
            R"({"index":1,"name":"\"two\" ways","status":"multiple",)"
            R"("solution":[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]],)"
            R"("other":[[3,2,1,4],[1,4,3,2],[2,1,4,3],[4,3,2,1]]})"
            "\n");
}

TEST(SolveStream, IndexesRunOnAcrossInputsAndLinesDoNot) {
  TextSource first("a", kNone);
  TextSource second("b", "\n{\"size\":0}");
  const Transcript result = run(solving, std::vector<Source*>{&first, &second}, {.format = "json"});
  EXPECT_THAT(result.out,
              HasSubstr(R"({"index":1,"status":"invalid","error":"b:2: the size is 0;)"));
}

TEST(SolveStream, ADocumentGainsItsSolutionAndKeepsTheRest) {
  const std::string input = R"({"size":1,"author":"A","meta":{"mine":[1]},"state":{"entries":[]}})";
  EXPECT_EQ(run(solving, input, {.format = "document"}).out,
            R"({"version":1,"genre":"sudoku","author":"A","size":1,"solution":[[1]],)"
            R"("state":{"entries":[]},"meta":{"mine":[1]}})"
            "\n");
}

TEST(SolveStream, ADocumentWithSeveralSolutionsKeepsTheStatedOne) {
  EXPECT_THAT(run(solving, kTwoWays + ",3214143221434321", {.format = "document"}).out,
              HasSubstr(R"("solution":[[3,2,1,4])"));
}

TEST(SolveStream, LaterVerbsPassAnInvalidResultOn) {
  for (const std::string format : {"document", "text", "json"}) {
    const std::string first = run(solving, "{\"size\":99}", {.format = format}).out;
    EXPECT_EQ(run(checking, first, {.format = "json"}).out,
              R"({"index":0,"status":"invalid","error":"in:1: the size is 99; it must be 1 to 64"})"
              "\n");
  }
  for (const std::string format : {"line", "csv"}) {
    const std::string first = run(solving, kPuzzle + "\n12\n" + kPuzzle, {.format = format}).out;
    EXPECT_EQ(run(counting, first).out, "1\ninvalid\n1\n");
  }
}

TEST(SolveStream, AllListsEverySolution) {
  const auto listing = [](const Stream& stream) { return list_solutions(stream); };
  EXPECT_EQ(std::ranges::count(run(listing, "{\"size\":4}").out, '\n'), 288);
  EXPECT_EQ(run(listing, kPuzzle + "\n" + kNone + "\n" + kPuzzle).out,
            kSolution + "\tsolved\n-\tnone\n" + kSolution + "\tsolved\n");
  const auto three = [](const Stream& stream) { return list_solutions(stream, 3); };
  EXPECT_EQ(std::ranges::count(run(three, "{\"size\":9}").out, '\n'), 3);
}

TEST(Streams, EchoPutsTheInputFirstOnOneLine) {
  EXPECT_EQ(run(counting, kPuzzle + " 7.2\r\n", {.echo = true}).out, kPuzzle + " 7.2\t1\n");
  EXPECT_EQ(run(counting, converted(kPuzzle, "grid"), {.echo = true}).out, kPuzzle + "\t1\n");
  EXPECT_EQ(run(counting, "12", {.echo = true}).out, "12\tinvalid\n");
}

TEST(Streams, OnlyWritesTheMatchingInputsUnchanged) {
  const std::string unique = replaced(kPuzzle, ".", "0") + " # mine\r\n";
  const std::string spread = "{ \"size\":\n4 }\n";
  const std::string input = kNone + "\n" + unique + spread;
  EXPECT_EQ(run(solving, input, {.only = {Status::kUnique}}).out, unique);
  EXPECT_EQ(run(checking, input, {.only = {Status::kFault}}).out, kNone + "\n" + spread);
  EXPECT_EQ(
      run(solving, "id;puzzle\n1;" + kNone + "\n2;" + kPuzzle, {.only = {Status::kUnique}}).out,
      "id;puzzle\n2;" + kPuzzle + "\n");
}

TEST(Streams, RefuseOptionsThatCannotApply) {
  EXPECT_THROW(run(solving, kPuzzle, {.only = {Status::kOk}}), Error);
  EXPECT_THROW(run(counting, kPuzzle, {.format = "text"}), Error);
  EXPECT_THROW(run(solving, kPuzzle, {.format = "svg"}), Error);
  EXPECT_THROW(run(solving, kPuzzle, {.symbols = "aa"}), Error);
}

TEST(CountStream, MarksACountThatWasCutShort) {
  const auto limited = [](const Stream& stream) { return count(stream, {.limit = 2}); };
  const Transcript result = run(limited, kPuzzle + "\n" + std::string(81, '.') + "\n" + kNone);
  EXPECT_EQ(result.out, "1\n>=2\n0\n");
  EXPECT_FALSE(result.summary.undecided);
  EXPECT_EQ(run(counting, kTwoWays, {.format = "json"}).out,
            R"({"index":0,"status":"exact","count":"2"})"
            "\n");
}

TEST(CountStream, ATimeLimitCostsOnlyThePuzzleThatReachesIt) {
  const Transcript result = run(counting, "1" + std::string(79, '.') + "2\n" + kPuzzle,
                                {.resources = {.time_limit = 0.3}});
  EXPECT_THAT(lines_of(result.out), ElementsAre(StartsWith(">="), "1"));
  EXPECT_TRUE(result.summary.undecided);
}

TEST(CheckStream, ChecksTheSolutionsOfATable) {
  const std::string wrong = replaced(kSolution, kSolution.substr(72), "123456789");
  const std::string table =
      "quizzes,solutions\n" + kPuzzle + "," + kSolution + "\n" + kPuzzle + "," + wrong + "\n";
  EXPECT_THAT(lines_of(run(checking, table).out),
              ElementsAre("ok", StartsWith("fault\tin the stated")));
}

TEST(Streams, ResultsMayBeATable) {
  EXPECT_EQ(run(counting, kTwoWays + " two\n12\n", {.format = "csv"}).out,
            "index,name,status,count\n0,two,exact,2\n1,,invalid,\n");
  EXPECT_EQ(run(solving, kNone, {.format = "csv"}).out,
            "puzzle,solution,name,status\n" + kNone + ",,,none\n");
}

TEST(CheckStream, JsonFaultsHaveARuleCellsAndText) {
  EXPECT_EQ(run(checking, "1..1............", {.format = "json"}).out,
            R"({"index":0,"status":"fault","faults":[{"rule":"digits_differ_in_row",)"
            R"("cells":[[0,0],[0,3]],"text":"r1c1 and r1c4 hold 1 in the same row"}]})"
            "\n");
}

TEST(Streams, OutputDependsOnNeitherThreadsNorInstructionSet) {
  RandomPuzzles random(5);
  std::string input;
  for (int at = 0; at < 3000; ++at) {
    const Variant variant = at % 20 == 0 ? random.variant(4 + random.below(6)) : Variant();
    input += at % 500 == 499 ? "12345\n" : converted(json_of(random.puzzle(variant, 30)));
  }
  const Transcript expected = run(solving, input, {.format = "json", .resources = {.threads = 1}});
  ASSERT_EQ(lines_of(expected.out).size(), 3000);
  on_every_simd([&] {
    const Transcript result = run(solving, input, {.format = "json", .resources = {.threads = 4}});
    EXPECT_TRUE(result.out == expected.out);
    EXPECT_EQ(result.errors, expected.errors);
  });
}

}  // namespace
}  // namespace gridsmith::testing

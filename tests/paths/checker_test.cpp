#include "paths/checker.hpp"

#include <gmock/gmock.h>

#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

std::string faults(const std::string& puzzle, const Paths& solution) {
  std::string text;
  for (const Fault& fault :
       paths::faults_in_solution(path_document_from(puzzle).puzzle, solution)) {
    text += fault.rule + ": " + fault.text + '\n';
  }
  return text;
}

auto blames(const std::string& rule, const std::string& cell) {
  return ::testing::ContainsRegex(rule + ": [^\n]*" + cell);
}

TEST(PathChecker, NamesTheSharedRuleAndTheCell) {
  const std::string board = "numberlink\n1 . 1\n2 . 2\n. . .\n. . .\n";
  const Path top = {{0, 0}, {0, 1}, {0, 2}};
  const Path middle = {{1, 0}, {1, 1}, {1, 2}};
  EXPECT_EQ(faults(board, {top, middle}), "");
  EXPECT_THAT(faults(board, {top}), HasSubstr("r2c1"));
  EXPECT_THAT(faults(board, {top, {{1, 0}, {1, 2}}}), blames("steps_go_to_neighbours", "r2c3"));
  EXPECT_THAT(faults(board, {top, {{1, 0}, {1, 1}}}), blames("paths_end_at_clues", "r2c2"));
  EXPECT_THAT(faults(board, {{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 2}}}),
              blames("paths_avoid_other_clues", "r2c1"));
  EXPECT_THAT(faults(board, {{{0, 0}, {0, 1}, {1, 1}, {0, 1}, {0, 2}}, middle}), HasSubstr("r2c2"));
  EXPECT_THAT(faults(board, {top, middle, {{2, 0}, {2, 1}, {3, 1}, {3, 0}, {2, 0}}}),
              blames("no_loops", "r3c1"));
  EXPECT_THAT(faults(board, {{{0, 0}, {1, 0}}, {{0, 2}, {1, 2}}}), blames("labels_match", "r1c1"));
}

TEST(PathChecker, AppliesTheSwitchesOfANumberlink) {
  const Paths around = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  EXPECT_EQ(faults("numberlink fill\n1 1\n. .\n", around), "");
  EXPECT_THAT(faults("numberlink fill\n1 1\n. .\n", {{{0, 0}, {0, 1}}}), HasSubstr("r2c1"));
  EXPECT_THAT(faults("numberlink no-self-touch\n1 1\n. .\n", around),
              blames("path_does_not_touch_itself", "r1c2"));
}

TEST(PathChecker, CountsRegionsAndTurns) {
  const Paths around = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  const std::string regions = "wataridori\nregions\na a\nb b\ncircles\n";
  EXPECT_EQ(faults(regions + "1 o\n. .\n", {{{0, 0}, {0, 1}}}), "");
  EXPECT_THAT(faults(regions + "o 2\n. .\n", {{{0, 0}, {0, 1}}}),
              blames("number_counts_regions", "r1c2"));
  EXPECT_THAT(faults(regions + "o o\n. .\n", around), blames("each_region_entered_once", "r1c2"));
  EXPECT_EQ(faults("mintonette\n2 o\n. .\n", around), "");
  EXPECT_THAT(faults("mintonette\n2 1\n. .\n", around),
              AllOf(blames("number_counts_turns", "r1c2"), HasSubstr("2 turns")));
}

}  // namespace
}  // namespace gridsmith::testing

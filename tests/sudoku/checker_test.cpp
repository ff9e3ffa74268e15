#include "sudoku/checker.hpp"

#include <gmock/gmock.h>

#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::vector<std::string> broken_rules(const Sudoku& puzzle, std::string_view solution) {
  std::vector<std::string> rules;
  for (const Fault& fault :
       sudoku::faults_in_solution(puzzle, document_from(solution).sudoku.givens)) {
    if (rules.empty() || rules.back() != fault.rule) rules.push_back(fault.rule);
  }
  return rules;
}

constexpr std::string_view kGrid = "1234341221434321";

TEST(Checker, AcceptsASolution) {
  EXPECT_THAT(broken_rules(Sudoku(4), kGrid), IsEmpty());
}

TEST(Checker, NamesEachRuleThatAGridBreaks) {
  Sudoku latin(4);
  latin.regions.reset();
  EXPECT_THAT(broken_rules(latin, "3234141221434321"), ElementsAre("digits_differ_in_row"));
  EXPECT_THAT(broken_rules(latin, "2134341221434321"), ElementsAre("digits_differ_in_column"));
  EXPECT_THAT(broken_rules(latin, "1234234134124123"), IsEmpty());
  EXPECT_THAT(broken_rules(Sudoku(4), "1234234134124123"), ElementsAre("digits_differ_in_region"));
  EXPECT_THAT(broken_rules(Sudoku(4), ".234341221434321"), ElementsAre("every_cell_has_a_digit"));

  Sudoku puzzle(4);
  puzzle.diagonals = true;
  EXPECT_THAT(broken_rules(puzzle, kGrid), ElementsAre("digits_differ_in_diagonal"));
  puzzle = Sudoku(4);
  puzzle.givens[0] = 2;
  EXPECT_THAT(broken_rules(puzzle, kGrid), ElementsAre("givens_stay"));
  puzzle = Sudoku(4);
  puzzle.cages = {{{{0, 0}, {1, 2}}, 2}};
  EXPECT_THAT(broken_rules(puzzle, kGrid), ElementsAre("digits_differ_in_cage"));
  puzzle.cages = {{{{0, 0}, {0, 1}}, 4}};
  EXPECT_THAT(broken_rules(puzzle, kGrid), ElementsAre("cage_adds_up"));
}

TEST(Checker, SaysHowFarACageCanReach) {
  Sudoku puzzle(9);
  puzzle.cages = {{{{3, 1}, {3, 2}}, 19}};
  EXPECT_EQ(sudoku::faults_in_givens(puzzle).at(0).text,
            "cage at r4c2 has 2 cells and sum 19; the most is 17");
  puzzle.cages[0].sum = 5;
  puzzle.givens[Cell{3, 1}] = 7;
  EXPECT_EQ(sudoku::faults_in_givens(puzzle).at(0).text,
            "cage at r4c2 has 2 cells and sum 5; with the digits in it the least is 8");
}

TEST(Checker, ACageLargerThanAHouseIsAFault) {
  Sudoku puzzle(2);
  puzzle.cages = {{{{0, 0}, {0, 1}, {1, 0}}, 4}};
  EXPECT_EQ(sudoku::faults_in_givens(puzzle).at(0).rule, "cage_fits");
}

}  // namespace
}  // namespace gridsmith::testing

#include "gridsmith/bulk.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "gridsmith/io.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

TEST(Bulk, ManyPuzzlesGetTheAnswersOfSingleCalls) {
  RandomPuzzles random(5);
  std::vector<Sudoku> puzzles;
  std::vector<Digit> digits;
  for (int round = 0; round < (is_full_run() ? 20'000 : 1500); ++round) {
    puzzles.push_back(random.puzzle({}, 25 + random.below(60)));
    std::ranges::copy(puzzles.back().givens.values(), std::back_inserter(digits));
  }
  std::vector<Status> statuses(puzzles.size());
  std::vector<Digit> solutions(digits.size());
  for (const bool first : {false, true}) {
    solve_many(digits, statuses, solutions, first);
    for (std::size_t at = 0; at < puzzles.size(); ++at) {
      const SolveResult alone = solve(puzzles[at], {first});
      ASSERT_EQ(statuses[at], alone.status) << json_of(puzzles[at]);
      const Grid expected = alone.solutions.empty() ? Grid(9) : alone.solutions[0];
      ASSERT_TRUE(std::ranges::equal(expected.values(), std::span(solutions).subspan(81 * at, 81)));
    }
  }
  std::vector<std::uint64_t> counts(puzzles.size());
  count_many(digits, statuses, counts, 50);
  for (std::size_t at = 0; at < puzzles.size(); at += 10)
    EXPECT_EQ(std::to_string(counts[at]), count(puzzles[at], {50}, {.threads = 1}).count);
}

TEST(Bulk, ABadPuzzleIsNamedByItsPlace) {
  const std::vector<std::string_view> lines = {kPuzzle, "12"};
  std::vector<Status> statuses(2);
  std::vector<Digit> solutions(162);
  EXPECT_THAT([&] { solve_many(lines, statuses, solutions); },
              ::testing::ThrowsMessage<InvalidPuzzle>(::testing::HasSubstr("index 1")));
  EXPECT_THROW(solve_many(std::span(lines).first(1), statuses, solutions), Error);
}

TEST(Io, APuzzleIsReadAndWrittenInOneCall) {
  EXPECT_EQ(read_puzzle(write_puzzle(read_puzzle(kPuzzle), "opensudoku")), read_puzzle(kPuzzle));
  EXPECT_THROW(read_puzzle(kPuzzle + '\n' + kPuzzle), InvalidPuzzle);
  EXPECT_THAT([] { read_puzzles(kPuzzle + "\n\n{}"); },
              ::testing::Throws<InvalidPuzzle>(::testing::Property(&InvalidPuzzle::line, 2)));
}

}  // namespace
}  // namespace gridsmith::testing

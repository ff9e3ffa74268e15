// The seeded tester: random puzzles of every genre and rule switch. docs/architecture.md says how
// to run it for longer.
#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

#include <cstdlib>
#include <set>

#include "gridsmith/system.hpp"
#include "support/agreement.hpp"
#include "support/path_puzzles.hpp"
#include "support/puzzles.hpp"
#include "tester/shrink.hpp"

namespace gridsmith::testing {
namespace {

int setting(const char* name, int usual) {
  const char* const text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
  return text != nullptr ? std::stoi(text) : usual;
}

int scaled(int cases) {
  return cases * setting("GRIDSMITH_TIMES", is_full_run() ? 10 : 1);
}

/// Runs a check, and reports only the plainest puzzle that fails it.
template <typename Puzzle, typename Check>
void hold(const Puzzle& puzzle, Check check) {
  const auto fails = [&](const Puzzle& one) {
    ::testing::TestPartResultArray failures;
    const ::testing::ScopedFakeTestPartResultReporter quiet(&failures);
    check(one);
    return failures.size() > 0;
  };
  if (!fails(puzzle)) return;
  const Puzzle plainest = shrunk(puzzle, fails);
  ADD_FAILURE() << "on " << chosen_simd() << ", this fails: " << json_of(plainest);
  check(plainest);
}

/// Dense enough for the naive solver.
int percent_given(RandomPuzzles& random, const Variant& variant) {
  if (variant.size <= 5) return random.below(50);
  if (variant.size > 12) return 56 + random.below(25);
  const int least = variant.size > 9 ? 48 : (variant.size - 5) * 8;
  return least - (variant.killer ? 8 : 0) + random.below(25);
}

class SudokuTester : public ::testing::TestWithParam<int> {};

TEST_P(SudokuTester, EnginesAgreeWithTheNaiveSolver) {
  const int size = GetParam();
  const std::vector<std::string> simds = available_simd();
  RandomPuzzles random((100 * setting("GRIDSMITH_SEED", 0)) + size);
  std::set<Status> seen;
  const int cases = scaled(size <= 9 ? std::min(2000 / size, 400) : 30);
  for (int round = 0; round < cases && !HasFailure(); ++round) {
    force_simd(simds[round % simds.size()]);
    const Variant variant = random.variant(size);
    const std::size_t most = round % 16 == 0 ? 150 : 8;
    hold(random.puzzle(variant, percent_given(random, variant)),
         [&](const Sudoku& puzzle) { seen.insert(expect_engines_agree(puzzle, most)); });
  }
  force_simd(simds.front());
  EXPECT_EQ(seen.size(), size == 1 ? 2 : 3) << "the puzzles should have no, one and many solutions";
}

INSTANTIATE_TEST_SUITE_P(, SudokuTester,
                         ::testing::Values(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 18),
                         ::testing::PrintToStringParamName());

struct Rules {
  std::string name;
  Genre genre;
  bool fill;
  bool self_touch;
};

std::ostream& operator<<(std::ostream& out, const Rules& rules) {
  return out << rules.name;
}

class PathTester : public ::testing::TestWithParam<Rules> {};

TEST_P(PathTester, EnginesAgreeWithTheNaiveSolver) {
  RandomBoards random(setting("GRIDSMITH_SEED", 0));
  std::set<Status> seen;
  for (int round = scaled(1500); round > 0 && !HasFailure(); --round) {
    const int rows = 1 + random.below(6);
    const int columns = 1 + random.below(std::min(7, (round % 8 == 0 ? 25 : 20) / rows));
    PathPuzzle board = random.board(GetParam().genre, rows, columns, 1 + random.below(6));
    board.fill = GetParam().fill;
    board.self_touch = GetParam().self_touch;
    hold(board, [&](const PathPuzzle& puzzle) { seen.insert(expect_engines_agree(puzzle)); });
  }
  EXPECT_THAT(seen, ::testing::IsSupersetOf({Status::kNone, Status::kUnique}));
}

INSTANTIATE_TEST_SUITE_P(
    , PathTester,
    ::testing::Values(Rules{"numberlink", Genre::kNumberlink, false, true},
                      Rules{"numberlink_fill", Genre::kNumberlink, true, true},
                      Rules{"numberlink_no_touch", Genre::kNumberlink, false, false},
                      Rules{"numberlink_fill_no_touch", Genre::kNumberlink, true, false},
                      Rules{"wataridori", Genre::kWataridori, false, true},
                      Rules{"wataridori_fill", Genre::kWataridori, true, true},
                      Rules{"mintonette", Genre::kMintonette, true, true}),
    ::testing::PrintToStringParamName());

TEST(Shrinking, LeavesOnlyWhatTheFailureNeeds) {
  Sudoku clashing = document_from(kPuzzle).sudoku;
  clashing.givens[0] = 5;
  const Sudoku sudoku =
      shrunk(clashing, [](const Sudoku& one) { return one.givens[0] == 5 && one.givens[3] == 5; });
  EXPECT_EQ(std::ranges::count(sudoku.givens.values(), 0), 79);
  EXPECT_FALSE(sudoku.regions);

  const PathPuzzle board =
      path_document_from(R"({"genre":"numberlink","clues":[[1,1,0],[2,0,2]]})").puzzle;
  const PathPuzzle path = shrunk(board, [](const PathPuzzle& one) { return one.clues[0] == 1; });
  EXPECT_THAT(path.clues.values(), ::testing::ElementsAre(1, 1));
}

}  // namespace
}  // namespace gridsmith::testing

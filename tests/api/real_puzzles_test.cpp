// Runs the real puzzles, if they are there: a sample, or with `scripts/test --full` all of them.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "core/text.hpp"
#include "paths/checker.hpp"
#include "support/puzzles.hpp"
#include "support/real_puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

namespace fs = std::filesystem;

struct RealSet {
  std::string file;
  /// Empty if each document's `meta.expect` says.
  std::string status;
  std::size_t sample;
};

std::ostream& operator<<(std::ostream& out, const RealSet& set) {
  return out << set.file;
}

void expect_right(const std::string& input, std::string_view result, const std::string& expected) {
  SCOPED_TRACE(input);
  const Document document = document_from(input);
  const std::vector<std::string_view> fields = words_of(result, "\t");
  const std::string status(fields.at(1));
  if (expected.empty()) {
    ASSERT_NE(document.meta.find("\"expect\":\"" + status + '"'), std::string::npos) << status;
  } else {
    ASSERT_EQ(status, expected);
  }
  if (status == "none") return;
  const std::string size = std::to_string(document.sudoku.size());
  const Grid solution =
      document_from(size == "9"
                        ? std::string(fields[0])
                        : "{\"size\":" + size + ",\"givens\":" + std::string(fields[0]) + '}')
          .sudoku.givens;
  ASSERT_TRUE(solves(solution, document.sudoku));
  ASSERT_TRUE(status != "unique" || !document.solution || document.solution == solution);
}

bool is_decided_rightly(const PathDocument& document) {
  SCOPED_TRACE(document.name);
  const PathSolveResult result = solve(document.puzzle, {}, {.time_limit = 0.5});
  for (const Paths& solution : result.solutions)
    EXPECT_TRUE(paths::faults_in_solution(document.puzzle, solution).empty());
  if (result.status == Status::kUnknown) return false;
  const auto records = [&](const std::string& key, std::string_view value) {
    const std::string start = '"' + key + "\":\"";
    return document.meta.find(start) == std::string::npos ||
           document.meta.find(start + std::string(value) + '"') != std::string::npos;
  };
  EXPECT_TRUE(records("expect", name_of(result.status))) << name_of(result.status);
  const CountResult total = count(document.puzzle, {}, {.time_limit = 0.5});
  EXPECT_TRUE(total.interrupted || records("count", total.count)) << total.count;
  return true;
}

class RealPuzzles : public ::testing::TestWithParam<RealSet> {
 protected:
  void SetUp() override {
    if (!fs::exists(data_folder())) GTEST_SKIP() << "no real puzzles in " << data_folder();
  }
};

TEST_P(RealPuzzles, GetTheRightStatusAndASolutionThatTheCheckerAccepts) {
  const std::vector<std::string> all = lines_in(GetParam().file);
  ASSERT_FALSE(all.empty());
  const std::size_t step = is_full_run() ? 1 : 1 + (all.size() / GetParam().sample);
  std::string input;
  for (std::size_t at = 0; at < all.size(); at += step) input += all[at] + '\n';

  const std::string out = run(solving, input).out;
  const std::vector<std::string_view> results = lines_of(out);
  ASSERT_EQ(results.size(), (all.size() + step - 1) / step);
  for (std::size_t at = 0; at < results.size() && !HasFailure(); ++at) {
    expect_right(all[at * step], results[at], GetParam().status);
  }
}

INSTANTIATE_TEST_SUITE_P(, RealPuzzles,
                         ::testing::Values(RealSet{"classic/easy.txt", "unique", 2000},
                                           RealSet{"classic/17clue.txt", "unique", 2000},
                                           RealSet{"classic/controlled_bias.txt", "unique", 2000},
                                           RealSet{"classic/top1465.txt", "unique", 500},
                                           RealSet{"classic/se_rated.txt", "unique", 500},
                                           RealSet{"classic/hardest_11plus.txt", "unique", 500},
                                           RealSet{"classic/hardest_1106.txt", "unique", 100},
                                           RealSet{"classic/strangely_familiar_17s.txt", "unique",
                                                   30},
                                           RealSet{"classic/known_minima.txt", "unique", 30},
                                           RealSet{"classic/serg_multi.txt", "multiple", 1000},
                                           RealSet{"classic/16x16.txt", "multiple", 70},
                                           RealSet{"classic/25x25.txt", "multiple", 5},
                                           RealSet{"variants/killer.jsonl", "", 200},
                                           RealSet{"variants/killer_hard.jsonl", "", 8},
                                           RealSet{"variants/jigsaw.jsonl", "", 200},
                                           RealSet{"variants/jigsaw_layouts.jsonl", "", 100}),
                         [](const auto& set) { return fs::path(set.param.file).stem().string(); });

TEST_F(RealPuzzles, Wecoc1bHasSixSolutions) {
  std::string input;
  for (const std::string& line : lines_in("variants/killer_hard.jsonl")) {
    if (line.find("\"wecoc-1b\"") != std::string::npos) input += line;
  }
  EXPECT_EQ(run(counting, input).out, "6\n");
}

/// Some would take hours, so `unknown` passes, though not for most.
TEST_F(RealPuzzles, PathPuzzlesGetNoWrongStatusAndSolutionsThatTheCheckerAccepts) {
  for (const std::string set :
       {"wataridori", "mintonette", "numberlink_flow", "numberlink_janko"}) {
    const std::vector<std::string> all = lines_in("paths/" + set + ".jsonl");
    const std::size_t step = is_full_run() ? 1 : 1 + (all.size() / 30);
    std::size_t decided = 0;
    for (std::size_t at = 0; at < all.size(); at += step)
      decided += is_decided_rightly(path_document_from(all[at])) ? 1 : 0;
    EXPECT_GT(2 * decided * step, all.size()) << set;
  }
}

TEST(RealCovers, HaveTheirKnownCounts) {
  if (!fs::exists(data_folder())) GTEST_SKIP() << "no real puzzles at " << data_folder();
  std::vector<std::pair<std::string, std::string>> problems = {
      {"cover/queens_8", "92"},
      {"cover/queens_13", "73712"},
      {"cover/langford_8", "300"},
      {"samples/knuth_colours", "1"},
      {"samples/knuth_multiplicities", "1"},
      {"samples/knuth_secondary", "1"}};
  if (is_full_run()) {
    problems.insert(problems.end(), {{"cover/queens_14", "365596"},
                                     {"cover/langford_12", "216288"},
                                     {"cover/pentomino_6x10", "9356"},
                                     {"cover/pentomino_6x10_sym", "2339"}});
  }
  for (const auto& [file, count] : problems) {
    std::string text;
    for (const std::string& line : lines_in(file + ".dlx")) text += line + '\n';
    EXPECT_EQ(run([](const Stream& stream) { return count_covers(stream); }, text).out,
              count + '\n')
        << file;
  }
}

}  // namespace
}  // namespace gridsmith::testing

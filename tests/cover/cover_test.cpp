#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <random>
#include <set>
#include <vector>

#include "cover/bit_search.hpp"
#include "gridsmith/error.hpp"
#include "support/puzzles.hpp"

namespace gridsmith::testing {
namespace {

using cover::BitSearch;
using cover::DancingLinks;
using Entries = std::vector<CoverProblem::Entry>;
using Solutions = std::vector<std::vector<int>>;

std::vector<int> sorted(const Cover& cover) {
  std::vector<int> options(cover.begin(), cover.end());
  std::ranges::sort(options);
  return options;
}

bool is_solution(const CoverProblem& problem, const std::vector<int>& options) {
  std::vector<std::vector<int>> colours(problem.items().size());
  for (const int option : options) {
    for (const auto [item, colour] : problem.option(option)) colours[item].push_back(colour);
  }
  for (std::size_t item = 0; item < colours.size(); ++item) {
    const std::vector<int>& used = colours[item];
    const bool agree =
        !used.empty() && used[0] != 0 && std::ranges::count(used, used[0]) == std::ssize(used);
    const auto times = agree ? 1 : std::ssize(used);
    if (times < problem.items()[item].least || times > problem.items()[item].most) return false;
  }
  return true;
}

/// Tries every set of options.
Solutions naive_covers(const CoverProblem& problem) {
  Solutions solutions;
  for (unsigned set = 0; set < 1U << problem.option_count(); ++set) {
    std::vector<int> options;
    for (int option = 0; option < problem.option_count(); ++option) {
      if (((set >> option) & 1) != 0) options.push_back(option);
    }
    if (is_solution(problem, options)) solutions.push_back(options);
  }
  std::ranges::sort(solutions);
  return solutions;
}

CoverProblem random_problem(std::mt19937& random, int primaries, int options, bool has_bounds) {
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  CoverProblem problem;
  for (int item = 0; item < primaries; ++item) {
    const int least = has_bounds ? below(3) : 1;
    problem.add_primary(least, std::max(1, least + (has_bounds ? below(3) : 0)));
  }
  for (int item = 0; item < 3; ++item) problem.add_secondary(has_bounds ? 1 + below(2) : 1);
  for (int option = 0; option < options; ++option) {
    std::map<int, int> colours = {{below(primaries), 0}};
    for (int more = below(3); more > 0; --more) {
      const int item = below(primaries + 3);
      colours[item] = item >= primaries && problem.items()[item].most == 1 ? below(3) : 0;
    }
    Entries entries;
    for (const auto& [item, colour] : colours) entries.push_back({item, colour});
    problem.add_option(entries);
  }
  return problem;
}

/// In the order that they are found.
template <typename Engine>
Solutions found_by(Engine engine, std::uint64_t most = kUnlimited) {
  Solutions solutions;
  cover::Findings findings{.limit = most};
  findings.visit = [&](const Cover& cover) {
    solutions.push_back(sorted(cover));
    return true;
  };
  while (engine.run(7, {}, findings) == Halt::kPaused) {
  }
  return solutions;
}

/// Pauses and splits at every chance.
template <typename Engine>
std::uint64_t count_in_parts(Engine engine) {
  cover::Findings findings{.limit = kUnlimited};
  std::vector<Engine> parts;
  parts.push_back(std::move(engine));
  while (!parts.empty()) {
    if (parts.back().run(3, {}, findings) == Halt::kPaused) {
      parts.push_back(parts.back().split());
    } else {
      parts.pop_back();
    }
  }
  return findings.count;
}

CoverProblem queens(int size) {
  CoverProblem problem;
  for (int line = 0; line < 2 * size; ++line) problem.add_primary();
  for (int diagonal = 0; diagonal < 4 * size; ++diagonal) problem.add_secondary();
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      problem.add_option(Entries{
          {row}, {size + column}, {(2 * size) + row + column}, {(5 * size) + row - column}});
    }
  }
  return problem;
}

CoverProblem dominoes(int rows, int columns) {
  CoverProblem problem;
  for (int cell = 0; cell < rows * columns; ++cell) problem.add_primary();
  for (int cell = 0; cell < rows * columns; ++cell) {
    if ((cell + 1) % columns != 0) problem.add_option(Entries{{cell}, {cell + 1}});
    if ((cell / columns) + 1 < rows) problem.add_option(Entries{{cell}, {cell + columns}});
  }
  return problem;
}

const CoverFilter kNoFilter;

TEST(Cover, DancingLinksFindsWhatTryingEverySetFinds) {
  std::mt19937 random(1);
  std::size_t total = 0;
  for (int round = 0; round < (is_full_run() ? 3000 : 300); ++round) {
    const CoverProblem problem =
        random_problem(random, 1 + (round % 5), round % 11, round % 2 == 0);
    const Solutions expected = naive_covers(problem);
    ASSERT_THAT(found_by(DancingLinks(problem, kNoFilter)),
                ::testing::UnorderedElementsAreArray(expected))
        << round;
    ASSERT_EQ(count_in_parts(DancingLinks(problem, kNoFilter)), expected.size()) << round;
    total += expected.size();
  }
  EXPECT_GT(total, 500);
}

TEST(Cover, BitSetsGiveTheSameSolutionsInTheSameOrder) {
  on_every_simd([] {
    std::mt19937 random(2);
    for (const auto& [primaries, options] : {std::pair(1, 0),
                                             {3, 9},
                                             {8, 30},
                                             {9, 64},
                                             {20, 65},
                                             {30, 200},
                                             {40, 500},
                                             {64, 513},
                                             {65, 600},
                                             {130, 4200}}) {
      for (int round = 0; round < 4; ++round) {
        const CoverProblem problem = random_problem(random, primaries, options, false);
        const Solutions expected = found_by(DancingLinks(problem, kNoFilter), 300);
        ASSERT_EQ(found_by(BitSearch(problem, kNoFilter), 300), expected) << primaries;
        if (expected.size() == 300) continue;
        ASSERT_EQ(count_in_parts(BitSearch(problem, kNoFilter)), expected.size()) << primaries;
      }
    }
  });
}

TEST(Cover, NoItemsHaveOneSolution) {
  EXPECT_EQ(count_covers(CoverProblem()).count, "1");
}

TEST(Cover, ThreadsAndLimitsDoNotChangeACount) {
  const CoverProblem problem = queens(11);
  for (const int threads : {1, 2}) {
    EXPECT_EQ(count_covers(problem, {}, {}, {.threads = threads}).count, "2680");
    const CountResult cut = count_covers(problem, {.limit = 2000}, {}, {.threads = threads});
    EXPECT_EQ(cut.count, "2000");
    EXPECT_EQ(cut.status, Status::kAtLeast);
  }
}

TEST(Cover, RememberedSubtreesGiveTheCountsOfA004003AndNeverWrap) {
  for (const int threads : {1, 2}) {
    EXPECT_EQ(count_covers(dominoes(8, 8), {}, {}, {.threads = threads}).count, "12988816");
    EXPECT_EQ(count_covers(dominoes(8, 8), {5'000'001}, {}, {.threads = threads}).count, "5000001");
    EXPECT_EQ(count_covers(dominoes(10, 10), {}, {}, {.threads = threads}).count, "258584046368");
  }
  const CountResult vast = count_covers(dominoes(100, 2), {}, {}, {.threads = 2});
  EXPECT_EQ(vast.status, Status::kAtLeast);
  EXPECT_EQ(vast.count, std::to_string(kUnlimited));
}

TEST(Cover, TheFilterPrunesInBothEngines) {
  const CoverProblem problem = queens(8);
  const CoverFilter avoids_corner = [](const Cover& chosen) { return chosen.back() != 0; };
  EXPECT_EQ(found_by(DancingLinks(problem, avoids_corner)).size(), 88);
  EXPECT_EQ(count_in_parts(BitSearch(problem, avoids_corner)), 88);
  std::size_t drawn = 0;
  for_each_random_cover(
      problem, "seed", [&](const Cover& /*cover*/) { return ++drawn > 0; }, avoids_corner);
  EXPECT_EQ(drawn, 88);
}

TEST(Cover, RandomSolutionsFollowTheSeedAndNeverRepeat) {
  const CoverProblem problem = queens(8);
  const auto draw = [&](std::string_view seed) {
    Solutions solutions;
    for_each_random_cover(problem, seed, [&](const Cover& cover) {
      return is_solution(problem, solutions.emplace_back(sorted(cover)));
    });
    return solutions;
  };
  const Solutions solutions = draw("a");
  EXPECT_EQ(solutions.size(), 92);
  EXPECT_EQ(std::set(solutions.begin(), solutions.end()).size(), 92);
  EXPECT_EQ(solutions, draw("a"));
  EXPECT_NE(solutions, draw("b"));
}

TEST(Cover, ACountThatRunsOutOfTimeSaysSo) {
  const CountResult result = count_covers(queens(24), {}, {}, {.time_limit = 0.02});
  EXPECT_TRUE(result.interrupted);
  EXPECT_NE(result.status, Status::kExact);
}

TEST(Cover, WhatMakesNoSenseIsRefused) {
  CoverProblem problem;
  const int primary = problem.add_primary();
  const int secondary = problem.add_secondary();
  EXPECT_THROW(problem.add_primary(3, 2), Error);
  EXPECT_THROW(problem.add_secondary(0), Error);
  for (const Entries& option : std::vector<Entries>{
           {}, {{secondary}}, {{primary}, {primary}}, {{primary, 1}}, {{primary}, {7}}}) {
    EXPECT_THROW(problem.add_option(option), Error);
  }
  EXPECT_EQ(problem.add_option(Entries{{primary}, {secondary, 2}}), 0);
}

}  // namespace
}  // namespace gridsmith::testing

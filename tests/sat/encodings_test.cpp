#include "sat/encodings.hpp"

#include "sat/solver.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <vector>

namespace gridsmith::sat {
namespace {

/// Counts the assignments of `literals` that extend to a model.
int count_models(Solver& solver, const std::vector<Literal>& literals) {
  int models = 0;
  for (; solver.solve({}, 1'000'000) == Verdict::kSatisfiable; ++models) {
    std::vector<Literal> differs = literals;
    for (Literal& literal : differs) literal = solver.is_true(literal) ? -literal : literal;
    solver.add_clause(differs);
  }
  return models;
}

std::vector<Literal> variables(Solver& solver, int count) {
  std::vector<Literal> literals(count);
  for (Literal& literal : literals) literal = solver.new_variable();
  return literals;
}

TEST(SatEncodings, AtMostOneAllowsEachLiteralAloneOrNone) {
  for (const int count : {2, 16, 17, 40, 64}) {
    Solver solver;
    const std::vector<Literal> literals = variables(solver, count);
    at_most_one(solver, literals);
    EXPECT_EQ(count_models(solver, literals), count + 1);
  }
}

TEST(SatEncodings, SubsetSumAllowsExactlyTheSubsetsThatAddUp) {
  const std::vector<int> weights = {1, 2, 4, 5, 7, 8, 9};
  for (int count = 1; count <= 8; ++count) {
    for (int total = 0; total <= 37; ++total) {
      Solver solver;
      const std::vector<Literal> literals = variables(solver, 7);
      std::vector<Weighted> items(7);
      for (int at = 0; at < 7; ++at) items[at] = {literals[at], weights[at]};
      subset_sum(solver, items, count, total);

      int expected = 0;
      for (unsigned subset = 0; subset < 128; ++subset) {
        int sum = 0;
        for (int at = 0; at < 7; ++at) sum += static_cast<int>((subset >> at) & 1U) * weights[at];
        expected += static_cast<int>(std::popcount(subset) == count && sum == total);
      }
      EXPECT_EQ(count_models(solver, literals), expected) << count << " making " << total;
    }
  }
}

}  // namespace
}  // namespace gridsmith::sat

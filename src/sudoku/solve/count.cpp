#include "sudoku/solve/count.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <string>
#include <utility>

#include "gridsmith/error.hpp"

namespace gridsmith::sudoku {
namespace {

constexpr std::uint64_t kLongCount = 1 << 16;

CountResult result_of(std::string count, bool reached_limit, bool finished) {
  if (reached_limit) return {Status::kAtLeast, std::move(count), false};
  if (finished) return {Status::kExact, std::move(count), false};
  const Status status = count == "0" ? Status::kUnknown : Status::kAtLeast;
  return {status, std::move(count), true};
}

}  // namespace

std::uint64_t limit_of(const CountOptions& options) {
  if (options.limit == 0) throw Error("the limit of a count must be 1 or more");
  return options.limit.value_or(kUnlimited);
}

CountResult count(const Sudoku& puzzle, std::uint64_t limit, Strategy strategy,
                  const Limits& limits) {
  strategy.interchangeable = interchangeable_digits(puzzle);
  const mpz_class family = mpz_class::factorial(count_bits(strategy.interchangeable));
  Findings families{.limit = kUnlimited};
  if (limit != kUnlimited) families.limit = mpz_class((limit + family - 1) / family).get_ui();

  const Halt halt = explore(puzzle, strategy, limits, families);
  if (halt == Halt::kSatisfied) return result_of(std::to_string(limit), true, true);
  return result_of(mpz_class(family * families.count).get_str(), false, halt == Halt::kExhausted);
}

bulk::Goal counting_goal(std::uint64_t limit) {
  return {.limit = std::min(limit, kLongCount), .keep_solutions = false};
}

std::optional<CountResult> count_of(const bulk::Answer& answer, std::uint64_t limit) {
  if (answer.count == kLongCount && limit > kLongCount) return std::nullopt;
  return result_of(std::to_string(answer.count), answer.count == limit, answer.finished);
}

}  // namespace gridsmith::sudoku

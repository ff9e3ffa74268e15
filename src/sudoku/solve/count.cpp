#include "sudoku/solve/count.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <string>
#include <utility>

#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/parallel_count.hpp"

namespace gridsmith::sudoku {
namespace {

constexpr std::uint64_t kLongCount = 1 << 16;

/// About ten milliseconds.
constexpr std::uint64_t kBulkSlice = 1 << 19;

CountResult result_of(std::string count, bool reached_limit, bool finished) {
  if (reached_limit) return {Status::kAtLeast, std::move(count), false};
  if (finished) return {Status::kExact, std::move(count), false};
  const Status status = count == "0" ? Status::kUnknown : Status::kAtLeast;
  return {status, std::move(count), true};
}

Halt count_classic(const Sudoku& puzzle, int threads, const Limits& limits, Findings& findings) {
  bulk::LongCount count(puzzle.givens.values().data());
  if (threads == 1) return count.run(kUnlimited, limits, findings);
  return ParallelCount<bulk::LongCount>(threads, kBulkSlice, limits, findings)
      .run(std::move(count));
}

CountResult total_of(Halt halt, const mpz_class& found, std::uint64_t limit) {
  if (halt == Halt::kSatisfied) return result_of(std::to_string(limit), true, true);
  return result_of(found.get_str(), false, halt == Halt::kExhausted);
}

}  // namespace

std::uint64_t limit_of(const CountOptions& options) {
  if (options.limit == 0) throw Error("the limit of a count must be 1 or more");
  return options.limit ? std::min(*options.limit, kUnlimited - 1) : kUnlimited;
}

CountResult count(const Sudoku& puzzle, std::uint64_t limit, int threads, const Limits& limits) {
  // The bulk solver is three times as fast, but three interchangeable digits save a factor of six.
  if (!is_classic(puzzle) || count_bits(interchangeable_digits(puzzle)) >= 3) {
    return count_generally(puzzle, limit, {.threads = threads}, limits);
  }
  Findings findings{.limit = limit};
  const Halt halt = count_classic(puzzle, threads, limits, findings);
  return total_of(halt, findings.count, limit);
}

CountResult count_generally(const Sudoku& puzzle, std::uint64_t limit, Strategy strategy,
                            const Limits& limits) {
  strategy.interchangeable = interchangeable_digits(puzzle);
  const mpz_class family = mpz_class::factorial(count_bits(strategy.interchangeable));
  Findings families{.limit = kUnlimited};
  if (limit != kUnlimited) families.limit = mpz_class((limit + family - 1) / family).get_ui();

  const Halt halt = explore(puzzle, strategy, limits, families);
  return total_of(halt, family * families.count, limit);
}

bulk::Goal counting_goal(std::uint64_t limit) {
  return {.limit = std::min(limit, kLongCount), .keep_solutions = false};
}

std::optional<CountResult> count_of(const bulk::Answer& answer, std::uint64_t limit) {
  if (answer.count == kLongCount && limit > kLongCount) return std::nullopt;
  return result_of(std::to_string(answer.count), answer.count == limit, answer.finished);
}

}  // namespace gridsmith::sudoku

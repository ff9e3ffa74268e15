#include "sudoku/solve/count.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <string>
#include <utility>

#include "core/parallel_count.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/band_classes.hpp"
#include "sudoku/solve/general/constraints.hpp"
#include "sudoku/solve/single.hpp"

namespace gridsmith::sudoku {
namespace {

constexpr std::uint64_t kLongCount = 1 << 16;

/// About ten milliseconds.
constexpr std::uint64_t kBulkSlice = 1 << 19;

Halt count_classic(const Sudoku& puzzle, int threads, const Limits& limits, Findings& findings) {
  bulk::LongCount count(puzzle.givens.values().data());
  if (threads == 1) return count.run(kUnlimited, limits, findings);
  return ParallelCount<bulk::LongCount, Findings>(threads, kBulkSlice, limits, findings)
      .run(std::move(count));
}

CountResult total_of(Halt halt, const mpz_class& found, std::uint64_t limit) {
  return count_result(halt == Halt::kSatisfied ? std::to_string(limit) : found.get_str(), halt);
}

}  // namespace

bool has_counting_formula(const Sudoku& puzzle) {
  const int givens = count_clues(puzzle.givens);
  if (givens > kClassicSize || !is_classic(puzzle)) return false;
  const Constraints rules(puzzle);
  for (int house = 0; house < rules.house_count; ++house) {
    DigitSet digits = 0;
    for (const int cell : rules.house(house))
      digits |= puzzle.givens[cell] != 0 ? set_of(puzzle.givens[cell]) : 0;
    if (count_bits(digits) == givens) return true;
  }
  return false;
}

CountResult count(const Sudoku& puzzle, std::uint64_t limit, int threads, const Limits& limits) {
  if (has_counting_formula(puzzle)) {
    // Each way to fill the givens' cells has an equal share of all the grids.
    const mpz_class total = count_classic_grids() / mpz_class::factorial(kClassicSize) *
                            mpz_class::factorial(kClassicSize - count_clues(puzzle.givens));
    return total_of(total >= limit && limit != kUnlimited ? Halt::kSatisfied : Halt::kExhausted,
                    total, limit);
  }
  if (const auto few = is_classic(puzzle) ? count_single(puzzle.givens) : std::nullopt;
      few && *few < 2)
    return total_of(std::cmp_equal(*few, limit) ? Halt::kSatisfied : Halt::kExhausted, *few, limit);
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
  const Halt halt = answer.finished ? Halt::kExhausted : Halt::kInterrupted;
  return total_of(answer.count == limit ? Halt::kSatisfied : halt, answer.count, limit);
}

}  // namespace gridsmith::sudoku

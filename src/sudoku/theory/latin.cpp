#include "sudoku/theory/latin.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "sudoku/clues/fewest/fewest.hpp"
#include "sudoku/generate/finder.hpp"
#include "sudoku/solve/count.hpp"

namespace gridsmith::sudoku {
namespace {

/// For all the squares, and for each at least. They take some seconds in all.
constexpr std::uint64_t kTasksForABound = 300;
constexpr std::uint64_t kFewestTasks = 24;

/// With its first row in order.
Grid relabelled(Grid square) {
  std::vector<Digit> labels(square.size() + 1);
  for (int column = 0; column < square.size(); ++column)
    labels[square[column]] = static_cast<Digit>(column + 1);
  for (Digit& digit : square.values()) digit = labels[digit];
  return square;
}

/// Those with the first row and the first column in order. Each square is one of them with its rows
/// and columns shuffled.
std::vector<Grid> reduced_squares(int order) {
  Sudoku frame = latin_rules(order);
  for (int at = 0; at < order; ++at)
    frame.givens[Cell{0, at}] = frame.givens[Cell{at, 0}] = static_cast<Digit>(at + 1);
  std::vector<Grid> squares;
  Findings findings{.limit = kUnlimited};
  findings.visit = [&](const Grid& square) {
    squares.push_back(square);
    return true;
  };
  explore(frame, {}, Limits(), findings);
  std::ranges::sort(squares);
  return squares;
}

/// Any two cells of a row lie in a 2×2 square of their own, which needs a clue.
Grid table_of_xor(int order) {
  Grid square(order);
  for (int cell = 0; cell < square.area(); ++cell)
    square[cell] = static_cast<Digit>(1 + ((cell / order) ^ (cell % order)));
  return square;
}

}  // namespace

Sudoku latin_rules(int order) {
  Sudoku rules(order);
  rules.regions.reset();
  return rules;
}

mpz_class count_latin_squares(int order) {
  if (order <= kLargestExactOrder)
    return mpz_class(count(latin_rules(order), kUnlimited, 1, Limits()).count);
  // From the van der Waerden bound on permanents: n!²ⁿ / n^(n²).
  mpz_class above = mpz_class::factorial(order);
  mpz_class below = order;
  mpz_pow_ui(above.get_mpz_t(), above.get_mpz_t(), 2UL * order);
  mpz_pow_ui(below.get_mpz_t(), below.get_mpz_t(), 1UL * order * order);
  return (above + below - 1) / below;
}

Grid random_latin_square(int order, Effort& effort) {
  const auto finder = Finder::make(latin_rules(order), effort);
  if (fill_at_random(*finder, order, kUnlimited, effort.random) != Found::kYes)
    throw LimitReached();
  return finder->solution();
}

LatinMinima::LatinMinima(std::size_t squares)
    : task_budget_(std::max(kTasksForABound / squares, kFewestTasks)) {}

LatinMinima::Minimum LatinMinima::of(const Grid& square, const Limits& limits) {
  const Grid key = relabelled(square);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  const fewest::Progress progress = fewest::search(
      Target(latin_rules(key.size()), key),
      {.task_budget = key.size() <= kLargestExactOrder ? kUnlimited : task_budget_}, limits);
  if (!progress.is_finished) limits.throw_if_reached();
  return known_[key] = {progress.lower_bound, progress.is_finished};
}

bool LatinMinima::needs(const Grid& square, int clues, const Limits& limits) {
  const Grid key = relabelled(square);
  Minimum& known = known_[key];
  if (clues <= known.clues) return true;
  const fewest::Progress progress =
      fewest::search(Target(latin_rules(key.size()), key), {.most_clues = clues - 1}, limits);
  if (!progress.is_finished) throw LimitReached();
  known.clues = progress.lower_bound;
  return clues <= known.clues;
}

Grid LatinMinima::demanding_square(int order, const Limits& limits) {
  if (order <= kLargestExactOrder) {
    return std::ranges::max(reduced_squares(order), {},
                            [&](const Grid& square) { return of(square, limits).clues; });
  }
  if (std::has_single_bit(static_cast<unsigned>(order))) return table_of_xor(order);
  Effort effort{Random(""), limits};
  return random_latin_square(order, effort);
}

}  // namespace gridsmith::sudoku

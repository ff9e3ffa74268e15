// There are at most binom(n⁴, m)·n²ᵐ ways to give m clues, and each determines one grid at most.
// Fewer clues add nothing, as a puzzle can be padded to m.
#include <fmt/format.h>

#include "gridsmith/theory.hpp"
#include "sudoku/solve/count.hpp"
#include "sudoku/theory/packing.hpp"

namespace gridsmith {
namespace {

constexpr int kLargestCountedOrder = 3;

/// To four figures, rounded up, and 1 at most.
std::string share_of(const mpz_class& part, const mpz_class& whole) {
  if (part >= whole) return "1";
  // Each size may be one too high, so this is not past the exponent that is wanted.
  const auto figures = [](const mpz_class& number) {
    return static_cast<long>(mpz_sizeinbase(number.get_mpz_t(), 10));
  };
  long exponent = std::max(figures(whole) - figures(part) - 2, 0L);
  mpz_class scaled;
  mpz_ui_pow_ui(scaled.get_mpz_t(), 10, exponent + 3);
  for (scaled *= part; scaled <= 999 * whole; scaled *= 10) ++exponent;
  const unsigned long digits = mpz_class((scaled + whole - 1) / whole).get_ui();
  return exponent == 0 ? "1" : fmt::format("{}.{:03}e-{}", digits / 1000, digits % 1000, exponent);
}

}  // namespace

CountResult count_packed_grids(int order) {
  sudoku::require_order(order);
  return {order <= sudoku::kLargestExactOrder ? Status::kExact : Status::kAtLeast,
          sudoku::count_packings(order).get_str()};
}

CountingBounds counting_bounds(int order) {
  CountingBounds bounds{.order = order, .packed_grids = count_packed_grids(order)};
  const int size = order * order;
  bounds.grids = order <= kLargestCountedOrder
                     ? sudoku::count(Sudoku(size), kUnlimited, 1, Limits())
                     : CountResult{Status::kAtLeast, bounds.packed_grids.count};
  const mpz_class grids(bounds.grids.count);
  mpz_class clue_sets = 1;
  for (int clues = 0; clues <= size * size; ++clues) {
    bounds.rows.push_back({clue_sets.get_str(), share_of(clue_sets, grids)});
    if (clue_sets < grids) bounds.some_grid_needs = clues + 1;
    clue_sets = clue_sets * ((size * size) - clues) * size / (clues + 1);
  }
  return bounds;
}

}  // namespace gridsmith

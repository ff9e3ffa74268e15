#pragma once

#include <gmpxx.h>

#include <map>

#include "core/effort.hpp"
#include "gridsmith/sudoku.hpp"

namespace gridsmith::sudoku {

/// Counts and fewest clues are always exact up to this order.
inline constexpr int kLargestExactOrder = 5;

/// An empty one.
Sudoku latin_rules(int order);

mpz_class count_latin_squares(int order);

/// Throws `LimitReached`.
Grid random_latin_square(int order, Effort& effort);

/// How many clues Latin squares need. Squares that differ only by a relabelling are searched once.
/// All calls may throw `LimitReached`.
class LatinMinima {
 public:
  struct Minimum {
    int clues = 0;
    /// Otherwise it is a lower bound.
    bool is_exact = false;
  };

  /// The more squares there are to be, the less work each gets.
  explicit LatinMinima(std::size_t squares = 1);

  Minimum of(const Grid& square, const Limits& limits);

  /// Whether each puzzle with this solution has at least so many clues.
  bool needs(const Grid& square, int clues, const Limits& limits);

  /// To order 5, one that needs the most clues of all.
  Grid demanding_square(int order, const Limits& limits);

 private:
  std::uint64_t task_budget_;
  std::map<Grid, Minimum> known_;
};

}  // namespace gridsmith::sudoku

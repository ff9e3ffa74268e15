#pragma once

#include <gmpxx.h>

#include <map>

#include "core/effort.hpp"
#include "gridsmith/sudoku.hpp"

namespace gridsmith::sudoku {

/// Counts and fewest clues are exact up to this order, and lower bounds beyond it.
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

  Minimum of(const Grid& square, const Limits& limits);

  /// Whether each puzzle with this solution has at least so many clues.
  bool needs(const Grid& square, int clues, const Limits& limits);

  /// To order 5, one that needs the most clues of all.
  Grid demanding_square(int order, const Limits& limits);

 private:
  std::map<Grid, Minimum> known_;
};

}  // namespace gridsmith::sudoku

// A grid of order n can hold n² Latin squares of order n that share no cell. Each can be refilled
// on its own, so a puzzle needs as many clues as they do together.
#pragma once

#include <gmpxx.h>

#include <span>
#include <vector>

#include "sudoku/theory/certificate.hpp"

namespace gridsmith::sudoku {

struct Packing {
  Grid grid;
  Certificate certificate;
};

/// Throws `Error` unless a grid of this order is one that we support.
void require_order(int order);

/// Takes the squares in turn, each relabelled at random, or draws them all if there are none.
/// Throws `LimitReached`.
Packing pack(int order, std::span<const Grid> squares, LatinMinima& minima, Effort& effort);

/// A lower bound beyond `kLargestExactOrder`.
mpz_class count_packings(int order);

}  // namespace gridsmith::sudoku

// The digits are cut into n sets of n, and each row of a box holds one set. In each band a Latin
// square says which row of which box takes which set. A stack then has n rows of boxes with any one
// set, and those take a Latin square of its digits.
#include "sudoku/theory/packing.hpp"

#include <algorithm>
#include <numeric>

#include "core/refuse.hpp"
#include "gridsmith/theory.hpp"

namespace gridsmith::sudoku {

void require_order(int order) {
  refuse_if(order < 2 || order > kMaxOrder,
            "the order is {}; it must be 2 to {}, as order n has n x n boxes", order, kMaxOrder);
}

Packing pack(int order, std::span<const Grid> squares, LatinMinima& minima, Effort& effort) {
  std::vector<Digit> digits(static_cast<std::size_t>(order) * order);
  std::iota(digits.begin(), digits.end(), 1);
  effort.random.shuffle(digits);
  std::vector<Grid> bands(order);
  for (Grid& band : bands) band = random_latin_square(order, effort);

  Packing packing{Grid(order * order)};
  for (int number = 0; number < order * order; ++number) {
    const int stack = number / order;
    const int set = number % order;
    const std::span own_digits = std::span(digits).subspan(set * order, order);
    effort.random.shuffle(own_digits);
    const Grid square =
        squares.empty() ? random_latin_square(order, effort) : squares[number % squares.size()];
    Certificate::Square& placed = packing.certificate.squares.emplace_back();
    for (int band = 0; band < order; ++band) {
      int row = 0;
      while (bands[band][Cell{row, stack}] != set + 1) ++row;
      for (int column = 0; column < order; ++column) {
        placed.cells.push_back({(band * order) + row, (stack * order) + column});
        packing.grid[placed.cells.back()] = own_digits[square[Cell{band, column}] - 1];
      }
    }
    placed.minimum = minima.of(square, effort.limits);
    packing.certificate.lower_bound += placed.minimum.clues;
  }
  return packing;
}

mpz_class count_packings(int order) {
  mpz_class count = mpz_class::factorial(order * order);
  for (int set = 0; set <= order; ++set) count /= mpz_class::factorial(order);
  const mpz_class squares = count_latin_squares(order);
  for (int square = 0; square < (order * order) + order; ++square) count *= squares;
  return count;
}

}  // namespace gridsmith::sudoku

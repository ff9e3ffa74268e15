#pragma once

#include <vector>

#include "gridsmith/results.hpp"
#include "sudoku/theory/latin.hpp"

namespace gridsmith::sudoku {

inline constexpr const char* kCertificateRule = "certificate_holds";

/// The proof of a lower bound on the clues of a grid: Latin squares in it that share no cell.
struct Certificate {
  struct Square {
    std::vector<Cell> cells;
    LatinMinima::Minimum minimum;
  };

  int lower_bound = 0;
  std::vector<Square> squares;
};

/// Proves it afresh for a solution of the puzzle. Its cells must lie on the grid. Throws
/// `LimitReached`.
std::vector<Fault> faults_in(const Certificate& certificate, const Sudoku& puzzle,
                             const Grid& solution, const Limits& limits);

}  // namespace gridsmith::sudoku

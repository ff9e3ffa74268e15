#pragma once

#include <gmpxx.h>

namespace gridsmith::sudoku {

/// The number of filled 9×9 grids.
mpz_class count_classic_grids();

}  // namespace gridsmith::sudoku

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gridsmith/sudoku.hpp"

namespace gridsmith::sudoku {

/// One try at a puzzle or a layout.
struct Candidate {
  /// Nothing if the try failed.
  std::optional<Sudoku> puzzle;
  std::optional<Grid> solution;
  /// Where clues were to be taken away as far as they could: whether all that stay are proved
  /// needed.
  std::optional<bool> is_minimal;
  /// Why a template failed.
  std::string complaint;
  std::uint64_t steps = 0;
  /// A time limit or cancellation ended the work.
  bool interrupted = false;
};

}  // namespace gridsmith::sudoku

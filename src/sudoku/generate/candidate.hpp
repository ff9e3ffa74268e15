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
  /// Where clues were to be taken away as far as they could: whether each orbit that stays is
  /// proved needed.
  std::optional<bool> is_minimal;
  /// Why a template failed.
  std::string complaint;
  /// Why the whole request cannot be met, if this try proved that.
  std::optional<std::string> refusal;
  std::uint64_t steps = 0;
  /// A time limit or cancellation ended the work.
  bool interrupted = false;
};

}  // namespace gridsmith::sudoku

// A Sudoku as a problem for a general solver. A file holds one, and none is read back as a puzzle.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gridsmith/document.hpp"

namespace gridsmith::formats {

struct Export {
  std::string_view name;
  /// Throws `InvalidPuzzle` if the cages are too large.
  void (*write)(const Document&, std::string&);
  /// What opens a line that the solvers skip.
  std::string_view comment;
};

std::span<const Export> exports();

/// Null if there is none of that name.
const Export* export_named(std::string_view name);

}  // namespace gridsmith::formats

#pragma once

#include <optional>
#include <string>

#include "gridsmith/sudoku.hpp"

namespace gridsmith {

/// A puzzle with all that a file may say about it. An empty string is an absent field.
struct Document {
  Sudoku sudoku;
  std::string name;
  std::string author;
  /// As stated, and not yet checked.
  std::optional<Grid> solution;
  /// One character for each digit, if the puzzle is not written in numbers.
  std::string symbols;
  /// JSON objects that pass through unread: a player's progress, and anyone's notes.
  std::string state;
  std::string meta;

  bool operator==(const Document&) const = default;
};

}  // namespace gridsmith

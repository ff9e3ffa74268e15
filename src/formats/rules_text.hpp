// A puzzle's rules in words, for whoever is to solve it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/paths.hpp"

namespace gridsmith::formats {

struct Rule {
  std::string_view title;
  std::string_view text;
  /// The genre that it introduces.
  std::optional<Genre> genre;
};

/// In the order that they are best told in.
std::vector<const Rule*> rules_of(const Sudoku& puzzle);
std::vector<const Rule*> rules_of(const PathPuzzle& puzzle);

/// A short name that calls up each of its rules, such as `Killer Jigsaw Sudoku X`.
std::string kind_of(const Sudoku& puzzle);
std::string kind_of(const PathPuzzle& puzzle);

}  // namespace gridsmith::formats

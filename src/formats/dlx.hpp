// Knuth's text for exact-cover problems: a line of items, and then a line for each option.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/cover.hpp"

namespace gridsmith::formats {

inline constexpr std::size_t kMaxDlxBytes = std::size_t{256} << 20;

struct DlxProblem {
  CoverProblem problem;
  /// By option, its line of the text that was read.
  std::vector<std::string_view> option_lines;
  /// By option, its number among those of the text, from 0.
  std::vector<int> option_numbers;
  /// The lines, from 0, of the options that were dropped for having no primary item.
  std::vector<int> dropped_lines;
};

/// Throws `InvalidPuzzle`.
DlxProblem read_dlx(std::string_view text);

/// The items that a line names.
std::vector<std::string_view> dlx_words(std::string_view line);

}  // namespace gridsmith::formats

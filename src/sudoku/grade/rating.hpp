#pragma once

#include <cstdint>
#include <memory>

#include "core/limits.hpp"

#include "sudoku/grade/desk.hpp"

namespace gridsmith::sudoku::grade {

/// All classic puzzles share one.
std::shared_ptr<const Layout> layout_of(const Sudoku& puzzle);

struct Rated {
  /// Above the most that was asked about, it is only a lower bound.
  Rating rating;
  /// The work that it took.
  std::uint64_t steps;
};

/// For a valid puzzle and its only solution. It rates the canonical form, so that all equivalent
/// puzzles get the same. Throws `LimitReached`.
Rated rate(const Sudoku& puzzle, const Grid& solution, const Limits& limits,
           Rating most = kNoBound);

inline constexpr Scale kClassicScale = {{12, 23, 30, 59, 79, kNoBound}};
inline constexpr Scale kKillerScale = {{18, 23, 28, 59, 79, kNoBound}};

/// A killer here is a puzzle with a cage sum.
const Scale& scale_of(const Sudoku& puzzle);

}  // namespace gridsmith::sudoku::grade

// Patterns that give a killer a second solution whatever its other digits are.
//
// Take two parallel lines, and the places where their cells share a cage. If some of those places
// hold the same digits in one line as in the other, the lines can swap them: every sum stays, and
// so does every house. The unique rectangle is the case of two places. Across a cage's border the
// swap would change a sum, so a killer has fewer of these than a plain Sudoku.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/sudoku.hpp"
#include "sudoku/solve/general/digit_set.hpp"

namespace gridsmith::sudoku {

class DeadlyPatterns {
 public:
  DeadlyPatterns() = default;
  explicit DeadlyPatterns(const Sudoku& layout);

  /// Two whole lines that can always swap, such as `rows 1 and 2`.
  [[nodiscard]] const std::optional<std::string>& twin_lines() const { return twin_lines_; }

  /// Whether the cells that have one candidate left form such a pattern.
  template <typename Mask>
  [[nodiscard]] bool occur_in(const Mask* candidates) const {
    std::size_t first = 0;
    for (const std::size_t end : group_ends_) {
      // Places that hold a digit which the other line lacks drop out, until none does.
      for (DigitSet shared = ~DigitSet{0}; shared != 0;) {
        DigitSet one_line = 0;
        DigitSet other_line = 0;
        for (std::size_t at = first; at < end; ++at) {
          const DigitSet a = candidates[places_[at].one];
          const DigitSet b = candidates[places_[at].other];
          const bool stays = ((a & (a - 1)) | (b & (b - 1)) | ((a | b) & ~shared)) == 0;
          one_line |= stays ? a : 0;
          other_line |= stays ? b : 0;
        }
        if (one_line == other_line && one_line != 0) return true;
        shared = one_line & other_line;
      }
      first = end;
    }
    return false;
  }

 private:
  struct Place {
    int one;
    int other;
  };

  void add_lines(const Sudoku& layout, const Square<int>& cages, bool are_rows, int one, int other);

  /// In groups that can swap among themselves.
  std::vector<Place> places_;
  std::vector<std::size_t> group_ends_;
  std::optional<std::string> twin_lines_;
};

}  // namespace gridsmith::sudoku

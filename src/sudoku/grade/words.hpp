#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "sudoku/grade/board.hpp"

namespace gridsmith::sudoku::grade {

/// Names the things on a board for people.
class Words {
 public:
  /// `symbols` may be empty.
  Words(const Layout& layout, std::string symbols)
      : layout_(&layout), symbols_(std::move(symbols)) {}

  [[nodiscard]] Cell cell_at(int cell) const {
    return {cell / layout_->size, cell % layout_->size};
  }

  [[nodiscard]] std::string cell(int cell) const;
  [[nodiscard]] std::string cells(std::vector<int> cells, std::string_view last = "and") const;
  [[nodiscard]] std::string digit(int digit) const;
  [[nodiscard]] std::string digits(DigitSet digits, std::string_view last = "and") const;
  /// `1+2+4`.
  [[nodiscard]] std::string sum(DigitSet digits) const;
  [[nodiscard]] std::string house(int house) const;
  /// Of one kind, as bits from the house `first`: `rows 2 and 5`.
  [[nodiscard]] std::string houses(int first, std::uint64_t bits) const;
  [[nodiscard]] std::string houses(HouseRun run) const {
    return houses(run.first, low_bits(run.count));
  }
  /// One of the puzzle's own with a sum, by its number.
  [[nodiscard]] std::string cage(int cage) const;

 private:
  const Layout* layout_;
  std::string symbols_;
};

}  // namespace gridsmith::sudoku::grade

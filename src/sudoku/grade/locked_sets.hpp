#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "sudoku/grade/board.hpp"

namespace gridsmith::sudoku::grade {
namespace detail {

template <typename Visit>
void extend_set(std::span<const std::uint64_t> masks, std::uint64_t rest, int more, int most_bits,
                std::uint64_t chosen, std::uint64_t covered, Visit& visit) {
  if (more == 0) {
    visit(chosen, covered);
    return;
  }
  for (; rest != 0; rest &= rest - 1) {
    const std::uint64_t wider = covered | masks[std::countr_zero(rest)];
    if (count_bits(wider) <= most_bits)
      extend_set(masks, rest & (rest - 1), more - 1, most_bits, chosen | lowest_bit(rest), wider,
                 visit);
  }
}

}  // namespace detail

/// Calls `visit(chosen, covered)` for each choice of `count` masks that cover `most_bits` or fewer
/// together with `covered`. Masks with fewer than two bits are not chosen.
template <typename Visit>
void for_each_locked_set(std::span<const std::uint64_t> masks, int count, int most_bits,
                         Visit visit, std::uint64_t covered = 0) {
  std::uint64_t usable = 0;
  for (std::size_t at = 0; at < masks.size(); ++at) {
    // Fewer than two bits wrap around, so one comparison tests both ends.
    const auto past_two = static_cast<unsigned>(count_bits(masks[at]) - 2);
    usable |= std::uint64_t{past_two <= static_cast<unsigned>(most_bits - 2) ? 1U : 0U} << at;
  }
  if (count_bits(usable) >= count)
    detail::extend_set(masks, usable, count, most_bits, 0, covered, visit);
}

/// Room for a mask for each place, digit or line.
class Masks {
 public:
  template <typename MaskOf>
  Masks(int count, MaskOf mask_of) : count_(count) {
    for (int at = 0; at < count; ++at) masks_[at] = mask_of(at);
  }

  /// The candidates by place, leaving out some places.
  static Masks of_cells(const Board& board, int house, Places left_out = 0) {
    return {board.size, [&](int place) {
              return (left_out >> place & 1) != 0
                         ? 0
                         : board.candidates(board.layout->cell_in(house, place));
            }};
  }

  [[nodiscard]] std::span<const std::uint64_t> all() const { return {masks_.data(), count_}; }

 private:
  std::array<std::uint64_t, kMaxSudokuSize> masks_;
  std::size_t count_;
};

}  // namespace gridsmith::sudoku::grade

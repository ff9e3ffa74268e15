#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "sudoku/solve/general/constraints.hpp"
#include "sudoku/solve/general/digit_set.hpp"

namespace gridsmith::sudoku {

/// The candidates of the node being worked on, and the work that their changes have caused:
/// newly fixed cells, and constraints to look at again. `kDigits` is the largest size it serves.
template <int kDigits>
class Board {
 public:
  /// How a cell's candidates are stored.
  using Mask = std::conditional_t<(kDigits <= 16), std::uint16_t, std::uint64_t>;

  Board(int area, int constraint_count)
      : words_((constraint_count + 63) / 64),
        watchers_(static_cast<std::size_t>(area) * words_),
        stale_(words_),
        fixed_(area + 1) {}

  void watch(Cells cells, int constraint) {
    for (const CellIndex cell : cells) {
      watchers_[(cell * words_) + (constraint / 64)] |= std::uint64_t{1} << (constraint % 64);
    }
  }

  /// Turns to a node, with no work pending.
  void open(Mask* node) {
    cells_ = node;
    fixed_count_ = 0;
    turn_word_ = 0;
    turn_bits_ = ~std::uint64_t{0};
    std::ranges::fill(stale_, 0);
  }

  DigitSet operator[](CellIndex cell) const { return cells_[cell]; }

  /// Keeps only `digits` in the cell. False, here and below, means that the node is dead.
  bool restrict_to(CellIndex cell, DigitSet digits) {
    const DigitSet kept = cells_[cell] & digits;
    if (kept == cells_[cell]) return true;
    cells_[cell] = static_cast<Mask>(kept);
    note_change(cell);
    return kept != 0;
  }

  /// Which cells lose a digit is hard to predict, so they are listed without branching.
  bool remove(Cells cells, DigitSet digits) {
    std::array<CellIndex, kDigits + 1> changed;
    int count = 0;
    for (const CellIndex cell : cells) {
      const DigitSet before = cells_[cell];
      cells_[cell] = static_cast<Mask>(before & ~digits);
      changed[count] = cell;
      count += (before & digits) != 0 ? 1 : 0;
    }
    return note_changes({changed.data(), static_cast<std::size_t>(count)});
  }

  /// Takes a fixed cell's digit from the cells that share a house or a cage with it.
  bool remove_from_peers(CellIndex fixed, const Constraints& constraints) {
    const Mask digit = cells_[fixed];
    cells_[fixed] = 0;
    std::array<CellIndex, (6 * kDigits) + 1> changed;
    int count = 0;
    const auto remove_from = [&](Cells cells) {
      for (const CellIndex cell : cells) {
        const Mask before = cells_[cell];
        cells_[cell] = static_cast<Mask>(before & ~digit);
        changed[count] = cell;
        count += (before & digit) != 0 ? 1 : 0;
      }
    };
    const Constraints::Groups& groups = constraints.groups[fixed];
    for (int i = 0; i < groups.house_count; ++i) remove_from(constraints.house(groups.houses[i]));
    remove_from(constraints[groups.cage]);
    cells_[fixed] = digit;
    return note_changes({changed.data(), static_cast<std::size_t>(count)});
  }

  void note_change(CellIndex cell) {
    const std::uint64_t* watchers = &watchers_[cell * words_];
    for (std::size_t word = 0; word < words_; ++word) stale_[word] |= watchers[word];
    fixed_[fixed_count_] = cell;
    fixed_count_ += at_most_one_bit(cells_[cell]) && cells_[cell] != 0 ? 1 : 0;
  }

  [[nodiscard]] bool has_fixed_cell() const { return fixed_count_ > 0; }
  CellIndex take_fixed_cell() { return fixed_[--fixed_count_]; }

  /// The next stale constraint in turn, or -1. Taking turns lets changes pile up between visits.
  int take_stale_constraint() {
    for (std::size_t tried = 0; tried <= words_; ++tried) {
      const std::uint64_t due = stale_[turn_word_] & turn_bits_;
      if (due != 0) {
        stale_[turn_word_] ^= lowest_bit(due);
        turn_bits_ = ~(due ^ (due - 1));
        return static_cast<int>(turn_word_ * 64) + std::countr_zero(due);
      }
      turn_word_ = turn_word_ + 1 == words_ ? 0 : turn_word_ + 1;
      turn_bits_ = ~std::uint64_t{0};
    }
    return -1;
  }

 private:
  bool note_changes(Cells cells) {
    bool alive = true;
    for (const CellIndex cell : cells) {
      note_change(cell);
      alive &= cells_[cell] != 0;
    }
    return alive;
  }

  Mask* cells_ = nullptr;
  std::size_t words_;
  std::vector<std::uint64_t> watchers_;
  std::vector<std::uint64_t> stale_;
  std::size_t turn_word_ = 0;
  std::uint64_t turn_bits_ = 0;
  std::vector<CellIndex> fixed_;
  int fixed_count_ = 0;
};

}  // namespace gridsmith::sudoku

// What the techniques for killers share: the ways to fill cells that have a known total.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/grade/desk.hpp"

namespace gridsmith::sudoku::grade {

/// The cells of a sum that have no digit yet, and what they must come to.
struct OpenSum {
  /// Larger ones are left alone until they shrink.
  static constexpr int kMostCells = 10;

  /// The first `added` cells less the others make the total.
  OpenSum(const Board& board, Cells all, int of_total, int added = kMaxSudokuSize);

  [[nodiscard]] bool is_workable() const { return count > 0 && count <= kMostCells; }
  [[nodiscard]] std::span<const int> open() const {
    return {cells.data(), static_cast<std::size_t>(count)};
  }
  [[nodiscard]] std::vector<int> listed() const { return {open().begin(), open().end()}; }

  std::array<int, kMaxSudokuSize> cells;
  int count = 0;
  /// The first so many are added.
  int added_count = 0;
  int total;
  /// Falls whenever one of them loses a candidate.
  int candidate_count = 0;
};

/// What all the ways to fill a sum have.
struct Fillings {
  /// By cell, the digits that it has in some.
  std::array<DigitSet, OpenSum::kMostCells> digits{};
  /// The digits that are in all.
  DigitSet required = ~DigitSet{0};
};

/// With different digits, and all of `wanted` among them. If `sets` is not null, it gets the digits
/// of each way, once. Nothing if there are too many to go through.
std::optional<Fillings> distinct_fillings(const Board& board, const OpenSum& sum,
                                          DigitSet wanted = 0,
                                          std::vector<DigitSet>* sets = nullptr);

/// Here digits differ only where cells see each other. `required` is not worked out.
std::optional<Fillings> signed_fillings(const Board& board, const OpenSum& sum);

/// Places the digit of a lone cell, and otherwise eliminates what no way has.
void note_fillings(const std::optional<Fillings>& fillings, const OpenSum& sum, Desk& desk);

/// False if nothing has changed since the last call with this key, which is from 0.
bool has_changed(const OpenSum& sum, int key, Desk& desk);

/// `r1c1 and r1c2 make 7`, or `r1c1 less r2c1 makes 3`.
std::string in_words(const OpenSum& sum, const Words& words);

}  // namespace gridsmith::sudoku::grade

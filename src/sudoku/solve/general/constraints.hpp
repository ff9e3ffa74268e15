// A puzzle's rules as lists of cells, with the further constraints that follow from them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridsmith/sudoku.hpp"

namespace gridsmith::sudoku {

/// A cell's place in reading order.
using CellIndex = std::uint16_t;
using Cells = std::span<const CellIndex>;

/// A stretch of `Constraints::pool`. All lists share one allocation, as setting up a puzzle often
/// takes longer than solving it.
struct CellList {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

/// Neighbouring houses of one kind, from which a constraint was derived.
struct HouseRun {
  int first = 0;
  int count = 0;
};

/// Where a house holds two or more cells of a `DistinctSum`.
struct Overlap {
  /// Bit i is set if the sum's cell i lies in the house.
  std::uint64_t inside;
  CellList rest_of_house;
};

/// Different digits with a known total: a cage, or what cages leave of a house.
struct DistinctSum {
  CellList cells;
  int total;
  std::uint32_t first_overlap = 0;
  std::uint32_t overlap_count = 0;
  HouseRun houses;
};

/// Longer signed sums say too little to repay their upkeep.
inline constexpr int kMostSignedCells = 6;

/// The first `added` cells less the others make `total`. Digits may repeat.
struct SignedSum {
  CellList cells;
  int added;
  int total;
  HouseRun houses;
};

/// The two halves of the list hold the same digits, equally often.
struct SameDigits {
  CellList cells;
  HouseRun houses;
};

struct Constraints {
  /// The houses, as `house` numbers them, and the cage that a cell is in.
  struct Groups {
    std::array<std::uint8_t, 5> houses{};
    std::uint8_t house_count = 0;
    CellList cage;
  };

  /// The puzzle's own rules and nothing derived. It must be valid.
  explicit Constraints(const Sudoku& puzzle);

  [[nodiscard]] Cells operator[](CellList list) const {
    return {pool.data() + list.first, list.count};
  }

  /// Rows, then columns, then regions, then diagonals.
  [[nodiscard]] Cells house(int index) const {
    return {&pool[static_cast<std::size_t>(index) * size], static_cast<std::size_t>(size)};
  }

  /// Constraints are numbered by kind: houses, distinct sums, signed sums, same digits.
  [[nodiscard]] int first_signed_sum() const {
    return house_count + static_cast<int>(distinct_sums.size());
  }
  [[nodiscard]] int first_same_digits() const {
    return first_signed_sum() + static_cast<int>(signed_sums.size());
  }
  [[nodiscard]] int count() const {
    return first_same_digits() + static_cast<int>(same_digits.size());
  }
  [[nodiscard]] Cells cells_of(int constraint) const;

  /// What the digits of one house add up to.
  [[nodiscard]] int house_total() const { return size * (size + 1) / 2; }

  /// Whether the two cells share a house or a cage.
  [[nodiscard]] bool must_differ(CellIndex a, CellIndex b) const;

  /// `cells` must not lie in the pool.
  CellList store(Cells cells);
  void add_distinct_sum(CellList cells, int total);

  int size;
  int area;
  int house_count = 0;
  bool has_regions;
  /// A cage is larger than a house, or its sum is out of reach.
  bool impossible = false;
  std::vector<CellIndex> pool;
  std::vector<Groups> groups;
  /// The cages that have a sum come first.
  std::vector<DistinctSum> distinct_sums;
  std::vector<CellList> sumless_cages;
  std::vector<Overlap> overlaps;
  std::vector<SignedSum> signed_sums;
  std::vector<SameDigits> same_digits;

 private:
  void add_houses(const Sudoku& puzzle);
  void add_cage(const Cage& cage);
};

/// Adds the sums that follow from cages lying partly in a run of houses: innies and outies.
void derive_sums(Constraints& constraints);

/// Adds the law of leftovers: where regions nearly match a run of lines, what sticks out holds
/// the same digits as what is left uncovered. The puzzle must have regions.
void derive_leftovers(Constraints& constraints);

}  // namespace gridsmith::sudoku

#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace gridsmith {

inline constexpr int kMaxSudokuSize = 64;

/// From 1 to the puzzle's size; 0 is an empty cell.
using Digit = std::uint8_t;

/// Names a box or a jigsaw region. Only equality matters.
using Region = int;

/// Counted from 0 at the top left.
struct Cell {
  int row = 0;
  int column = 0;

  auto operator<=>(const Cell&) const = default;
};

/// A square of values, stored in reading order.
template <typename Value>
class Square {
 public:
  Square() = default;
  explicit Square(int size) : size_(size), values_(static_cast<std::size_t>(size) * size) {}

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int area() const { return size_ * size_; }

  [[nodiscard]] int index_of(Cell cell) const { return (cell.row * size_) + cell.column; }
  [[nodiscard]] Cell cell_at(int index) const { return {index / size_, index % size_}; }

  Value& operator[](int index) { return values_[index]; }
  const Value& operator[](int index) const { return values_[index]; }
  Value& operator[](Cell cell) { return values_[index_of(cell)]; }
  const Value& operator[](Cell cell) const { return values_[index_of(cell)]; }

  [[nodiscard]] std::span<Value> values() { return values_; }
  [[nodiscard]] std::span<const Value> values() const { return values_; }

  bool operator==(const Square&) const = default;

  // Spelled out, as the default draws a false warning from GCC 12.
  std::strong_ordering operator<=>(const Square& other) const {
    return std::lexicographical_compare_three_way(
        values_.begin(), values_.end(), other.values_.begin(), other.values_.end(),
        [](Value mine, Value theirs) { return mine <=> theirs; });
  }

 private:
  int size_ = 0;
  std::vector<Value> values_;
};

using Grid = Square<Digit>;
using Regions = Square<Region>;

/// Cells whose digits differ and, if it has a sum, add up to it. They need not touch.
struct Cage {
  std::vector<Cell> cells;
  std::optional<int> sum;

  auto operator<=>(const Cage&) const = default;
};

/// Boxes of the given shape, on a grid whose side is `height * width`.
Regions boxes(int height, int width);

/// The squarest boxes that are no taller than wide: 2×3 for size 6, whole rows for a prime.
Regions usual_boxes(int size);

/// Classic, Latin, jigsaw, killer and diagonal Sudoku, in any combination.
struct Sudoku {
  Sudoku() = default;
  /// An empty grid with the usual boxes. Throws `InvalidPuzzle` for a size out of range.
  explicit Sudoku(int size);

  [[nodiscard]] int size() const { return givens.size(); }

  bool operator==(const Sudoku&) const = default;

  Grid givens;
  /// A Latin square has none.
  std::optional<Regions> regions;
  std::vector<Cage> cages;
  /// Whether both long diagonals hold each digit once.
  bool diagonals = false;
};

}  // namespace gridsmith

#pragma once

#include <algorithm>
#include <compare>
#include <span>
#include <vector>

namespace gridsmith {

/// Counted from 0 at the top left.
struct Cell {
  int row = 0;
  int column = 0;

  auto operator<=>(const Cell&) const = default;
};

/// A rectangle of values, stored in reading order.
template <typename Value>
class Rectangle {
 public:
  Rectangle() = default;
  Rectangle(int rows, int columns, const Value& value = {})
      : rows_(rows), columns_(columns), values_(static_cast<std::size_t>(rows) * columns, value) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int area() const { return rows_ * columns_; }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }
  [[nodiscard]] int index_of(Cell cell) const { return (cell.row * columns_) + cell.column; }
  [[nodiscard]] Cell cell_at(int index) const { return {index / columns_, index % columns_}; }

  Value& operator[](int index) { return values_[index]; }
  const Value& operator[](int index) const { return values_[index]; }
  Value& operator[](Cell cell) { return values_[index_of(cell)]; }
  const Value& operator[](Cell cell) const { return values_[index_of(cell)]; }

  [[nodiscard]] std::span<Value> values() { return values_; }
  [[nodiscard]] std::span<const Value> values() const { return values_; }

  bool operator==(const Rectangle&) const = default;

 private:
  int rows_ = 0;
  int columns_ = 0;
  std::vector<Value> values_;
};

template <typename Value>
class Square : public Rectangle<Value> {
 public:
  Square() = default;
  explicit Square(int size) : Rectangle<Value>(size, size) {}

  [[nodiscard]] int size() const { return this->rows(); }

  bool operator==(const Square&) const = default;

  // Spelled out, as the default draws a false warning from GCC 12.
  std::strong_ordering operator<=>(const Square& other) const {
    const std::span<const Value> mine = this->values();
    const std::span<const Value> theirs = other.values();
    return std::lexicographical_compare_three_way(
        mine.begin(), mine.end(), theirs.begin(), theirs.end(),
        [](Value one, Value another) { return one <=> another; });
  }
};

}  // namespace gridsmith

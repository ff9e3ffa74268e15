#pragma once

#include <algorithm>
#include <bit>
#include <compare>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/bits.hpp"

namespace gridsmith::sudoku {

/// Some of a list of cells, by their places in it. Sets that meet in an operation must be of the
/// same list.
class CellSet {
 public:
  CellSet() = default;
  explicit CellSet(int cell_count) : words_((cell_count + 63) / 64) {}

  static CellSet all(int cell_count) {
    CellSet set(cell_count);
    for (int at = 0; at < std::ssize(set.words_); ++at)
      set.words_[at] = low_bits(cell_count - (64 * at));
    return set;
  }

  template <typename Test>
  static CellSet where(int cell_count, Test is_member) {
    CellSet set(cell_count);
    for (int first = 0; first < cell_count; first += 64) {
      std::uint64_t word = 0;
      for (int cell = std::min(first + 64, cell_count) - 1; cell >= first; --cell)
        word = (2 * word) + (is_member(cell) ? 1 : 0);
      set.words_[first / 64] = word;
    }
    return set;
  }

  [[nodiscard]] bool contains(int cell) const { return (words_[cell / 64] & bit_of(cell)) != 0; }
  void insert(int cell) { words_[cell / 64] |= bit_of(cell); }
  void erase(int cell) { words_[cell / 64] &= ~bit_of(cell); }

  [[nodiscard]] bool empty() const { return !meets(*this); }

  [[nodiscard]] int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += count_bits(word);
    return count;
  }

  [[nodiscard]] bool meets(const CellSet& other) const {
    for (std::size_t at = 0; at < words_.size(); ++at) {
      if ((words_[at] & other.words_[at]) != 0) return true;
    }
    return false;
  }

  [[nodiscard]] bool includes(const CellSet& other) const {
    return std::ranges::equal(words_, other.words_, [](std::uint64_t mine, std::uint64_t theirs) {
      return (theirs & ~mine) == 0;
    });
  }

  /// -1 if there is none.
  [[nodiscard]] int first() const {
    for (int at = 0; at < std::ssize(words_); ++at) {
      if (words_[at] != 0) return (64 * at) + std::countr_zero(words_[at]);
    }
    return -1;
  }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (int at = 0; at < std::ssize(words_); ++at)
      for_each_bit(words_[at], [&](int bit) { visit((64 * at) + bit); });
  }

  [[nodiscard]] std::vector<int> members() const {
    std::vector<int> cells;
    for_each([&](int cell) { cells.push_back(cell); });
    return cells;
  }

  CellSet& operator&=(const CellSet& other) { return combine(other, std::bit_and()); }
  CellSet& operator|=(const CellSet& other) { return combine(other, std::bit_or()); }
  CellSet& operator-=(const CellSet& other) {
    return combine(other, [](std::uint64_t mine, std::uint64_t theirs) { return mine & ~theirs; });
  }

  friend CellSet operator&(CellSet one, const CellSet& other) { return std::move(one &= other); }
  friend CellSet operator|(CellSet one, const CellSet& other) { return std::move(one |= other); }
  friend CellSet operator-(CellSet one, const CellSet& other) { return std::move(one -= other); }

  auto operator<=>(const CellSet&) const = default;

 private:
  static std::uint64_t bit_of(int cell) { return std::uint64_t{1} << (cell & 63); }

  template <typename Operation>
  CellSet& combine(const CellSet& other, Operation operation) {
    std::ranges::transform(words_, other.words_, words_.begin(), operation);
    return *this;
  }

  std::vector<std::uint64_t> words_;
};

/// Smallest first, and each once.
inline void put_in_order(std::vector<CellSet>& sets) {
  std::ranges::sort(sets, [](const CellSet& one, const CellSet& other) {
    const int by_size = one.size() - other.size();
    return by_size != 0 ? by_size < 0 : one < other;
  });
  sets.erase(std::ranges::unique(sets).begin(), sets.end());
}

}  // namespace gridsmith::sudoku

#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/bits.hpp"

namespace gridsmith::sudoku {

inline constexpr int kMostTabledDigits = 16;

/// Every set of digits up to `kDigits`, filed by how many it has and what they add up to.
template <int kDigits>
class Combinations {
  static_assert(kDigits <= kMostTabledDigits);

 public:
  static const Combinations& table() {
    static const Combinations instance;
    return instance;
  }

  /// Bit 0 stands for the digit 1.
  [[nodiscard]] std::span<const std::uint16_t> of(int count, int total) const {
    if (total < 0 || total >= kTotals) return {};
    const int key = (count * kTotals) + total;
    return std::span(sets_).subspan(starts_[key], starts_[key + 1] - starts_[key]);
  }

 private:
  static constexpr int kTotals = (kDigits * (kDigits + 1) / 2) + 1;
  static constexpr unsigned kSets = 1U << kDigits;

  Combinations() : sets_(kSets), starts_(((kDigits + 1) * kTotals) + 1) {
    std::vector<int> keys(kSets);
    for (unsigned set = 1; set < kSets; ++set) {
      keys[set] = keys[set & (set - 1)] + kTotals + std::countr_zero(set) + 1;
    }
    for (const int key : keys) ++starts_[key];
    for (std::size_t key = 1; key < starts_.size(); ++key) starts_[key] += starts_[key - 1];
    for (unsigned set = 0; set < kSets; ++set) {
      sets_[--starts_[keys[set]]] = static_cast<std::uint16_t>(set);
    }
  }

  std::vector<std::uint16_t> sets_;
  std::vector<std::uint32_t> starts_;
};

}  // namespace gridsmith::sudoku

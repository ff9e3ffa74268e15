// The subsets come in blocks that share all but their lowest twelve elements, so memory is a few
// small tables. Within a block, the zeta transform gives each family's counts for all the subsets.
#include "sudoku/solve/methods/partitions.hpp"

#include <algorithm>
#include <array>
#include <atomic>

#include "core/bits.hpp"
#include "core/threads.hpp"

// Highway includes this file again for each instruction set, and the compiler vectorises the loops.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sudoku/solve/methods/partitions.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::HWY_NAMESPACE {
namespace {

constexpr int kBlockElements = 12;
/// The subsets of the lowest five make a row, which is filled in directly.
constexpr int kRowElements = 5;
constexpr int kRowLength = 1 << kRowElements;

using Row = std::array<std::uint16_t, kRowLength>;

class Block {
 public:
  explicit Block(int elements)
      : elements_(std::min(elements, kBlockElements)),
        rows_(1 << std::max(elements_ - kRowElements, 0)) {
    for (int subset = 0; subset < rows_ * kRowLength; ++subset) {
      const int sign = (elements_ - count_bits(subset)) % 2 == 0 ? 1 : -1;
      signs_[subset] = static_cast<std::int16_t>(subset >> elements_ == 0 ? sign : 0);
    }
  }

  /// Modulo 2⁶⁴, and with the signs of the block's own elements.
  std::uint64_t sum(std::uint64_t high, std::span<const Family> families) {
    const int subsets = rows_ * kRowLength;
    std::copy_n(signs_.begin(), subsets, products_.begin());
    for (const Family& family : families) {
      count_sets_within(high, family);
      for (int row = 0; row < rows_; ++row) {
        for (int at = 0; at < kRowLength; ++at)
          products_[(row * kRowLength) + at] *= counts_[row][at];
      }
    }
    std::uint64_t total = 0;
    for (int subset = 0; subset < subsets; ++subset) total += products_[subset];
    return total;
  }

 private:
  void count_sets_within(std::uint64_t high, const Family& family) {
    std::fill_n(counts_.begin(), rows_, Row{});
    for (const std::uint64_t set : family) {
      if (((set >> elements_) & ~high) != 0) continue;
      Row& row = counts_[(set >> kRowElements) & (rows_ - 1)];
      const auto low = static_cast<std::uint16_t>(set % kRowLength);
      for (std::uint16_t at = 0; at < kRowLength; ++at) row[at] += (at & low) == low ? 1 : 0;
    }
    for (int element = 1; element < rows_; element *= 2) {
      for (int row = element; row < rows_; row = (row + 1) | element) {
        const Row without = counts_[row - element];
        for (int at = 0; at < kRowLength; ++at) counts_[row][at] += without[at];
      }
    }
  }

  alignas(64) std::array<std::uint64_t, 1 << kBlockElements> products_;
  alignas(64) std::array<Row, 1 << (kBlockElements - kRowElements)> counts_;
  std::array<std::int16_t, 1 << kBlockElements> signs_;
  int elements_;
  int rows_;
};

/// Over the subsets from the start of one block up to, but not with, the start of another.
std::uint64_t sum_blocks(int elements, std::span<const Family> families, std::uint64_t first,
                         std::uint64_t end) {
  Block block(elements);
  std::uint64_t total = 0;
  const int high_elements = std::max(elements - kBlockElements, 0);
  for (std::uint64_t high = first >> kBlockElements; high << kBlockElements < end; ++high) {
    const std::uint64_t sum = block.sum(high, families);
    total += (high_elements - count_bits(high)) % 2 == 0 ? sum : 0 - sum;
  }
  return total;
}

}  // namespace
}  // namespace gridsmith::sudoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsmith::sudoku {

HWY_EXPORT(sum_blocks);

std::uint64_t count_partitions(int elements, std::span<const Family> families, int threads,
                               const Limits& limits) {
  // A family that holds only the empty set multiplies by 1.
  std::vector<Family> factors;
  std::ranges::remove_copy(families, std::back_inserter(factors), Family{0});
  constexpr int kElementsPerTask = 21;
  const int per_task = std::min(elements, kElementsPerTask);
  std::atomic<std::uint64_t> total = 0;
  const auto add = [&](std::uint64_t task) {
    limits.throw_if_reached();
    total += HWY_DYNAMIC_DISPATCH(sum_blocks)(elements, factors, task << per_task,
                                              (task + 1) << per_task);
    limits.report_nodes(std::uint64_t{1} << per_task);
  };
  for_each_number(std::size_t{1} << (elements - per_task), threads, add);
  return total;
}

}  // namespace gridsmith::sudoku
#endif

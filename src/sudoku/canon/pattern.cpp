#include "sudoku/canon/pattern.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <vector>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sudoku/canon/pattern.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The six orders, and two lanes that repeat the first two.
using Eight = std::array<std::uint32_t, 8>;
using Tag = hn::CappedTag<std::uint32_t, 8>;
using Lanes = hn::Vec<Tag>;

/// By the three bits of a column within a band: those bits spread out, in each order.
constexpr std::array<Eight, 8> kSpread = [] {
  std::array<Eight, 8> spread{};
  for (unsigned bits = 0; bits < 8; ++bits) {
    for (int lane = 0; lane < 8; ++lane) {
      for (const int row : kOrdersOfThree[lane % 6])
        spread[bits][lane] = (spread[bits][lane] << 3) | ((bits >> row) & 1);
    }
  }
  return spread;
}();

/// An order of the rows so far, followed by a band in each of its orders.
struct Extension {
  Eight patterns;
  std::size_t from;
  int band;
};

HWY_INLINE void sort_three(std::array<Lanes, 3>& three) {
  for (const int at : {0, 1, 0}) {
    const Lanes low = hn::Min(three[at], three[at + 1]);
    three[at + 1] = hn::Max(three[at], three[at + 1]);
    three[at] = low;
  }
}

/// A stack's last three rows, nine places apart.
HWY_INLINE Lanes last_band(Lanes stack) {
  return hn::ShiftLeft<12>(stack & hn::Set(Tag(), 0700)) |
         hn::ShiftLeft<6>(stack & hn::Set(Tag(), 070)) | (stack & hn::Set(Tag(), 07));
}

HWY_INLINE const Eight& spread_of(const ColumnBits& givens, const RowOrder& order, int band,
                                  int column) {
  return kSpread[(givens[order.is_transposed][column] >> (3 * band)) & 7];
}

HWY_INLINE void fill_in_patterns(const ColumnBits& givens, const RowOrder& order, Extension& next,
                                 Lanes& least) {
  for (std::size_t lane = 0; lane < kOrdersOfThree.size(); lane += hn::MaxLanes(Tag())) {
    std::array<Lanes, 3> stacks;
    for (int stack = 0; stack < 3; ++stack) {
      std::array<Lanes, 3> three;
      for (int at = 0, column = 3 * stack; at < 3; ++at, ++column) {
        three[at] = hn::Set(Tag(), order.columns[column] << 9) |
                    hn::LoadU(Tag(), &spread_of(givens, order, next.band, column)[lane]);
      }
      sort_three(three);
      stacks[stack] = hn::ShiftLeft<2>(three[0]) | hn::ShiftLeft<1>(three[1]) | three[2];
    }
    sort_three(stacks);
    const Lanes patterns = hn::ShiftLeft<6>(last_band(stacks[0])) |
                           hn::ShiftLeft<3>(last_band(stacks[1])) | last_band(stacks[2]);
    hn::StoreU(patterns, Tag(), &next.patterns[lane]);
    least = hn::Min(least, patterns);
  }
}

/// Returns the least pattern of the next band.
std::uint32_t extend(const ColumnBits& givens, const std::vector<RowOrder>& orders,
                     std::vector<Extension>& extensions) {
  extensions.clear();
  Lanes least = hn::Set(Tag(), ~0U);
  for (std::size_t from = 0; from < orders.size(); ++from) {
    for (unsigned bands = 7U ^ orders[from].bands_used; bands != 0; bands &= bands - 1) {
      Extension& next = extensions.emplace_back();
      next.from = from;
      next.band = std::countr_zero(bands);
      fill_in_patterns(givens, orders[from], next, least);
    }
  }
  return hn::GetLane(hn::MinOfLanes(Tag(), least));
}

struct Lists {
  std::vector<RowOrder> orders;
  std::vector<RowOrder> longer;
  std::vector<Extension> extensions;
};

std::span<const RowOrder> least_orders(const ColumnBits& givens) {
  // Behind a pointer, or each use would look up the thread's storage again.
  thread_local const auto lists = std::make_unique<Lists>();
  auto& [orders, longer, extensions] = *lists;
  orders = {{{}, 0, 0}, {{}, 1, 0}};
  for (int level = 0; level < 3; ++level) {
    const std::uint32_t least = extend(givens, orders, extensions);
    longer.clear();
    for (const Extension& next : extensions) {
      unsigned best = 0;
      for (int lane = 0; lane < 6; ++lane) best |= (next.patterns[lane] == least ? 1U : 0U) << lane;
      for (; best != 0; best &= best - 1) {
        RowOrder& order = longer.emplace_back(orders[next.from]);
        order.bands_used |= 1U << next.band;
        for (int column = 0; column < 9; ++column) {
          order.columns[column] =
              (order.columns[column] << 9) |
              spread_of(givens, order, next.band, column)[std::countr_zero(best)];
        }
      }
    }
    orders.swap(longer);
  }
  return orders;
}

}  // namespace
}  // namespace gridsmith::sudoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsmith::sudoku {

HWY_EXPORT(least_orders);

std::span<const RowOrder> least_pattern_orders(const ColumnBits& givens) {
  return HWY_DYNAMIC_DISPATCH(least_orders)(givens);
}

}  // namespace gridsmith::sudoku
#endif

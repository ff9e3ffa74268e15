// Exact cover: choose options so that each item is covered as often as it asks.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "gridsmith/verbs.hpp"

namespace gridsmith {

/// Items and options are numbered from 0 as they are added. What makes no sense throws `Error`.
class CoverProblem {
 public:
  struct Item {
    bool is_primary;
    int least;
    int most;
  };

  /// One item of an option. Options that give it the same colour, above 0, may all share it.
  struct Entry {
    int item = 0;
    int colour = 0;
  };

  int add_primary(int least = 1, int most = 1);

  /// An item that may stay uncovered. It takes colours only if `most` is 1.
  int add_secondary(int most = 1);

  /// One of the items must be primary.
  int add_option(std::span<const Entry> entries);

  [[nodiscard]] std::span<const Item> items() const { return items_; }
  [[nodiscard]] int option_count() const { return static_cast<int>(starts_.size()) - 1; }
  [[nodiscard]] std::size_t entry_count() const { return entries_.size(); }

  [[nodiscard]] std::span<const Entry> option(int number) const {
    return std::span(entries_).subspan(starts_[number], starts_[number + 1] - starts_[number]);
  }

 private:
  int add_item(Item item);

  std::vector<Item> items_;
  std::vector<Entry> entries_;
  std::vector<std::size_t> starts_ = {0};
  /// By item, the last call of `add_option` that named it.
  std::vector<std::uint64_t> last_named_;
  std::uint64_t calls_ = 0;
};

/// Options by number, in the order that the search chose them.
using Cover = std::span<const int>;

/// Sees a solution, and returns false to stop.
using CoverVisitor = std::function<bool(const Cover&)>;

/// Sees the options chosen so far, the newest last, and returns false to prune that branch. A count
/// calls it from several threads at once.
using CoverFilter = std::function<bool(const Cover&)>;

/// Shows `visit` every solution. False if a limit came first.
bool for_each_cover(const CoverProblem& problem, const CoverVisitor& visit,
                    const CoverFilter& filter = {}, const Resources& resources = {});

/// The same, but each comes from a fresh shuffle of the items and options. None comes twice. They
/// are not equally likely.
bool for_each_random_cover(const CoverProblem& problem, std::string_view seed,
                           const CoverVisitor& visit, const CoverFilter& filter = {},
                           const Resources& resources = {});

CountResult count_covers(const CoverProblem& problem, const CountOptions& options = {},
                         const CoverFilter& filter = {}, const Resources& resources = {});

}  // namespace gridsmith

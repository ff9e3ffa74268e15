#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/grade/chains/argument.hpp"

namespace gridsmith::sudoku::grade {

/// Follows plain chains, in which each claim rests on just the one before: a true node makes the
/// others of its groups false, and a false node makes its partner in a pair true. It goes breadth
/// first, and a level is a set of nodes: true at the even levels and false at the odd.
class Reach {
 public:
  using Word = std::uint64_t;

  enum class Through : std::uint8_t { kHousesAlone, kCellPairs, kEverything };

  /// Beyond this its tables would take tens of megabytes.
  static constexpr int kMostNodes = 4000;

  /// The links must last until the next call.
  void load(const Links& links, Through through);

  /// Adds the nodes that lead to a contradiction by a chain of at most this size. It skips those
  /// that `truths` has as true, if that is not empty.
  void refute_each(std::span<const std::uint8_t> truths, int largest, std::vector<Argument>& found);

  /// Adds what follows from every member of a group of three or more.
  void compare_cases(std::vector<Argument>& found);

  /// For what the last of those two calls found. A contradiction is one case, from the refuted
  /// claim to its opposite.
  [[nodiscard]] Proof proof_of(const Argument& argument);

  /// The loops through a node of at most this size, from its being true to its partner's being
  /// false.
  std::vector<std::vector<Claim>> loops_through(int node, int largest);

  template <typename Visit>
  void for_each_linked_to_both(int node, int other, Visit visit) const {
    for (int word = 0; word < words_; ++word)
      for_each_bit(linked_to(node)[word] & linked_to(other)[word],
                   [&](int bit) { visit((64 * word) + bit); });
  }

  /// Some nanoseconds each.
  std::uint64_t steps = 0;

 private:
  /// Where a spread lies in `sets_`: all its true nodes, all its false ones, and then its levels.
  struct Spread {
    std::size_t first = 0;
    int levels = 0;
    /// A node that it makes both true and false, or -1.
    int clash = -1;
  };

  static bool has(const Word* set, int node) { return ((set[node / 64] >> (node % 64)) & 1) != 0; }
  [[nodiscard]] const Word* linked_to(int node) const {
    return &linked_[static_cast<std::size_t>(node) * words_];
  }
  [[nodiscard]] const Word* set_of(const Spread& spread, int number) const {
    return &sets_[spread.first + (static_cast<std::size_t>(number) * words_)];
  }
  [[nodiscard]] const Word* level_of(const Spread& spread, int level) const {
    return set_of(spread, level + 2);
  }

  [[nodiscard]] bool is_usable_pair(int group) const;
  Spread spread_from(int node, int most_levels, bool stops_at_clash);
  /// The nodes that these make false if they are true, or else true.
  template <int kWords>
  auto implied_by(const Word* nodes, bool are_true) const;
  template <int kWords>
  Spread spread_with(int node, int most_levels, bool stops_at_clash);
  [[nodiscard]] int level_with(const Spread& spread, Claim claim) const;
  [[nodiscard]] std::vector<Claim> chain_to(const Spread& spread, Claim claim,
                                            std::vector<int>* pairs) const;

  const Links* links_ = nullptr;
  Through through_ = Through::kEverything;
  int words_ = 0;
  /// By node, a set each.
  std::vector<Word> linked_;
  std::vector<Word> partners_;
  std::vector<Word> has_partner_;
  std::vector<Word> sets_;
  std::size_t sets_end_ = 0;
  /// By node, after `compare_cases`.
  std::vector<Spread> spreads_;
};

}  // namespace gridsmith::sudoku::grade

// An exact-cover problem as bit sets. A search node is one row of words:
//
//     +--------+---------------------+----------------------------------+
//     | header | open primary items  | options that are still possible  |
//     +--------+---------------------+----------------------------------+
//
// Choosing an option is an AND with that option's row of `keeps`, so nothing is ever undone.
//
// To find the item with the fewest options, eight items share a vector, one to a lane. A block
// holds their bits for one word of options; its popcount under that word of the node adds to all
// eight counts.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gridsmith/cover.hpp"

namespace gridsmith::cover {

struct BitTables {
  static constexpr int kItemsPerGroup = 8;
  /// The tables grow with the square of this, to 32 MiB.
  static constexpr int kMostOptions = 16384;

  struct alignas(64) Block {
    std::array<std::uint64_t, kItemsPerGroup> items;
  };

  static constexpr int groups_for(int items) {
    return (items + kItemsPerGroup - 1) / kItemsPerGroup;
  }

  /// Whether the problem has no multiplicities, and is small and dense enough to gain. A
  /// search that remembers subtrees may gain without bound, so it is worth trying on sparser ones.
  static bool suit(const CoverProblem& problem, bool remembers);

  explicit BitTables(const CoverProblem& problem);

  int primary_count;
  /// Where the options begin in a row, and its length, in words.
  int first_option_word;
  int row_words;

  std::vector<std::uint64_t> root;
  /// A row for each option.
  std::vector<std::uint64_t> keeps;
  /// By primary item, the options that cover it.
  std::vector<std::uint64_t> columns;
  /// The same by group of items, and then by word.
  std::vector<Block> blocks;
};

}  // namespace gridsmith::cover

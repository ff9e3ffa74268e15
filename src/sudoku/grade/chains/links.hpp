// What chains see of a board: nodes that are true or false, in groups of which one node at most is
// true. In an exact group one is. A node is a candidate, or a set of digits for a cage, so chains
// run through sums as they do through houses.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/grade/board.hpp"

namespace gridsmith::sudoku::grade {

/// Twice a node to say that it is true, and one more to say that it is false.
using Claim = int;

constexpr Claim on(int node) {
  return 2 * node;
}
constexpr Claim off(int node) {
  return (2 * node) + 1;
}
constexpr int node_of(Claim claim) {
  return claim / 2;
}
constexpr bool is_on(Claim claim) {
  return claim % 2 == 0;
}

class Links {
 public:
  struct Node {
    /// -1 for a cage's set of digits.
    int cell;
    DigitSet digits;
    /// The number of that cage, or in a restriction the node that this was.
    int origin;
  };

  enum class Kind : std::uint8_t { kCell, kHouse, kCage };

  struct Group {
    int first;
    int count;
    Kind kind;
    bool is_exact;
    /// The cell, the house or the cage, or in a restriction the group that this was.
    int origin;
  };

  Links() = default;
  explicit Links(const Board& board);

  /// Becomes what is left of `whole` when only some nodes are open.
  void restrict(const Links& whole, std::span<const std::uint8_t> is_open);

  [[nodiscard]] int node_count() const { return static_cast<int>(nodes.size()); }
  [[nodiscard]] int group_count() const { return static_cast<int>(groups.size()); }

  [[nodiscard]] std::span<const int> members_of(int group) const {
    return {&members_[groups[group].first], static_cast<std::size_t>(groups[group].count)};
  }
  [[nodiscard]] std::span<const int> groups_of(int node) const {
    return {memberships_.data() + first_memberships_[node],
            memberships_.data() + first_memberships_[node + 1]};
  }
  [[nodiscard]] bool is_pair(int group) const {
    return groups[group].count == 2 && groups[group].is_exact;
  }
  [[nodiscard]] int partner_in(int pair, int node) const {
    return members_[groups[pair].first] ^ members_[groups[pair].first + 1] ^ node;
  }

  std::vector<Node> nodes;
  /// Each has two members or more.
  std::vector<Group> groups;

 private:
  void add_cages(const Board& board);
  [[nodiscard]] int candidate_at(const Board& board, int cell, int digit) const;
  void add_candidates(const Board& board, Cells cells, int digit);
  /// Of the members that were added since the last.
  void close_group(Kind kind, bool is_exact, int origin);
  void index_groups();

  std::vector<int> members_;
  std::size_t closed_members_ = 0;
  std::vector<int> memberships_;
  std::vector<int> first_memberships_;
  /// By cell while it is built, or by node of the whole while it is restricted.
  std::vector<int> numbers_;
};

}  // namespace gridsmith::sudoku::grade

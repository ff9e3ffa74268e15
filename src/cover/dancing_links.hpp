// Knuth's Dancing Links, for any exact-cover problem.
//
// Each item heads a circular list of the options that can still cover it. A node that is unlinked
// keeps its own links, so undoing the steps in reverse order restores every list. The invariant:
// the list of an open item holds just the options that agree with all those chosen.
//
// The search branches on the item with the fewest ways on, the first of those if several tie. A
// forced move is made as soon as it is seen. If the item takes one more option at most, each is
// tried in turn. Otherwise its first option is taken and then left out, so that no set of options
// is reached in two orders.
#pragma once

#include <cstdint>
#include <vector>

#include "core/limits.hpp"
#include "core/search.hpp"
#include "gridsmith/cover.hpp"

namespace gridsmith::cover {

using Findings = FindingsOf<Cover>;

class DancingLinks {
 public:
  /// The filter must outlive this.
  DancingLinks(const CoverProblem& problem, const CoverFilter& filter);

  Halt run(std::uint64_t node_budget, const Limits& limits, Findings& findings);

  /// Hands the untried branches nearest the root to a second search.
  DancingLinks split();

  [[nodiscard]] std::uint64_t nodes() const { return visited_; }

 private:
  /// The first nodes head the items' lists. Then come the options, with a spacer around each.
  struct Node {
    /// In a spacer: the first node of the option before it, and the last of the one after it.
    int up;
    int down;
    /// In a spacer: the complement of the number of the option after it.
    int item;
    /// In a head: the list's length.
    int colour;
  };

  struct Item {
    /// The open primary items form a ring through the last item, which is no real one.
    int previous;
    int next;
    /// How many more options it needs, and takes.
    int least;
    int most;
  };

  struct Level {
    int item;
    /// The node that is chosen, or the item's head for the branch that chooses nothing.
    int node;
    /// If the branches take one option and leave it out, its node. Otherwise -1.
    int single;
    /// The remaining branches were given away.
    bool is_last;
  };

  /// The colour of a node that agrees with the colour that its item has been given.
  static constexpr int kAgreed = -1;

  [[nodiscard]] int root() const { return static_cast<int>(items_.size()) - 1; }
  [[nodiscard]] int option_of(int node) const;
  [[nodiscard]] int tightest_item() const;
  [[nodiscard]] int next_branch(const Level& level) const;
  void descend(int item);
  void advance();
  void enter(const Level& level);
  void leave(const Level& level);

  template <typename Visit>
  void for_each_other(int node, Visit visit);
  template <typename Visit>
  void for_each_other_backwards(int node, Visit visit);
  void unlink(int node);
  void relink(int node);
  void hide(int node);
  void unhide(int node);
  void cover(int item);
  void uncover(int item);
  void commit(int node);
  void uncommit(int node);

  const CoverFilter* filter_;
  std::vector<Node> nodes_;
  std::vector<Item> items_;
  std::vector<Level> levels_;
  std::vector<int> chosen_;
  std::uint64_t visited_ = 0;
  bool is_finished_ = false;
};

}  // namespace gridsmith::cover

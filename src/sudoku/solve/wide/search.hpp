#pragma once

#include <cstdint>
#include <vector>

#include "core/limits.hpp"
#include "sudoku/solve/general/branching.hpp"
#include "sudoku/solve/tree.hpp"
#include "sudoku/solve/wide/round.hpp"

namespace gridsmith::sudoku::wide {

/// Explores one puzzle's tree hundreds of nodes at a time. A proof of uniqueness or a count has to
/// visit the whole tree, so the breadth wastes nothing.
class Search {
 public:
  /// Takes over what a narrow search has left to do, and what it has learned.
  Search(const Constraints& constraints, const std::vector<Subtree>& subtrees, Weights weights);

  /// Drops what is pending, but not what the conflicts have taught.
  void restart(const Subtree& root);

  Halt run(std::uint64_t node_budget, const Limits& limits, Findings& findings);

  /// Hands every other pending node to a second search.
  Search split();

 private:
  void push(const Subtree& subtree);
  void rank_branch_cells();
  /// False once the findings want no more.
  bool act_on_verdict(const Node& node, Findings& findings);
  [[nodiscard]] Grid grid_of(const Node& node) const;

  const Constraints* constraints_;
  Weights weights_;
  std::vector<Preference> preferences_;
  std::vector<std::uint64_t> conflicts_;
  std::vector<Node> pending_;
  std::uint64_t rounds_ = 0;
};

}  // namespace gridsmith::sudoku::wide

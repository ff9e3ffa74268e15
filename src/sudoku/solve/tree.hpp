// What the engines that explore one puzzle's tree have in common.
#pragma once

#include <vector>

#include "core/search.hpp"
#include "gridsmith/sudoku.hpp"
#include "sudoku/solve/general/digit_set.hpp"

namespace gridsmith::sudoku {

/// A part of the tree that has yet to be explored.
struct Subtree {
  std::vector<DigitSet> candidates;
  /// Digits that nothing tells apart so far; general/branching.hpp has the idea.
  DigitSet interchangeable = 0;
};

/// The whole tree of a puzzle with these givens.
inline Subtree subtree_of(const Grid& givens, DigitSet interchangeable = 0) {
  Subtree root{std::vector<DigitSet>(givens.area()), interchangeable};
  const DigitSet any = low_bits(givens.size());
  for (int cell = 0; cell < givens.area(); ++cell) {
    root.candidates[cell] = givens[cell] != 0 ? set_of(givens[cell]) : any;
  }
  return root;
}

/// Neighbours on a stack are subtrees of like size, so this splits the work about evenly.
template <typename Node>
std::vector<Node> take_every_other(std::vector<Node>& pending) {
  std::vector<Node> taken;
  std::size_t kept = 0;
  for (std::size_t at = 0; at < pending.size(); ++at) {
    (at % 2 == 0 ? taken.emplace_back() : pending[kept++]) = pending[at];
  }
  pending.resize(kept);
  return taken;
}

using Findings = FindingsOf<Grid>;

}  // namespace gridsmith::sudoku

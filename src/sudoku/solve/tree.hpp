// What the engines that explore one puzzle's tree have in common.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "gridsmith/sudoku.hpp"
#include "sudoku/solve/general/digit_set.hpp"

namespace gridsmith::sudoku {

/// A part of the tree that has yet to be explored.
struct Subtree {
  std::vector<DigitSet> candidates;
  /// Digits that nothing tells apart so far; general/branching.hpp has the idea.
  DigitSet interchangeable = 0;
};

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

/// Where an engine reports its solutions.
struct Findings {
  /// Counts a solution, and says whether to look for more.
  bool add() { return ++count < limit; }
  bool add(const Grid& solution) { return (!visit || visit(solution)) && add(); }

  std::uint64_t count = 0;
  std::uint64_t limit = 0;
  /// Sees each solution, and returns false to stop. Leave it empty to count without making grids.
  std::function<bool(const Grid&)> visit;
};

/// Why an engine returned.
enum class Halt : std::uint8_t {
  /// Nothing is left to explore.
  kExhausted,
  /// The findings want no more.
  kSatisfied,
  /// The node budget is spent. The engine can go on.
  kPaused,
  /// A time limit or cancellation.
  kInterrupted,
};

}  // namespace gridsmith::sudoku

// The scalar half of the bulk 9×9 solver. Each lane searches depth first with a stack of its own,
// and takes the next puzzle when it is done. Once the puzzles run out, idle lanes take subtrees
// from busy ones, so that a lone hard puzzle or a long count also fills the vector.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "sudoku/solve/bulk/node.hpp"
#include "sudoku/solve/tree.hpp"

namespace gridsmith::sudoku::bulk {

/// The 81 cells of a classic puzzle, a byte each. A byte whose low four bits are 1 to 9 is that
/// given and any other is empty, which suits both digits and text with `.0_*-` for blanks.
using Givens = const std::uint8_t*;

constexpr Digit digit_of(std::uint8_t cell) {
  return (cell & 0xF) <= 9 ? cell & 0xF : 0;
}

struct Goal {
  /// Stop a puzzle's search at this many solutions.
  std::uint64_t limit = 2;
  /// Needs a limit of 1 or 2. The solutions are the first in one lane's search order, however
  /// many lanes shared the work.
  bool keep_solutions = true;
};

struct Answer {
  /// Solutions found, up to the limit.
  std::uint64_t count;
  /// False if a time limit or cancellation came first.
  bool finished;
  std::array<Digits, 2> solutions;
};

/// Fills in one answer for each puzzle. Each is charged its lanes' share of the time.
void solve(std::span<const Givens> puzzles, const Goal& goal, const Limits& limits,
           std::span<Answer> answers);

inline Answer solve(Givens puzzle, const Goal& goal, const Limits& limits) {
  Answer answer{};
  solve({&puzzle, 1}, goal, limits, {&answer, 1});
  return answer;
}

/// The count of one puzzle, in a form that can pause and be split among threads.
class LongCount {
 public:
  explicit LongCount(Givens puzzle);

  /// The findings must have no visitor.
  Halt run(std::uint64_t node_budget, const Limits& limits, Findings& findings);

  /// Hands every other pending node to a second count.
  LongCount split();

 private:
  explicit LongCount(std::vector<Node> pending) : pending_(std::move(pending)) {}

  std::vector<Node> pending_;
};

}  // namespace gridsmith::sudoku::bulk

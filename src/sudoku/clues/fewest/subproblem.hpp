// The search for puzzles of exactly so many clues, cut into parts that do not overlap.
//
// The cells are cut into thirds, which on a 9×9 are its bands or its stacks. One third has the
// most clues, and is called the back; the other two are the front. The front is searched first, and
// has two thirds of the clues at most. What then is left of an unavoidable set is a few cells of
// the back, and so many of those lie apart that most fronts fail at once.
#pragma once

#include <array>
#include <compare>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/clues/target.hpp"

namespace gridsmith::sudoku::fewest {

/// A third must fit half a word. A target with more cells is searched whole.
inline constexpr int kMostCellsInThirds = 96;

struct Split {
  /// Whether the thirds take the cells column by column.
  bool by_columns = false;
  /// Which third, from 0.
  int back = 0;

  auto operator<=>(const Split&) const = default;
};

/// The cells of each third, in order.
using Thirds = std::array<std::vector<int>, 3>;

Thirds thirds_of(const Target& target, bool by_columns);

/// The clue sets that add exactly `clues` of the `allowed` cells to those `chosen`.
struct Subproblem {
  CellSet chosen;
  CellSet allowed;
  int clues = 0;
  std::optional<Split> split;
  /// With a split, how many of those go in each third: exactly in the back, at most in the others.
  std::array<int, 3> room{};

  [[nodiscard]] int front_clues() const { return split ? clues - room[split->back] : clues; }
};

class Divider {
 public:
  /// `sets` are unavoidable, smallest first. They choose the split.
  Divider(const Target& target, std::span<const CellSet> sets);

  /// Pushes parts that hold each way to add so many clues once.
  void push_cases(const CellSet& chosen, int clues, std::vector<Subproblem>& stack) const;

  /// What the sets that lie in the front, and are not hit yet, say about a subproblem.
  struct Survey {
    /// So many of them lie apart, and need a clue each.
    int apart = 0;
    bool is_hopeless = false;
    bool all_are_hit = true;
    /// The front needs a clue in one of these cells.
    CellSet choices;
  };

  [[nodiscard]] Survey survey(const Subproblem& part, std::span<const CellSet> sets) const;

  /// Replaces the top of the stack by the part without the cell and then the part with it.
  void branch(int cell, std::vector<Subproblem>& stack) const;

 private:
  [[nodiscard]] const std::array<CellSet, 3>& thirds_by(Split split) const {
    return thirds_[split.by_columns ? 1 : 0];
  }
  void push_cases_with(const Subproblem& whole, int rank, int back_clues,
                       std::vector<Subproblem>& stack) const;
  void close_full_thirds(Subproblem& part) const;

  int cell_count_;
  /// By rows, then by columns.
  std::array<std::array<CellSet, 3>, 2> thirds_;
  /// Three with one direction, or none. A tie for the most clues goes to the earlier.
  std::vector<Split> splits_;
};

}  // namespace gridsmith::sudoku::fewest

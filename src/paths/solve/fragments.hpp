// The pieces of path that a search has drawn so far, and whether two of them may be joined. Cells
// are indexed with a margin of one all round.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "paths/lines.hpp"
#include "paths/rules/rules.hpp"

namespace gridsmith::paths {

class Fragments {
 public:
  explicit Fragments(const PathPuzzle& puzzle);

  [[nodiscard]] int cell_count() const { return static_cast<int>(clues_.size()); }
  [[nodiscard]] int index_of(Cell cell) const {
    return ((cell.row + 1) * steps_[kDown]) + cell.column + 1;
  }
  [[nodiscard]] int beside(int cell, Side side) const { return cell + steps_[side]; }
  [[nodiscard]] bool has_clue(int cell) const { return clues_[cell] != kNoClue; }
  [[nodiscard]] Sides sides(int cell) const { return sides_[cell]; }

  /// The cell must be the end of a piece, or have no line.
  [[nodiscard]] int far_end(int cell) const { return ends_[cell].far_end; }

  /// Both cells must have room for a line.
  [[nodiscard]] bool can_join(int cell, Side side);
  void join(int cell, Side side);
  /// Undoes the last join.
  void part(int cell, Side side);

  /// Of a run of cells that breaks a rule with its step from `step` to the next, a short stretch
  /// that is enough to break it.
  [[nodiscard]] std::span<const int> stretch_to_blame(std::span<const int> run, int step);

  /// Lists the two pieces that the step would join, using only the lines that `counts` accepts.
  /// Returns the place of `cell` in that run. If they are one piece, it is listed once.
  template <typename Counts>
  int list_run(int cell, Side side, Counts counts, std::vector<int>& run) const {
    run.clear();
    const auto follow = [&](int at, Side came_from) {
      for (bool goes_on = true; goes_on;) {
        run.push_back(at);
        goes_on = false;
        for (const Side next : kSides) {
          if (goes_on || next == came_from || !has(sides_[at], next) || !counts(at, next)) continue;
          at = beside(at, next);
          came_from = opposite(next);
          goes_on = true;
        }
      }
    };
    follow(cell, side);
    std::ranges::reverse(run);
    const int step = static_cast<int>(run.size()) - 1;
    if (run.front() != beside(cell, side)) follow(beside(cell, side), opposite(side));
    return step;
  }

 private:
  /// What is known at each end of a piece.
  struct End {
    int far_end;
    /// The borders that it crosses, or its turns.
    int count;
    /// A bit for each of its regions, which several regions share.
    std::uint64_t regions;
  };

  [[nodiscard]] int count_after_joining(int cell, Side side) const;
  [[nodiscard]] bool suit_each_other(Clue one, Clue other, int count) const;
  [[nodiscard]] int count_at(std::span<const int> run, int at) const;
  /// Empty if it neither returns to a region nor touches itself where it must not.
  [[nodiscard]] std::span<const int> shortest_return(std::span<const int> run);

  Measure measure_;
  bool may_touch_;
  std::array<int, 4> steps_;
  std::vector<Clue> clues_;
  std::vector<Region> regions_;
  std::vector<Sides> sides_;
  std::vector<End> ends_;
  /// What each join overwrote.
  std::vector<std::pair<int, End>> history_;

  std::vector<int> run_;
  /// By region or by cell, where a run last met it, from 1.
  std::vector<int> places_;
};

}  // namespace gridsmith::paths

#pragma once

#include "core/random.hpp"
#include "sudoku/clues/fewest/searcher.hpp"

namespace gridsmith::sudoku::fewest {

/// Local search for a puzzle of few clues. A step drops some clues at random, and finds every way
/// to add as many back. It moves to one of those, or to a smaller puzzle within one. It drops more
/// clues when there was nowhere to go, and fewer when there were many places.
class Improver {
 public:
  /// `clues` make a proper puzzle.
  Improver(const Target& target, const Divider& divider, std::vector<CellSet> sets, CellSet clues,
           Random random, const Limits& limits);

  // These throw `LimitReached`, and leave a proper puzzle.

  /// Drops the clues that are not needed.
  void thin();
  void step();

  [[nodiscard]] const CellSet& clues() const { return clues_; }
  /// What this one has learned is the same on every run.
  Searcher& searcher() { return searcher_; }

 private:
  std::vector<CellSet> neighbours();

  const Divider* divider_;
  Searcher searcher_;
  CellSet clues_;
  Random random_;
  int most_dropped_;
  int dropped_ = 2;
};

}  // namespace gridsmith::sudoku::fewest

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/motions.hpp"
#include "core/random.hpp"
#include "gridsmith/generate.hpp"
#include "sudoku/generate/candidate.hpp"

namespace gridsmith::sudoku {

/// Takes the clues from a filled grid, an orbit at a time in a random order. Whoever drives it
/// puts back those that uniqueness needs. A clue that is needed stays needed as others go, so one
/// pass leaves a minimal puzzle.
class Digger {
 public:
  /// With `clues`, it stops at a number drawn from that range.
  Digger(const Grid& solution, std::span<const Orbit> orbits, std::optional<Range> clues,
         Random& random);

  /// Before the first dig: starts from a proper puzzle that has whole orbits, not from the filled
  /// grid.
  void start_from(const Grid& givens);

  /// Takes away the next orbit. False if there is none left to try.
  bool dig();

  /// Undoes the last `dig`.
  void put_back();

  [[nodiscard]] const Orbit& last_dug() const { return *waiting_[next_ - 1]; }
  [[nodiscard]] const Grid& givens() const { return givens_; }
  [[nodiscard]] const Grid& solution() const { return solution_; }

  /// The puzzle under these rules, unless too many clues are left.
  Candidate finish(Sudoku rules, bool all_were_decided) &&;

 private:
  Grid solution_;
  Grid givens_;
  std::vector<const Orbit*> waiting_;
  std::size_t next_ = 0;
  std::optional<Range> clues_;
  int clue_count_;
  int target_ = 0;
};

}  // namespace gridsmith::sudoku

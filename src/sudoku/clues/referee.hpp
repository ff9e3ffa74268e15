#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/clues/rivals.hpp"
#include "sudoku/clues/target.hpp"
#include "sudoku/solve/bulk/solver.hpp"

namespace gridsmith::sudoku {

/// Judges sets of clues for one target. All calls may throw `LimitReached`.
class Referee {
 public:
  Referee(const Target& target, const Limits& limits);

  /// Whether questions are far cheaper by the hundred.
  [[nodiscard]] bool works_in_bulk() const { return is_classic_; }

  /// For each, an unavoidable set that it misses, which is empty if it makes a proper puzzle.
  std::vector<CellSet> missed_by(std::span<const CellSet> clue_sets);

  bool suffices(const CellSet& clues) { return missed_by({&clues, 1}).front().empty(); }

  /// Replaces each unavoidable set by a minimal one within it, shedding `unwanted` cells first.
  void shrink(std::vector<CellSet>& sets, const CellSet& unwanted);

 private:
  std::vector<CellSet> missed_in_bulk(std::span<const CellSet> clue_sets);
  [[nodiscard]] CellSet difference_from(const Digit* rival) const;

  const Target* target_;
  Limits limits_;
  bool is_classic_;
  Rivals rivals_;
  std::vector<bulk::Digits> puzzles_;
  std::vector<bulk::Answer> answers_;
};

}  // namespace gridsmith::sudoku

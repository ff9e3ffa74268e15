#pragma once

#include <span>
#include <vector>

#include "sudoku/clues/fewest/sieve.hpp"
#include "sudoku/clues/fewest/subproblem.hpp"

namespace gridsmith::sudoku::fewest {

/// The known unavoidable sets, as the sieve wants them for one split.
class SplitSets {
 public:
  SplitSets(const Target& target, Split split);

  /// Past a bound on memory, the largest are forgotten.
  void add(std::span<const CellSet> sets);

  [[nodiscard]] SieveJob job_for(const Subproblem& part) const;

  [[nodiscard]] CellSet cells_of(Halves halves) const;
  [[nodiscard]] const CellSet& back() const { return back_; }

  /// Clue sets with this front that are likely to reveal a set with a tiny back: all of the back is
  /// given, or all but two or three cells in a line of a box.
  void add_probes(Word front, const CellSet& chosen, std::vector<CellSet>& probes) const;

 private:
  [[nodiscard]] Halves halves_of(const CellSet& set) const;

  int cell_count_;
  /// The two of the front, then the back.
  std::array<int, 3> thirds_;
  int first_third_size_;
  /// By bit.
  std::vector<int> front_cells_;
  std::vector<int> back_cells_;
  /// By cell.
  std::vector<Halves> bits_;
  CellSet back_;
  std::vector<Word> fronts_;
  std::vector<Word> backs_;
};

}  // namespace gridsmith::sudoku::fewest

#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "core/search.hpp"
#include "sudoku/clues/fewest/split_sets.hpp"
#include "sudoku/clues/referee.hpp"

namespace gridsmith::sudoku::fewest {

/// Finds the proper puzzles in subproblems, on one thread. Each clue set that fails teaches it an
/// unavoidable set. What it has learned changes its speed, but not a complete answer.
class Searcher {
 public:
  /// `sets` are unavoidable. The target and the divider must outlive this.
  Searcher(const Target& target, const Divider& divider, std::vector<CellSet> sets,
           const Limits& limits);

  /// In order; all of them, or else `enough` or more. Throws `LimitReached`.
  std::vector<CellSet> puzzles_in(const Subproblem& part, std::uint64_t enough = kUnlimited);

  /// The smallest that it knows, smallest first.
  [[nodiscard]] const std::vector<CellSet>& sets() const { return sets_; }

  Referee& referee() { return referee_; }

 private:
  /// What it knows and has yet to learn about one split.
  struct Study {
    SplitSets sets;
    std::vector<CellSet> probes;
    /// Unavoidable, but not yet minimal.
    std::vector<CellSet> lessons;
    Sampler sampler;
  };

  std::vector<CellSet> search_whole(const Subproblem& part, std::uint64_t enough);
  std::vector<CellSet> search_split(const Subproblem& part, Split split, std::uint64_t enough);
  Sifted sift_and_sample(const Subproblem& part, std::size_t most_listed, Study& study);
  std::vector<CellSet> proper_among(std::vector<CellSet> candidates, std::uint64_t enough,
                                    Study& study);
  std::vector<CellSet> learn(Study& study);
  void remember(std::span<const CellSet> sets);

  const Target* target_;
  const Divider* divider_;
  Limits limits_;
  Referee referee_;
  std::vector<CellSet> sets_;
  std::map<Split, Study> studies_;
};

}  // namespace gridsmith::sudoku::fewest

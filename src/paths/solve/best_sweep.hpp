#pragma once

#include <cstdint>
#include <optional>

#include "paths/solve/taut_search.hpp"

namespace gridsmith::paths {

/// Runs the taut search from whichever side of the board is quickest. The sides can differ a
/// thousandfold, so each time that the search has run long enough to pay for it, all are sampled
/// and it starts again from the best. A solution may therefore be reported more than once.
class BestSweep {
 public:
  /// The clues must outlive this.
  explicit BestSweep(const Rectangle<Clue>& clues);

  /// Sampling may overrun the budget.
  Halt run(std::uint64_t node_budget, const Limits& limits, Findings& findings);

  [[nodiscard]] std::uint64_t nodes() const { return other_nodes_ + search_.nodes(); }

  /// How long the search is thought to be; 0 until it has been sampled.
  [[nodiscard]] double estimated_nodes() const { return estimate_; }

 private:
  Halt reconsider(const Limits& limits, Findings& findings);

  const Rectangle<Clue>* clues_;
  Motion motion_;
  TautSearch search_;
  double estimate_ = 0;
  int samples_ = 0;
  std::uint64_t other_nodes_ = 0;
  std::uint64_t next_review_;
};

}  // namespace gridsmith::paths

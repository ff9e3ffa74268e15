// Lists the taut solutions of a Numberlink whose cells may stay empty, row by row.
//
// A solution is taut if no path can be shortened, and no corner that opens downward can be flipped
// into an empty cell. Either move changes one path, and leads nearer to a taut solution. So there
// is a solution only if there is a taut one, and a taut one is the only solution if it is the only
// taut one and no path of it has a second route. The search may list a few that are not quite taut.
#pragma once

#include <cstdint>
#include <vector>

#include "core/limits.hpp"
#include "core/random.hpp"
#include "core/search.hpp"
#include "paths/solve/taut_board.hpp"

namespace gridsmith::paths {

using Findings = FindingsOf<Lines>;

class TautSearch {
 public:
  /// Sweeps the board as it lies after the motion. With `must_fill` it lists every solution that
  /// fills the board with no U-turn, which takes very little search.
  ///
  /// With `samples`, it only estimates its own length: of the ways to reach each row it follows
  /// about so many, each standing for those that it dropped.
  TautSearch(const Rectangle<Clue>& clues, Motion motion, bool must_fill, int samples = 0);

  Halt run(std::uint64_t node_budget, const Limits& limits, Findings& findings);

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] double estimated_nodes() const { return estimated_nodes_; }

 private:
  struct Choice {
    Cell cell;
    Shapes untried;
    std::size_t mark;
    double weight;
  };

  bool try_next_shape();
  bool move_on(Cell cell, double weight);
  bool is_sampled(int row, double& weight);
  [[nodiscard]] Lines solution() const;

  Motion motion_;
  int rows_;
  int columns_;
  TautBoard board_;
  std::vector<Choice> choices_;
  std::uint64_t nodes_ = 0;

  int samples_;
  /// By row, the weight that has reached it.
  std::vector<double> arrivals_;
  double estimated_nodes_ = 0;
  Random random_{""};
};

}  // namespace gridsmith::paths

// Lists the clue sets of one subproblem that hit all the known unavoidable sets. A set of cells is
// two words:
//
//     front   [ one third ][ another third ]        back   [ the third with the most clues ]
//
// The work has three stages:
//   1. fronts   a depth-first search lists the fronts that hit the smallest sets within the front;
//   2. needs    512 fronts at once, one to a bit, find the backs of the sets that they miss;
//   3. backs    a search through the back, 512 nodes at once, drops each node where more of those
//               lie apart than it has clues. Nine fronts in ten end at its root.
//
// What it lists, and in what order, is the same on every instruction set.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/limits.hpp"

namespace gridsmith::sudoku::fewest {

using Word = std::uint64_t;

struct Halves {
  Word front = 0;
  Word back = 0;

  bool operator==(const Halves&) const = default;
};

/// Where a number of clues may go within one word.
struct Room {
  Word allowed = 0;
  int clues = 0;
  /// The cells of one third, and how many clues it and the rest can take.
  Word first_third = 0;
  std::array<int, 2> most{};
};

/// Picks fronts in proportion to the work that their backs take, as those have the most to teach.
/// A lesson costs as much as thousands of nodes, so the picks grow as the square root of the nodes.
class Sampler {
 public:
  void offer(Word front) {
    if (--countdown_ > 0) return;
    picks_.push_back(front);
    countdown_ = gap_ += kGrowth;
  }

  std::vector<Word> take_picks() { return std::exchange(picks_, {}); }

 private:
  static constexpr int kGrowth = 3;

  std::int64_t gap_ = 32;
  std::int64_t countdown_ = gap_;
  std::vector<Word> picks_;
};

struct SieveJob {
  /// The known sets, in order of the size of the back, the back, and the size of the front.
  std::span<const Word> fronts;
  std::span<const Word> backs;
  Halves chosen;
  Room front;
  Room back;
  /// It stops soon after it has listed this many.
  std::size_t most_listed = 0;
  Sampler* sampler = nullptr;
};

struct Sifted {
  /// These leave out the chosen cells.
  std::vector<Halves> listed;
  bool is_complete = true;
};

/// Throws `LimitReached`.
Sifted sift(const SieveJob& job, const Limits& limits);

}  // namespace gridsmith::sudoku::fewest

// What the frontier count has to remember about a piece of path, as a small number: its tally.
// The tally of a piece with nothing to remember is 0.
#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "gridsmith/paths.hpp"

namespace gridsmith::paths {

inline constexpr int kNoTally = -1;

/// For Numberlink, the label that a piece has reached.
class LabelTallies {
 public:
  explicit LabelTallies(const PathPuzzle& puzzle);

  /// The highest tally.
  [[nodiscard]] int most() const { return most_; }

  [[nodiscard]] int of_cell(int cell, bool /*is_turn*/) const { return labels_[cell]; }

  /// Of two pieces, one ending at `from` and the other at its neighbour `to`.
  static int join(int one, int other, int /*from*/, int /*to*/) {
    return one == 0 || other == 0 || one == other ? one | other : kNoTally;
  }

  static bool is_complete(int /*tally*/) { return true; }
  static std::size_t bytes() { return 0; }

 private:
  Rectangle<int> labels_;
  int most_ = 0;
};

/// For the genres with circles: the number that a piece has reached, and its turns or regions.
class CircleTallies {
 public:
  explicit CircleTallies(const PathPuzzle& puzzle);

  [[nodiscard]] int of_cell(int cell, bool is_turn);
  [[nodiscard]] int join(int one, int other, int from, int to);
  [[nodiscard]] bool is_complete(int tally) const;

  /// Roughly the memory that it holds.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct Tally {
    Clue number = kBlankCircle;
    int turns = 0;
    /// Sorted.
    std::vector<Region> regions;

    [[nodiscard]] int count() const { return turns + static_cast<int>(regions.size()); }
    auto operator<=>(const Tally&) const = default;
  };

  int number_of(const Tally& tally);
  int join_afresh(const Tally& one, const Tally& other, bool share_a_region);

  Rectangle<Clue> clues_;
  Rectangle<Region> regions_;
  Clue highest_number_ = kBlankCircle;
  std::map<Tally, int> numbers_;
  std::vector<const Tally*> tallies_;
  std::unordered_map<std::uint64_t, int> joins_;
  std::size_t bytes_ = 0;
};

}  // namespace gridsmith::paths

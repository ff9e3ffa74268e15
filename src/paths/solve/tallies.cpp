#include "paths/solve/tallies.hpp"

#include <algorithm>
#include <iterator>

namespace gridsmith::paths {

LabelTallies::LabelTallies(const PathPuzzle& puzzle)
    : labels_(puzzle.clues.rows(), puzzle.clues.columns()) {
  std::unordered_map<Clue, int> tallies;
  for (int cell = 0; cell < labels_.area(); ++cell) {
    if (puzzle.clues[cell] != kNoClue)
      labels_[cell] = tallies.try_emplace(puzzle.clues[cell], tallies.size() + 1).first->second;
  }
  most_ = static_cast<int>(tallies.size());
}

CircleTallies::CircleTallies(const PathPuzzle& puzzle)
    : clues_(puzzle.clues),
      regions_(puzzle.regions),
      highest_number_(std::ranges::max(clues_.values())) {
  number_of({});
}

int CircleTallies::of_cell(int cell, bool is_turn) {
  Tally tally{std::max(clues_[cell], kBlankCircle)};
  if (regions_.area() > 0) {
    tally.regions = {regions_[cell]};
  } else {
    tally.turns = is_turn ? 1 : 0;
  }
  return number_of(tally);
}

int CircleTallies::join(int one, int other, int from, int to) {
  const bool share_a_region = regions_.area() > 0 && regions_[from] == regions_[to];
  const std::uint64_t key = (static_cast<std::uint64_t>(one) << 32) |
                            (2 * static_cast<std::uint64_t>(other)) | (share_a_region ? 1 : 0);
  const auto [known, is_new] = joins_.try_emplace(key);
  if (is_new) known->second = join_afresh(*tallies_[one], *tallies_[other], share_a_region);
  return known->second;
}

int CircleTallies::join_afresh(const Tally& one, const Tally& other, bool share_a_region) {
  bytes_ += 48;
  if (std::min(one.number, other.number) >= 0 && one.number != other.number) return kNoTally;
  // Any count past the highest number suits just the same circles.
  Tally both{std::max(one.number, other.number),
             std::min(one.turns + other.turns - 1, highest_number_) + 1};
  std::ranges::set_union(one.regions, other.regions, std::back_inserter(both.regions));
  const bool returns =
      both.regions.size() + (share_a_region ? 1 : 0) < one.regions.size() + other.regions.size();
  return returns || (both.number >= 0 && both.count() > both.number) ? kNoTally : number_of(both);
}

bool CircleTallies::is_complete(int tally) const {
  return tallies_[tally]->number < 0 || tallies_[tally]->number == tallies_[tally]->count();
}

int CircleTallies::number_of(const Tally& tally) {
  const auto [known, is_new] = numbers_.try_emplace(tally, tallies_.size());
  if (is_new) {
    tallies_.push_back(&known->first);
    bytes_ += 128 + (tally.regions.size() * sizeof(Region));
  }
  return known->second;
}

}  // namespace gridsmith::paths

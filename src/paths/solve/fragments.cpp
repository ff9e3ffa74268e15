#include "paths/solve/fragments.hpp"

#include "core/bits.hpp"
#include "paths/model.hpp"

namespace gridsmith::paths {

Fragments::Fragments(const PathPuzzle& puzzle)
    : measure_(rules_of(puzzle.genre).measure),
      may_touch_(puzzle.self_touch),
      steps_(steps_for(puzzle.clues.columns() + 2)),
      clues_(static_cast<std::size_t>(puzzle.clues.rows() + 2) * steps_[kDown], kNoClue),
      regions_(clues_.size()),
      sides_(clues_.size()),
      ends_(clues_.size()),
      places_(clues_.size()) {
  const Rectangle<Region> regions = pieces_of(puzzle.regions);
  for (int index = 0; index < puzzle.clues.area(); ++index) {
    const int cell = index_of(puzzle.clues.cell_at(index));
    clues_[cell] = puzzle.clues[index];
    if (measure_ == Measure::kRegions) regions_[cell] = regions[index];
    ends_[cell] = {cell, 0, std::uint64_t{1} << (regions_[cell] % 64)};
  }
}

bool Fragments::can_join(int cell, Side side) {
  const int other = beside(cell, side);
  if (far_end(cell) == other) return false;
  const int count = count_after_joining(cell, side);
  if (!suit_each_other(clues_[far_end(cell)], clues_[far_end(other)], count)) return false;
  const bool may_return = measure_ == Measure::kRegions &&
                          count_bits(ends_[cell].regions | ends_[other].regions) <= count;
  if (may_touch_ && !may_return) return true;
  list_run(cell, side, [](int /*cell*/, Side /*side*/) { return true; }, run_);
  return shortest_return(run_).empty();
}

void Fragments::join(int cell, Side side) {
  const int other = beside(cell, side);
  const int one_end = far_end(cell);
  const int other_end = far_end(other);
  End joined{other_end, count_after_joining(cell, side),
             ends_[cell].regions | ends_[other].regions};
  history_.emplace_back(one_end, std::exchange(ends_[one_end], joined));
  joined.far_end = one_end;
  history_.emplace_back(other_end, std::exchange(ends_[other_end], joined));
  sides_[cell] |= bit_of(side);
  sides_[other] |= bit_of(opposite(side));
}

void Fragments::part(int cell, Side side) {
  for (int end = 0; end < 2; ++end) {
    ends_[history_.back().first] = history_.back().second;
    history_.pop_back();
  }
  sides_[cell] ^= bit_of(side);
  sides_[beside(cell, side)] ^= bit_of(opposite(side));
}

int Fragments::count_after_joining(int cell, Side side) const {
  const int other = beside(cell, side);
  const int before = ends_[cell].count + ends_[other].count;
  if (measure_ != Measure::kTurns)
    return before + static_cast<int>(regions_[cell] != regions_[other]);
  const auto across = static_cast<Sides>(~(bit_of(side) | bit_of(opposite(side))));
  return before + static_cast<int>((sides_[cell] & across) != 0) +
         static_cast<int>((sides_[other] & across) != 0);
}

/// For what lies at the two ends of a piece.
bool Fragments::suit_each_other(Clue one, Clue other, int count) const {
  if (one >= 0 && other >= 0 && one != other) return false;
  const int number = std::max(one, other);
  if (measure_ == Measure::kLabel || number < 0) return true;
  if (measure_ == Measure::kRegions) ++count;
  return std::min(one, other) == kNoClue ? count <= number : count == number;
}

/// What the cell at this place adds to the count of a run that has just reached it.
int Fragments::count_at(std::span<const int> run, int at) const {
  if (measure_ == Measure::kRegions)
    return static_cast<int>(at == 0 || regions_[run[at]] != regions_[run[at - 1]]);
  return static_cast<int>(at >= 2 && run[at] - run[at - 1] != run[at - 1] - run[at - 2]);
}

std::span<const int> Fragments::shortest_return(std::span<const int> run) {
  std::span<const int> shortest;
  const bool by_region = measure_ == Measure::kRegions;
  const auto key = [&](int cell) { return by_region ? regions_[cell] : cell; };
  for (int at = 0; at < std::ssize(run) && (by_region || !may_touch_); ++at) {
    const auto meet = [&](int place) {
      if (place == 0 || place == at) return;
      if (shortest.empty() || at + 2 - place < std::ssize(shortest))
        shortest = run.subspan(place - 1, at + 2 - place);
    };
    if (by_region) meet(places_[key(run[at])]);
    for (int side = 0; !by_region && side < 4; ++side) meet(places_[run[at] + steps_[side]]);
    places_[key(run[at])] = at + 1;
  }
  for (const int cell : run) places_[key(cell)] = 0;
  return shortest;
}

std::span<const int> Fragments::stretch_to_blame(std::span<const int> run, int step) {
  if (step + 1 == std::ssize(run)) return run;
  std::span<const int> shortest = shortest_return(run);
  if (shortest.empty()) shortest = run;
  if (measure_ == Measure::kLabel) return shortest;
  // From a numbered end, up to where the count passes its number.
  for (const bool is_forward : {true, false}) {
    const Clue number = clues_[is_forward ? run.front() : run.back()];
    if (number < 0) continue;
    run_.assign(run.begin(), run.end());
    if (!is_forward) std::ranges::reverse(run_);
    int length = 0;
    for (int count = 0; count <= number && length < std::ssize(run); ++length)
      count += count_at(run_, length);
    if (length < std::ssize(shortest)) shortest = is_forward ? run.first(length) : run.last(length);
  }
  return shortest;
}

}  // namespace gridsmith::paths

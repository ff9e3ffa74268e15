#include "sudoku/clues/fewest/improver.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gridsmith::sudoku::fewest {
namespace {

constexpr std::size_t kManyNeighbours = 64;

/// Each more makes a step several times as long.
int most_dropped(const Target& target, const Referee& referee) {
  if (target.cell_count() > kMostCellsInThirds) return 3;
  return referee.works_in_bulk() ? 10 : 7;
}

}  // namespace

Improver::Improver(const Target& target, const Divider& divider, std::vector<CellSet> sets,
                   CellSet clues, Random random, const Limits& limits)
    : divider_(&divider),
      searcher_(target, divider, std::move(sets), limits),
      clues_(std::move(clues)),
      random_(random),
      most_dropped_(most_dropped(target, searcher_.referee())) {}

void Improver::thin() {
  std::vector<int> order = clues_.members();
  random_.shuffle(order);
  for (const int clue : order) {
    CellSet fewer = clues_;
    fewer.erase(clue);
    if (searcher_.referee().suffices(fewer)) clues_ = std::move(fewer);
  }
}

std::vector<CellSet> Improver::neighbours() {
  std::vector<int> dropped = clues_.members();
  random_.shuffle(dropped);
  dropped.resize(std::min<std::size_t>(dropped.size(), dropped_));
  CellSet kept = clues_;
  for (const int clue : dropped) kept.erase(clue);
  std::vector<Subproblem> parts;
  divider_->push_cases(kept, static_cast<int>(dropped.size()), parts);
  random_.shuffle(parts);
  std::vector<CellSet> found;
  for (const Subproblem& part : parts) {
    if (found.size() >= kManyNeighbours) break;
    std::ranges::move(searcher_.puzzles_in(part, kManyNeighbours - found.size()),
                      std::back_inserter(found));
  }
  std::erase(found, clues_);
  return found;
}

void Improver::step() {
  std::vector<CellSet> found = neighbours();
  if (found.size() < kManyNeighbours / 8) dropped_ = std::min(dropped_ + 1, most_dropped_);
  if (found.size() >= kManyNeighbours - 1) dropped_ = std::max(dropped_ - 1, 1);
  if (found.empty()) return;
  random_.shuffle(found);
  found.resize(std::min(found.size(), kManyNeighbours));

  // A smaller puzzle shows as neighbours that differ in one cell, unless it hides among the cells
  // that were kept. The sets rule out most of those without a question.
  std::vector<CellSet> smaller;
  for (const CellSet& puzzle : found) {
    CellSet spare = puzzle;
    CellSet shared;
    for (const CellSet& set : searcher_.sets()) {
      shared = set;
      shared &= puzzle;
      if (shared.size() == 1) spare -= shared;
    }
    spare.for_each([&](int clue) { smaller.emplace_back(puzzle).erase(clue); });
  }
  const std::vector<CellSet> missed = searcher_.referee().missed_by(smaller);
  const auto proper = std::ranges::find_if(missed, &CellSet::empty);
  if (proper == missed.end()) {
    clues_ = std::ranges::min(found, {}, [&](const CellSet& one) { return (one & clues_).size(); });
  } else {
    clues_ = smaller[proper - missed.begin()];
    thin();
  }
}

}  // namespace gridsmith::sudoku::fewest

#include "sudoku/clues/fewest/subproblem.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <utility>

namespace gridsmith::sudoku::fewest {
namespace {

/// Roughly how likely a front's clues are to miss a set of this size, out of 2³².
std::uint64_t chance_of_missing(int size) {
  std::uint64_t chance = std::uint64_t{1} << 32;
  for (int cell = 0; cell < size && chance > 0; ++cell) chance = chance * 3 / 4;
  return chance;
}

}  // namespace

Thirds thirds_of(const Target& target, bool by_columns) {
  std::vector<int> order(target.cell_count());
  std::iota(order.begin(), order.end(), 0);
  if (by_columns) {
    std::ranges::sort(order, {}, [&](int place) {
      return std::pair(target.cells[place] % target.solution.size(), place);
    });
  }
  Thirds thirds;
  for (std::size_t at = 0; at < order.size(); ++at)
    thirds[3 * at / order.size()].push_back(order[at]);
  return thirds;
}

Divider::Divider(const Target& target, std::span<const CellSet> sets)
    : cell_count_(target.cell_count()) {
  if (cell_count_ > kMostCellsInThirds) return;
  // The more small sets a front holds, the fewer ways there are to hit them.
  std::vector<std::pair<std::uint64_t, Split>> ranked;
  for (const bool by_columns : {false, true}) {
    const Thirds thirds = thirds_of(target, by_columns);
    for (int back = 0; back < 3; ++back) {
      CellSet& cells = thirds_[by_columns ? 1 : 0][back] = CellSet(cell_count_);
      for (const int cell : thirds[back]) cells.insert(cell);
      std::uint64_t tightness = 0;
      for (const CellSet& set : sets)
        tightness += set.meets(cells) ? 0 : chance_of_missing(set.size());
      ranked.emplace_back(tightness, Split{by_columns, back});
    }
  }
  std::ranges::sort(ranked, std::greater());
  // The loosest front costs the most, so its direction is left out.
  for (const auto& [tightness, split] : ranked) {
    if (split.by_columns != ranked.back().second.by_columns) splits_.push_back(split);
  }
}

void Divider::push_cases(const CellSet& chosen, int clues, std::vector<Subproblem>& stack) const {
  const Subproblem whole{chosen, CellSet::all(cell_count_) - chosen, clues};
  if (splits_.empty()) {
    stack.push_back(whole);
    return;
  }
  // Puzzles are commonest where the clues are spread evenly, so those cases end on top.
  for (int back_clues = clues; 3 * back_clues >= clues; --back_clues) {
    for (int rank = 2; rank >= 0; --rank) push_cases_with(whole, rank, back_clues, stack);
  }
}

void Divider::push_cases_with(const Subproblem& whole, int rank, int back_clues,
                              std::vector<Subproblem>& stack) const {
  Subproblem part = whole;
  part.split = splits_[rank];
  for (int other = 0; other < 3; ++other)
    part.room[splits_[other].back] = other < rank ? back_clues - 1 : back_clues;
  if (std::ranges::min(part.room) < 0 ||
      std::reduce(part.room.begin(), part.room.end()) < part.clues ||
      back_clues > (part.allowed & thirds_by(splits_[rank])[splits_[rank].back]).size())
    return;
  close_full_thirds(part);
  stack.push_back(std::move(part));
}

void Divider::close_full_thirds(Subproblem& part) const {
  for (int third = 0; part.split && third < 3; ++third) {
    if (part.room[third] == 0 && third != part.split->back)
      part.allowed -= thirds_by(*part.split)[third];
  }
}

Divider::Survey Divider::survey(const Subproblem& part, std::span<const CellSet> sets) const {
  const CellSet back = part.split ? thirds_by(*part.split)[part.split->back] : CellSet(cell_count_);
  const CellSet elsewhere = part.chosen | back;
  Survey survey{.choices = part.allowed - back};
  int fewest_choices = survey.choices.size();
  survey.is_hopeless = fewest_choices < part.front_clues();
  CellSet taken(cell_count_);
  CellSet open;
  for (const CellSet& set : sets) {
    if (set.meets(elsewhere)) continue;
    survey.all_are_hit = false;
    open = set;
    open &= part.allowed;
    if (!open.meets(taken)) {
      taken |= open;
      ++survey.apart;
    }
    if (const int size = open.size(); size < fewest_choices) {
      fewest_choices = size;
      survey.choices = open;
    }
    survey.is_hopeless |= fewest_choices == 0 || survey.apart > part.front_clues();
    if (survey.is_hopeless) break;
  }
  return survey;
}

void Divider::branch(int cell, std::vector<Subproblem>& stack) const {
  stack.back().allowed.erase(cell);
  Subproblem with = stack.back();
  with.chosen.insert(cell);
  --with.clues;
  for (int third = 0; with.split && third < 3; ++third) {
    if (thirds_by(*with.split)[third].contains(cell)) --with.room[third];
  }
  close_full_thirds(with);
  stack.push_back(std::move(with));
}

}  // namespace gridsmith::sudoku::fewest

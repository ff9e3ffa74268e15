#include "sudoku/clues/referee.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "sudoku/model.hpp"

namespace gridsmith::sudoku {
namespace {

/// A round of the bulk solver costs the same however few of its lanes are busy.
constexpr std::size_t kFewestInBulk = 8;

}  // namespace

Referee::Referee(const Target& target, const Limits& limits)
    : target_(&target),
      limits_(limits),
      is_classic_(is_classic(target.puzzle)),
      rivals_(target.puzzle, limits) {}

std::vector<CellSet> Referee::missed_by(std::span<const CellSet> clue_sets) {
  if (is_classic_ && clue_sets.size() >= kFewestInBulk) return missed_in_bulk(clue_sets);
  std::vector<CellSet> missed;
  for (const CellSet& clues : clue_sets) {
    const Grid* rival = rivals_.find(target_->givens_with(clues), target_->solution);
    missed.push_back(rival != nullptr ? difference_from(rival->values().data())
                                      : CellSet(target_->cell_count()));
  }
  return missed;
}

std::vector<CellSet> Referee::missed_in_bulk(std::span<const CellSet> clue_sets) {
  limits_.throw_if_reached();
  const std::size_t count = clue_sets.size();
  puzzles_.resize(std::max(puzzles_.size(), count));
  answers_.resize(puzzles_.size());
  const Digit* const solution = target_->solution.values().data();
  const int* const cells = target_->cells.data();
  std::vector<bulk::Givens> questions(count);
  for (std::size_t at = 0; at < count; ++at) {
    Digit* const givens = puzzles_[at].data();
    std::copy_n(target_->puzzle.givens.values().data(), kClassicCells, givens);
    clue_sets[at].for_each([=](int clue) { givens[cells[clue]] = solution[cells[clue]]; });
    questions[at] = givens;
  }
  // A batch takes milliseconds, so it runs to its end.
  bulk::solve(questions, {}, Limits(), answers_);

  std::vector<CellSet> missed;
  missed.reserve(count);
  for (const bulk::Answer& answer : std::span(answers_).first(count)) {
    if (answer.count < 2) {
      missed.emplace_back(target_->cell_count());
    } else {
      const bool is_first =
          std::equal(solution, solution + kClassicCells, answer.solutions[0].data());
      missed.push_back(difference_from(answer.solutions[is_first ? 1 : 0].data()));
    }
  }
  return missed;
}

CellSet Referee::difference_from(const Digit* rival) const {
  const Digit* const solution = target_->solution.values().data();
  const int* const cells = target_->cells.data();
  return CellSet::where(target_->cell_count(),
                        [=](int at) { return rival[cells[at]] != solution[cells[at]]; });
}

void Referee::shrink(std::vector<CellSet>& sets, const CellSet& unwanted) {
  std::erase_if(sets, [](const CellSet& set) { return set.empty(); });
  put_in_order(sets);
  const CellSet all = CellSet::all(target_->cell_count());
  std::vector<CellSet> untried = sets;
  std::vector<std::size_t> busy(sets.size());
  std::iota(busy.begin(), busy.end(), 0);
  std::vector<CellSet> questions;
  while (!busy.empty()) {
    // Each asks whether the set still has two fillings when one more cell is given.
    questions.resize(busy.size());
    for (std::size_t at = 0; at < busy.size(); ++at) {
      CellSet& left = untried[busy[at]];
      const int cell = left.meets(unwanted) ? (left & unwanted).first() : left.first();
      left.erase(cell);
      questions[at] = all;
      (questions[at] -= sets[busy[at]]).insert(cell);
    }
    std::vector<CellSet> smaller = missed_by(questions);
    for (std::size_t at = 0; at < busy.size(); ++at) {
      if (smaller[at].empty()) continue;
      untried[busy[at]] &= smaller[at];
      sets[busy[at]] = std::move(smaller[at]);
    }
    std::erase_if(busy, [&](std::size_t one) { return untried[one].empty(); });
  }
  put_in_order(sets);
}

}  // namespace gridsmith::sudoku

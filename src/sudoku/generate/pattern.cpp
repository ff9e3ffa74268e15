#include "sudoku/generate/pattern.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "sudoku/model.hpp"
#include "sudoku/solve/bulk/solver.hpp"
#include "sudoku/solve/general/constraints.hpp"

namespace gridsmith::sudoku {
namespace {

/// Counts stop here, so puzzles with more solutions all look alike.
constexpr std::uint64_t kMostCounted = 20'000;

/// Past either of these, a fresh start is the better bet.
constexpr std::size_t kIdleChangesPerClue = 4;
constexpr std::uint64_t kMostSteps = 200'000'000;

class PatternFitter {
 public:
  PatternFitter(Sudoku rules, Finder& finder, Effort& effort)
      : puzzle_(std::move(rules)),
        houses_(puzzle_),
        is_classic_(is_classic(puzzle_)),
        finder_(&finder),
        effort_(&effort) {}

  Candidate run(const Grid& pattern, const Grid& filling) {
    for (int cell = 0; cell < pattern.area(); ++cell) {
      if (pattern[cell] == 0) continue;
      puzzle_.givens[cell] = filling[cell];
      clue_cells_.push_back(cell);
    }
    solutions_ = counts({puzzle_.givens}, kMostCounted).front();
    const std::uint64_t last_step = effort_->steps + kMostSteps;
    for (std::size_t stalled = 0; solutions_ > 1; ++stalled) {
      if (stalled > kIdleChangesPerClue * clue_cells_.size() || effort_->steps > last_step ||
          effort_->limits.reached())
        return {};
      const std::uint64_t before = solutions_;
      change_a_clue();
      if (solutions_ < before) stalled = 0;
    }
    if (finder_->fill(subtree_of(puzzle_.givens), filling, {}, 64 * kMostCounted) != Found::kYes)
      return {};
    return {std::move(puzzle_), finder_->solution()};
  }

 private:
  /// Gives a random clue its best digit. A change that does no harm is made too, to keep moving.
  void change_a_clue() {
    const int cell = effort_->random.one_of(clue_cells_);
    std::vector<Grid> changes;
    for (DigitSet digits = digits_free_at(cell); digits != 0; digits &= digits - 1) {
      changes.emplace_back(puzzle_.givens)[cell] = static_cast<Digit>(lowest_digit(digits));
    }
    effort_->random.shuffle(changes);
    const std::vector<std::uint64_t> solutions =
        counts(changes, std::min(solutions_ + 1, kMostCounted));
    for (std::size_t at = 0; at < changes.size(); ++at) {
      if (solutions[at] == 0 || solutions[at] > solutions_) continue;
      solutions_ = solutions[at];
      puzzle_.givens = changes[at];
    }
  }

  [[nodiscard]] DigitSet digits_free_at(int cell) const {
    DigitSet digits = low_bits(puzzle_.size());
    for (const int other : clue_cells_) {
      if (houses_.must_differ(cell, other)) digits &= ~set_of(puzzle_.givens[other]);
    }
    return digits;
  }

  std::vector<std::uint64_t> counts(const std::vector<Grid>& puzzles, std::uint64_t limit) {
    std::vector<std::uint64_t> found;
    effort_->steps += clue_cells_.size();
    if (!is_classic_) {
      for (const Grid& givens : puzzles)
        found.push_back(finder_->count(subtree_of(givens), limit, 8 * kMostCounted));
      return found;
    }
    std::vector<bulk::Givens> questions;
    questions.reserve(puzzles.size());
    for (const Grid& givens : puzzles) questions.push_back(givens.values().data());
    std::vector<bulk::Answer> answers(puzzles.size());
    bulk::solve(questions, {.limit = limit, .keep_solutions = false}, {}, answers);
    for (const bulk::Answer& answer : answers)
      effort_->steps += 1000 + (8 * found.emplace_back(answer.count));
    return found;
  }

  Sudoku puzzle_;
  Constraints houses_;
  bool is_classic_;
  Finder* finder_;
  Effort* effort_;
  std::vector<int> clue_cells_;
  std::uint64_t solutions_ = 0;
};

}  // namespace

Candidate fit_pattern(const Grid& pattern, const Grid& filling, Sudoku rules, Finder& finder,
                      Effort& effort) {
  return PatternFitter(std::move(rules), finder, effort).run(pattern, filling);
}

}  // namespace gridsmith::sudoku

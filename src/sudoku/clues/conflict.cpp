#include "sudoku/clues/conflict.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

#include "sudoku/solve/solve.hpp"

namespace gridsmith::sudoku {
namespace {

/// Whether a clue can go may be a far harder question than the puzzle was. Asking the cheap
/// questions first leaves few clues for the dear ones, and a conflict that is easy to see.
constexpr std::array<std::uint64_t, 3> kNodeBudgets = {1 << 9, 1 << 15, 1 << 21};

class Shrinker {
 public:
  Shrinker(const Sudoku& puzzle, const Limits& limits) : puzzle_(&puzzle), limits_(&limits) {
    for (int cell = 0; cell < puzzle.givens.area(); ++cell) {
      if (puzzle.givens[cell] != 0) givens_.push_back(puzzle.givens.cell_at(cell));
    }
    fates_.resize(givens_.size() + puzzle.cages.size(), Fate::kUndecided);
  }

  Conflict run() {
    for (const std::uint64_t budget : kNodeBudgets) {
      std::vector<int> undecided;
      for (int clue = 0; clue < std::ssize(fates_); ++clue) {
        if (fates_[clue] == Fate::kUndecided) undecided.push_back(clue);
      }
      // A node of a large grid is far slower.
      drop_what_can_go(undecided, puzzle_->size() <= 9 ? budget : budget / 32);
    }
    const Sudoku rest = remaining_puzzle();
    Conflict conflict{givens_, rest.cages, std::ranges::count(fates_, Fate::kUndecided) == 0};
    std::erase_if(conflict.givens, [&](Cell cell) { return rest.givens[cell] == 0; });
    return conflict;
  }

 private:
  enum class Fate : std::uint8_t { kUndecided, kDropped, kNeeded };

  /// Tries all these clues at once, then each half. A needed clue stays needed as others go.
  void drop_what_can_go(std::span<const int> clues, std::uint64_t budget) {
    if (clues.empty() || limits_->reached()) return;
    for (const int clue : clues) fates_[clue] = Fate::kDropped;
    const Status status =
        solve_generally(remaining_puzzle(), true, {.node_budget = budget}, *limits_).status;
    if (status == Status::kNone) return;

    const bool is_needed = clues.size() == 1 && status == Status::kSolved;
    for (const int clue : clues) fates_[clue] = is_needed ? Fate::kNeeded : Fate::kUndecided;
    if (clues.size() == 1) return;
    drop_what_can_go(clues.first(clues.size() / 2), budget);
    drop_what_can_go(clues.subspan(clues.size() / 2), budget);
  }

  /// Clues are numbered givens first, then cages.
  [[nodiscard]] Sudoku remaining_puzzle() const {
    Sudoku rest = *puzzle_;
    rest.cages.clear();
    for (std::size_t clue = 0; clue < fates_.size(); ++clue) {
      const bool is_dropped = fates_[clue] == Fate::kDropped;
      if (clue < givens_.size()) {
        if (is_dropped) rest.givens[givens_[clue]] = 0;
      } else if (!is_dropped) {
        rest.cages.push_back(puzzle_->cages[clue - givens_.size()]);
      }
    }
    return rest;
  }

  const Sudoku* puzzle_;
  const Limits* limits_;
  std::vector<Cell> givens_;
  std::vector<Fate> fates_;
};

}  // namespace

Conflict minimal_conflict(const Sudoku& puzzle, const Limits& limits) {
  return Shrinker(puzzle, limits).run();
}

}  // namespace gridsmith::sudoku

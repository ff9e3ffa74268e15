#include "sudoku/clues/rivals.hpp"

#include <utility>

#include "sudoku/solve/solve.hpp"

namespace gridsmith::sudoku {
namespace {

/// Past this, the engines for hard puzzles repay their setting up.
constexpr std::uint64_t kQuickNodes = 20'000;

}  // namespace

Rivals::Rivals(Sudoku rules, const Limits& limits)
    : puzzle_(std::move(rules)), effort_{Random(""), limits} {}

const Grid* Rivals::find(const Grid& givens, const Grid& solution) {
  if (!finder_) finder_ = Finder::make(puzzle_, effort_);
  const Found found = finder_->find_other(subtree_of(givens), solution, kQuickNodes);
  if (found != Found::kUndecided) return found == Found::kYes ? &finder_->solution() : nullptr;

  effort_.limits.throw_if_reached();
  puzzle_.givens = givens;
  SolveResult result = solve(puzzle_, false, effort_.limits);
  if (result.status == Status::kUnknown) throw LimitReached();
  if (result.status != Status::kMultiple) return nullptr;
  rival_ = std::move(result.solutions[result.solutions[0] == solution ? 1 : 0]);
  return &rival_;
}

}  // namespace gridsmith::sudoku

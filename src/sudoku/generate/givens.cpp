#include "sudoku/generate/givens.hpp"

#include <utility>

#include "sudoku/generate/shortcuts.hpp"

namespace gridsmith::sudoku {
namespace {

/// Up to this size a puzzle mostly ends minimal. Beyond it, thirty times the nodes buy
/// no fewer clues, as each hard removal makes all the later proofs harder.
constexpr int kLargestThoroughSize = 16;
constexpr std::uint64_t kThoroughNodes = 500'000;
constexpr std::uint64_t kQuickNodes = 200;
/// Some seconds. After that, the remaining clues get only a quick look.
constexpr std::uint64_t kThoroughSteps = 600'000'000;

/// The puzzle was unique before the last dig, so another solution differs in a cell just dug.
Found other_solution(const Digger& digger, const Shortcuts& shortcuts, Finder& finder,
                     std::uint64_t budget) {
  Subtree root;
  for (const int cell : digger.last_dug()) {
    if (shortcuts.is_single(cell)) continue;
    if (shortcuts.can_swap(cell)) return Found::kYes;
    const DigitSet digit = set_of(digger.solution()[cell]);
    if (root.candidates.empty()) root = subtree_of(digger.givens());
    root.candidates[cell] &= ~digit;
    const Found found = finder.find_other(root, digger.solution(), budget);
    if (found != Found::kNo) return found;
    root.candidates[cell] = digit;
  }
  return Found::kNo;
}

}  // namespace

Candidate dig_generally(Digger digger, Sudoku rules, Finder& finder, Effort& effort) {
  const std::uint64_t last_thorough_step =
      rules.size() <= kLargestThoroughSize ? effort.steps + kThoroughSteps : 0;
  Shortcuts shortcuts(rules, digger.solution());
  for (int cell = 0; cell < rules.givens.area(); ++cell) {
    if (digger.givens()[cell] == 0) shortcuts.toggle(cell);
  }
  const auto toggle_last_dug = [&] {
    for (const int cell : digger.last_dug()) shortcuts.toggle(cell);
  };
  bool all_were_decided = true;
  while (digger.dig()) {
    toggle_last_dug();
    const Found other =
        other_solution(digger, shortcuts, finder,
                       effort.steps < last_thorough_step ? kThoroughNodes : kQuickNodes);
    if (other == Found::kNo) continue;
    toggle_last_dug();
    digger.put_back();
    all_were_decided &= other == Found::kYes;
  }
  Candidate candidate = std::move(digger).finish(std::move(rules), all_were_decided);
  candidate.interrupted = !all_were_decided && effort.limits.reached();
  return candidate;
}

}  // namespace gridsmith::sudoku

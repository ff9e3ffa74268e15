#include "sudoku/generate/digger.hpp"

#include <utility>

#include "sudoku/model.hpp"

namespace gridsmith::sudoku {

Digger::Digger(const Grid& solution, std::span<const Orbit> orbits, std::optional<Range> clues,
               Random& random)
    : solution_(solution), givens_(solution), clues_(clues), clue_count_(solution.area()) {
  waiting_.reserve(orbits.size());
  for (const Orbit& orbit : orbits) waiting_.push_back(&orbit);
  random.shuffle(waiting_);
  if (clues) target_ = clues->least + random.below(clues->most - clues->least + 1);
}

void Digger::start_from(const Grid& givens) {
  givens_ = givens;
  clue_count_ = count_clues(givens);
  std::erase_if(waiting_, [&](const Orbit* orbit) { return givens[orbit->front()] == 0; });
}

bool Digger::dig() {
  while (next_ < waiting_.size() && clue_count_ > target_) {
    const Orbit& orbit = *waiting_[next_++];
    if (clues_ && clue_count_ - std::ssize(orbit) < clues_->least) continue;
    for (const int cell : orbit) givens_[cell] = 0;
    clue_count_ -= static_cast<int>(orbit.size());
    return true;
  }
  return false;
}

void Digger::put_back() {
  for (const int cell : last_dug()) givens_[cell] = solution_[cell];
  clue_count_ += static_cast<int>(last_dug().size());
}

Candidate Digger::finish(Sudoku rules, bool all_were_decided) && {
  if (clues_ && !clues_->contains(clue_count_)) return {};
  rules.givens = std::move(givens_);
  return {std::move(rules), std::move(solution_),
          clues_ ? std::nullopt : std::optional(all_were_decided)};
}

}  // namespace gridsmith::sudoku

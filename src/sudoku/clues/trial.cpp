#include "sudoku/clues/trial.hpp"

#include <algorithm>
#include <string>

#include "sudoku/model.hpp"
#include "sudoku/solve/count.hpp"

namespace gridsmith::sudoku {
namespace {

/// Options with more solutions than this all look alike.
constexpr std::uint64_t kMostCounted = 200;

}  // namespace

Trial::Trial(const Sudoku& puzzle, const Limits& limits)
    : givens_(puzzle.givens), puzzle_(puzzle), is_classic_(is_classic(puzzle)), limits_(&limits) {
  for (int cell = 0; cell < givens_.area(); ++cell) {
    for (int digit = 1; digit <= givens_.size() && givens_[cell] == 0; ++digit)
      options_.push_back({cell, static_cast<Digit>(digit)});
  }
}

void Trial::count_each(const Grid& givens, std::vector<Option>& options, std::uint64_t limit) {
  limits_->throw_if_reached();
  if (is_classic_) {
    std::vector<bulk::Digits> puzzles(options.size());
    std::vector<bulk::Givens> questions;
    for (std::size_t at = 0; at < options.size(); ++at) {
      std::ranges::copy(givens.values(), puzzles[at].begin());
      puzzles[at][options[at].cell] = options[at].digit;
      questions.push_back(puzzles[at].data());
    }
    std::vector<bulk::Answer> answers(options.size());
    bulk::solve(questions, {.limit = limit, .keep_solutions = false}, Limits(), answers);
    for (std::size_t at = 0; at < options.size(); ++at) options[at].solutions = answers[at].count;
  } else {
    for (Option& option : options) {
      puzzle_.givens = givens;
      puzzle_.givens[option.cell] = option.digit;
      option.solutions = std::stoull(count(puzzle_, limit, 1, *limits_).count);
      limits_->throw_if_reached();
    }
  }
  limits_->report_nodes(options.size());
  std::erase_if(options, [](const Option& option) { return option.solutions == 0; });
  // A cell with one digit left tells nothing.
  std::vector<int> digits(givens.area());
  for (const Option& option : options) ++digits[option.cell];
  std::erase_if(options, [&](const Option& option) {
    return digits[option.cell] == 1 && option.solutions > 1;
  });
}

bool Trial::extend(Grid& givens, std::vector<Option> options, int clues) {
  count_each(givens, options, 2);
  if (const auto last = std::ranges::find(options, 1, &Option::solutions); last != options.end()) {
    givens[last->cell] = last->digit;
    return true;
  }
  for (auto option = options.begin(); clues > 1 && option != options.end(); ++option) {
    const auto later = std::ranges::upper_bound(options, option->cell, {}, &Option::cell);
    givens[option->cell] = option->digit;
    if (extend(givens, {later, options.end()}, clues - 1)) return true;
    givens[option->cell] = 0;
  }
  return false;
}

std::optional<Grid> Trial::search(int clues) {
  Grid givens = givens_;
  return extend(givens, options_, clues) ? std::optional(givens) : std::nullopt;
}

Grid Trial::greedily() {
  Grid givens = givens_;
  for (std::vector<Option> options = options_;;) {
    count_each(givens, options, kMostCounted);
    const Option best = std::ranges::min(options, {}, &Option::solutions);
    givens[best.cell] = best.digit;
    if (best.solutions == 1) return givens;
    std::erase_if(options, [&](const Option& option) { return option.cell == best.cell; });
  }
}

}  // namespace gridsmith::sudoku

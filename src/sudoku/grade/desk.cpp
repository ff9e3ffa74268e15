#include "sudoku/grade/desk.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <utility>

#include "core/text.hpp"

namespace gridsmith::sudoku::grade {
namespace {

/// `r1c1 and r1c2 cannot be 3, and r2c1 cannot be 3 or 4`.
std::string eliminations_in_words(const std::map<int, DigitSet>& lost, const Words& words) {
  std::map<DigitSet, std::vector<int>> by_digits;
  for (const auto& [cell, digits] : lost) by_digits[digits].push_back(cell);
  std::vector<std::string> clauses;
  clauses.reserve(by_digits.size());
  for (const auto& [digits, cells] : by_digits)
    clauses.push_back(
        fmt::format("{} cannot be {}", words.cells(cells), words.digits(digits, "or")));
  return fmt::to_string(fmt::join(clauses, ", and "));
}

}  // namespace

Desk::Desk(const Layout& of_layout, const Grid& digits, const Grid& its_solution,
           const Limits& its_limits, std::string symbols)
    : layout(of_layout),
      board(layout, digits),
      words(layout, std::move(symbols)),
      solution(its_solution),
      limits(its_limits) {}

void Desk::begin(Taste taste) {
  taste_ = taste;
  rating_ = kNoBound;
  effects_.clear();
  kept_effects_ = 0;
  deductions_.clear();
}

bool Desk::keep(std::string_view technique, Rating rating) {
  rating = std::max(rating, taste_.floor);
  if (rating < rating_) {
    effects_.erase(effects_.begin(), effects_.begin() + static_cast<std::ptrdiff_t>(kept_effects_));
    kept_effects_ = 0;
    deductions_.clear();
    rating_ = rating;
  }
  if (rating > rating_ || (has_found() && !taste_.takes_all)) {
    effects_.resize(kept_effects_);
    return false;
  }
  // Without words, neighbours with one technique need not be told apart.
  if (taste_.wants_words || !has_found() || deductions_.back().technique.data() != technique.data())
    deductions_.push_back({technique, kept_effects_});
  deductions_.back().end_effect = kept_effects_ = effects_.size();
  return true;
}

void Desk::apply(std::vector<Step>* told) {
  for (const Deduction& deduction : deductions_) {
    if (told != nullptr) {
      Step step = step_of(deduction);
      if (!step.place.empty() || !step.eliminate.empty()) told->push_back(std::move(step));
    }
    for (std::size_t at = deduction.first_effect; at < deduction.end_effect; ++at) {
      const Effect effect = effects_[at];
      if (effect.places) {
        board.place(effect.cell, lowest_digit(effect.digits));
      } else {
        board.eliminate(effect.cell, effect.digits);
      }
    }
  }
}

std::vector<Step> Desk::found() const {
  std::vector<Step> all(deductions_.size());
  std::ranges::transform(deductions_, all.begin(),
                         [&](const Deduction& one) { return step_of(one); });
  return all;
}

Step Desk::step_of(const Deduction& deduction) const {
  Step step{std::string(deduction.technique)};
  std::map<int, DigitSet> lost;
  std::string result;
  for (std::size_t at = deduction.first_effect; at < deduction.end_effect; ++at) {
    const auto [cell, digits, places] = effects_[at];
    if ((digits & board.candidates(cell)) == 0) continue;
    if (places) {
      step.place.push_back({words.cell_at(cell), static_cast<Digit>(lowest_digit(digits))});
      result = fmt::format("{} is {}", words.cell(cell), words.digits(digits));
    } else {
      lost[cell] |= digits & board.candidates(cell);
    }
  }
  for (const auto& entry : lost) {
    for_each_digit(entry.second, [&](int digit) {
      step.eliminate.push_back({words.cell_at(entry.first), static_cast<Digit>(digit)});
    });
  }
  if (step.place.empty()) result = eliminations_in_words(lost, words);

  std::vector<int> cells = deduction.reason.cells;
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  for (const int cell : cells) step.cells.push_back(words.cell_at(cell));
  step.where = fmt::format(
      "Look at {}.", deduction.reason.where.empty() ? words.cells(cells) : deduction.reason.where);
  step.text = as_sentence(fmt::format("{}, so {}", deduction.reason.because, result));
  return step;
}

}  // namespace gridsmith::sudoku::grade

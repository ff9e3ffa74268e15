#include "sudoku/grade/sums.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gridsmith::sudoku::grade {
namespace {

constexpr int kMostNodes = 20'000;

/// Picks each set of digits that adds up, and then matches it to the cells.
class DistinctSearch {
 public:
  DistinctSearch(const Board& board, const OpenSum& sum, DigitSet wanted,
                 std::vector<DigitSet>* sets)
      : count_(sum.count), wanted_(wanted), sets_(sets) {
    DigitSet offered = 0;
    for (int at = 0; at < count_; ++at)
      offered |= candidates_[at] = board.candidates(sum.cells[at]);
    pick(offered, 0, count_, sum.total);
  }

  [[nodiscard]] std::optional<Fillings> result() const {
    return nodes_ < kMostNodes ? std::optional(fillings_) : std::nullopt;
  }

 private:
  /// In rising order.
  void pick(DigitSet offered, DigitSet picked, int more, int total) {
    if (more == 1) {
      if (total > 0 && total <= kMaxSudokuSize && (offered & set_of(total)) != 0)
        match(picked | set_of(total));
      return;
    }
    for (; offered != 0 && ++nodes_ < kMostNodes; offered &= offered - 1) {
      const int digit = lowest_digit(offered);
      if ((more * digit) + (more * (more - 1) / 2) > total) return;
      if (digit + ((more - 1) * highest_digit(offered)) >= total)
        pick(offered & (offered - 1), picked | set_of(digit), more - 1, total - digit);
    }
  }

  void match(DigitSet set) {
    if ((wanted_ & ~set) != 0) return;
    int at = 0;
    for_each_digit(set, [&](int digit) { digits_[at++] = set_of(digit); });
    std::fill_n(outcomes_.begin(), 1 << count_, kUntried);
    if (!can_finish(0, 0)) return;
    fillings_.required &= set;
    if (sets_ != nullptr) sets_->push_back(set);
  }

  /// `used` has a bit for each of `digits_` that the earlier cells took.
  bool can_finish(int cell, unsigned used) {
    if (cell == count_) return true;
    if (outcomes_[used] != kUntried) return outcomes_[used] == kFinishes;
    bool finishes = false;
    for_each_bit(low_bits(count_) & ~used, [&](int at) {
      if ((candidates_[cell] & digits_[at]) == 0 || !can_finish(cell + 1, used | (1U << at)))
        return;
      fillings_.digits[cell] |= digits_[at];
      finishes = true;
    });
    outcomes_[used] = finishes ? kFinishes : kFails;
    return finishes;
  }

  enum Outcome : std::uint8_t { kUntried, kFinishes, kFails };

  int count_;
  DigitSet wanted_;
  std::vector<DigitSet>* sets_;
  std::array<DigitSet, OpenSum::kMostCells> candidates_;
  std::array<DigitSet, OpenSum::kMostCells> digits_;
  std::array<Outcome, 1 << OpenSum::kMostCells> outcomes_;
  Fillings fillings_;
  int nodes_ = 0;
};

class SignedSearch {
 public:
  SignedSearch(const Board& board, const OpenSum& sum) : board_(board), sum_(sum) {
    fill(0, sum.total);
  }

  Fillings fillings;

 private:
  bool fill(int at, int total) {
    DigitSet digits = board_.candidates(sum_.cells[at]);
    for (int earlier = 0; earlier < at; ++earlier)
      digits &=
          board_.layout->sees(sum_.cells[at], sum_.cells[earlier]) ? ~chosen_[earlier] : digits;
    const int sign = at < sum_.added_count ? 1 : -1;
    DigitSet fitting = 0;
    if (at + 1 == sum_.count) {
      fitting = digits & digits_between(sign * total, sign * total);
    } else {
      for_each_digit(digits, [&](int digit) {
        chosen_[at] = set_of(digit);
        if (fill(at + 1, total - (sign * digit))) fitting |= set_of(digit);
      });
    }
    fillings.digits[at] |= fitting;
    return fitting != 0;
  }

  const Board& board_;
  const OpenSum& sum_;
  std::array<DigitSet, OpenSum::kMostCells> chosen_{};
};

}  // namespace

OpenSum::OpenSum(const Board& board, Cells all, int of_total, int added) : total(of_total) {
  for (int at = 0; at < std::ssize(all); ++at) {
    const int digit = board.digits()[all[at]];
    total -= at < added ? digit : -digit;
    candidate_count += board.choices(all[at]);
    cells[count] = all[at];
    count += digit == 0 ? 1 : 0;
    added_count = at < added ? count : added_count;
  }
}

std::optional<Fillings> distinct_fillings(const Board& board, const OpenSum& sum, DigitSet wanted,
                                          std::vector<DigitSet>* sets) {
  if (!sum.is_workable()) return std::nullopt;
  return DistinctSearch(board, sum, wanted, sets).result();
}

std::optional<Fillings> signed_fillings(const Board& board, const OpenSum& sum) {
  if (!sum.is_workable()) return std::nullopt;
  std::int64_t ways = 1;
  for (const int cell : sum.open().first(sum.count - 1)) ways *= board.choices(cell);
  if (ways > kMostNodes) return std::nullopt;
  return SignedSearch(board, sum).fillings;
}

void note_fillings(const std::optional<Fillings>& fillings, const OpenSum& sum, Desk& desk) {
  if (!fillings) return;
  if (sum.count == 1) {
    desk.place(sum.cells[0], lowest_digit(fillings->digits[0]));
    return;
  }
  for (int at = 0; at < sum.count; ++at) desk.eliminate(sum.cells[at], ~fillings->digits[at]);
}

bool has_changed(const OpenSum& sum, int key, Desk& desk) {
  // Steps take one deduction at a time, and must be offered the others again.
  if (!desk.taste().takes_all) return true;
  if (key >= std::ssize(desk.memory)) desk.memory.resize(key + 1);
  return std::exchange(desk.memory[key], sum.candidate_count) != sum.candidate_count;
}

std::string in_words(const OpenSum& sum, const Words& words) {
  const std::vector<int> added(sum.cells.begin(), sum.cells.begin() + sum.added_count);
  const std::vector<int> taken(sum.cells.begin() + sum.added_count, sum.cells.begin() + sum.count);
  if (!added.empty() && !taken.empty())
    return fmt::format("{} less {} must make {}", words.cells(added), words.cells(taken),
                       sum.total);
  return fmt::format("{} must make {}", words.cells(sum.listed()),
                     added.empty() ? -sum.total : sum.total);
}

}  // namespace gridsmith::sudoku::grade

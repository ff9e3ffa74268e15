#include "sudoku/generate/killer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "sudoku/generate/finder.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku {
namespace {

// The first budgets. Each search that outlasts its own is a miss, and doubles them.
constexpr std::uint64_t kFillingNodesPerCell = 16;
constexpr std::uint64_t kProofNodes = 500;
constexpr int kMostMisses = 6;
constexpr int kMostMissesOfDrawnLayout = 3;

/// A second or two.
constexpr std::uint64_t kTemplateSteps = 200'000'000;

class KillerSetter {
 public:
  KillerSetter(Sudoku layout, bool is_gentle, Effort& effort)
      : puzzle_(std::move(layout)),
        size_(puzzle_.size()),
        is_gentle_(is_gentle),
        effort_(&effort),
        deadly_(puzzle_),
        filler_(Finder::make(puzzle_, effort)),
        open_(subtree_of(puzzle_.givens)) {}

  Candidate run(bool is_template) {
    if (const auto& twins = deadly_.twin_lines()) {
      return {.complaint =
                  fmt::format("swapping {} keeps every sum, so no filling is unique", *twins)};
    }
    const std::uint64_t last_step = effort_->steps + kTemplateSteps;
    while (effort_->steps < last_step && !effort_->limits.reached()) {
      const Found filling = filler_->fill(open_, wanted_digits(), deadly_,
                                          kFillingNodesPerCell * size_ * size_ << misses_);
      if (filling == Found::kNo)
        return {.complaint =
                    "every filling repeats a digit in a cage, or has digits that can swap"};
      if (filling == Found::kYes) set_sums(filler_->solution());
      if (filling == Found::kYes && is_gentle_ && !is_template)
        return {std::move(puzzle_), filler_->solution()};
      const Found other =
          filling == Found::kYes ? other_solution(filler_->solution()) : Found::kUndecided;
      if (other == Found::kNo) return {std::move(puzzle_), filler_->solution()};
      // A layout that fails once is likely to again, and a new one costs less than a filling.
      if (!is_template &&
          (other == Found::kYes || filling != Found::kYes || misses_ >= kMostMissesOfDrawnLayout))
        return {};
      if (other == Found::kUndecided) misses_ = std::min(misses_ + 1, kMostMisses);
    }
    return {.complaint = complaint()};
  }

 private:
  /// Very low and very high sums are where a solver gets a grip, so half the cages lean towards
  /// one end. All of them do once a proof has outlasted its budget.
  Grid wanted_digits() {
    Random& random = effort_->random;
    Grid wanted(size_);
    for (Digit& digit : wanted.values()) digit = static_cast<Digit>(1 + random.below(size_));
    for (const Cage& cage : puzzle_.cages) {
      const int lean = random.below(misses_ == 0 && !is_gentle_ ? 4 : 2);
      if (lean >= 2) continue;
      for (const Cell cell : cage.cells) wanted[cell] = static_cast<Digit>(lean == 0 ? 1 : size_);
    }
    return wanted;
  }

  void set_sums(const Grid& filling) {
    for (Cage& cage : puzzle_.cages) {
      int sum = 0;
      for (const Cell cell : cage.cells) sum += filling[cell];
      cage.sum = sum;
    }
  }

  Found other_solution(const Grid& filling) {
    ++fillings_;
    const std::unique_ptr<Finder> prover = Finder::make(puzzle_, *effort_);
    const Found other = prover->find_other(open_, filling, kProofNodes << misses_);
    if (other == Found::kYes)
      ++ambiguities_[differing_cells(filling.values(), prover->solution().values(), size_)];
    return other;
  }

  [[nodiscard]] std::string complaint() const {
    if (fillings_ == 0) return "no filling without digits that can swap was found";
    std::string text = fmt::format("none of {} was proved unique", counted(fillings_, "filling"));
    if (ambiguities_.empty()) return text;
    const auto& [cells, times] =
        *std::ranges::max_element(ambiguities_, {}, [](const auto& one) { return one.second; });
    return text + fmt::format("; in {} of them the digits at {} can be rearranged", times,
                              cell_names(cells));
  }

  Sudoku puzzle_;
  int size_;
  bool is_gentle_;
  Effort* effort_;
  DeadlyPatterns deadly_;
  std::unique_ptr<Finder> filler_;
  Subtree open_;
  int misses_ = 0;
  std::size_t fillings_ = 0;
  /// How often a second solution differed in just these cells.
  std::map<std::vector<Cell>, int> ambiguities_;
};

}  // namespace

Candidate make_killer(Sudoku layout, bool is_template, bool is_gentle, Effort& effort) {
  return KillerSetter(std::move(layout), is_gentle, effort).run(is_template);
}

}  // namespace gridsmith::sudoku

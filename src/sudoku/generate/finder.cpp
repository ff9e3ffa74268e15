#include "sudoku/generate/finder.hpp"

#include <algorithm>
#include <bit>

#include "sudoku/model.hpp"
#include "sudoku/solve/general/search.hpp"

namespace gridsmith::sudoku {
namespace {

constexpr std::uint64_t kFirstNodesPerCell = 4;
/// What setting up and settling a root cost, in nodes.
constexpr std::uint64_t kSetUpNodes = 40;
constexpr std::uint64_t kSettlingNodes = 8;

class Guide {
 public:
  Guide(const Grid& wanted, const DeadlyPatterns* deadly) : wanted_(&wanted), deadly_(deadly) {}

  [[nodiscard]] Branch branch(int cell, DigitSet candidates, DigitSet interchangeable) const {
    const int wanted = (*wanted_)[cell];
    const DigitSet below = candidates & low_bits(wanted);
    const DigitSet above = candidates & ~below;
    const bool goes_up =
        below == 0 ||
        (above != 0 && lowest_digit(above) - wanted < wanted - highest_digit(below) + (cell & 1));
    return branch_on(candidates, interchangeable,
                     goes_up ? lowest_bit(above) : std::bit_floor(below));
  }

  template <typename Mask>
  [[nodiscard]] bool allows(const Mask* node) const {
    return deadly_ == nullptr || !deadly_->occur_in(node);
  }

 private:
  const Grid* wanted_;
  const DeadlyPatterns* deadly_;
};

Constraints with_all_derived(const Sudoku& rules) {
  Constraints constraints(rules);
  derive_sums(constraints);
  if (rules.regions && !has_usual_boxes(rules)) derive_leftovers(constraints);
  return constraints;
}

template <int kDigits>
class FinderFor : public Finder {
 public:
  FinderFor(const Sudoku& rules, Effort& effort)
      : constraints_(with_all_derived(rules)), effort_(&effort), search_(constraints_) {
    effort.steps += kSetUpNodes * constraints_.area;
  }

  Found fill(const Subtree& root, const Grid& wanted, const DeadlyPatterns& deadly,
             std::uint64_t budget) override {
    return find(root, Guide(wanted, &deadly), nullptr, budget);
  }

  Found find_other(const Subtree& root, const Grid& known, std::uint64_t budget) override {
    return find(root, Guide(known, nullptr), &known, budget);
  }

  std::uint64_t count(const Subtree& root, std::uint64_t limit, std::uint64_t budget) override {
    Findings findings{.limit = limit};
    return run(root, Unguided(), budget, findings) == Halt::kExhausted ? findings.count : limit;
  }

  [[nodiscard]] const Grid& solution() const override { return solution_; }

 private:
  Found find(const Subtree& root, const Guide& guide, const Grid* known, std::uint64_t budget) {
    Findings findings{.limit = kUnlimited};
    findings.visit = [this, known](const Grid& solution) {
      solution_ = solution;
      return known != nullptr && solution == *known;
    };
    // A bad start can cost a hundredfold, so start again with what the conflicts have taught.
    for (std::uint64_t nodes = kFirstNodesPerCell * constraints_.area; budget > 0; nodes *= 2) {
      nodes = std::min(nodes, budget);
      budget -= nodes;
      const Halt halt = run(root, guide, nodes, findings);
      if (halt == Halt::kInterrupted) break;
      if (halt != Halt::kPaused) return halt == Halt::kSatisfied ? Found::kYes : Found::kNo;
    }
    return Found::kUndecided;
  }

  template <typename AnyGuide>
  Halt run(const Subtree& root, const AnyGuide& guide, std::uint64_t nodes, Findings& findings) {
    if (constraints_.impossible) return Halt::kExhausted;
    if (effort_->limits.reached()) return Halt::kInterrupted;
    const std::uint64_t before = search_.nodes();
    search_.restart(root);
    const Halt halt = search_.run(nodes, effort_->limits, findings, guide);

    effort_->steps += (search_.nodes() - before + kSettlingNodes) * constraints_.area;
    return halt;
  }

  Constraints constraints_;
  Effort* effort_;
  Search<kDigits> search_;
  Grid solution_;
};

}  // namespace

std::unique_ptr<Finder> Finder::make(const Sudoku& rules, Effort& effort) {
  return with_digit_bound(rules.size(), [&]<int kDigits>() -> std::unique_ptr<Finder> {
    return std::make_unique<FinderFor<kDigits>>(rules, effort);
  });
}

Found fill_at_random(Finder& finder, int size, std::uint64_t budget, Random& random) {
  Grid wanted(size);
  for (Digit& digit : wanted.values()) digit = static_cast<Digit>(1 + random.below(size));
  return finder.fill(subtree_of(Grid(size), low_bits(size)), wanted, {}, budget);
}

}  // namespace gridsmith::sudoku

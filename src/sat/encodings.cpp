#include "sat/encodings.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace gridsmith::sat {
namespace {

/// Up to here a clause for each pair is as fast as helper variables, and as small.
constexpr std::size_t kMostPairwise = 16;

/// A decision diagram over the items, with a literal for each state: how many of the remaining
/// items must still be true, and what they must weigh.
class SubsetSumDiagram {
 public:
  SubsetSumDiagram(Formula& formula, std::span<const Weighted> items)
      : formula_(&formula), items_(items), weight_before_(items.size() + 1) {
    for (std::size_t at = 0; at < items.size(); ++at) {
      weight_before_[at + 1] = weight_before_[at] + items[at].weight;
    }
  }

  void require(int count, int total) {
    const Literal never = formula_->new_variable();
    formula_->add_clause({-never});
    Layer layer;
    const auto state = [&](std::size_t first, int count_left, int total_left) {
      if (!is_within_reach(first, count_left, total_left)) return never;
      Literal& literal = layer[{count_left, total_left}];
      if (literal == 0) literal = formula_->new_variable();
      return literal;
    };
    formula_->add_clause({state(0, count, total)});
    for (std::size_t at = 0; at < items_.size(); ++at) {
      const auto [item, weight] = items_[at];
      for (const auto& [left, here] : std::exchange(layer, {})) {
        const Literal taken = state(at + 1, left.first - 1, left.second - weight);
        const Literal skipped = state(at + 1, left.first, left.second);
        formula_->add_clause({-here, -item, taken});
        formula_->add_clause({-here, item, skipped});
        formula_->add_clause({-here, taken, skipped});
      }
    }
  }

 private:
  using Layer = std::map<std::pair<int, int>, Literal>;

  [[nodiscard]] bool is_within_reach(std::size_t first, int count, int total) const {
    const std::size_t end = items_.size();
    if (count < 0 || first + count > end) return false;
    return total >= weight_before_[first + count] - weight_before_[first] &&
           total <= weight_before_[end] - weight_before_[end - count];
  }

  Formula* formula_;
  std::span<const Weighted> items_;
  std::vector<int> weight_before_;
};

}  // namespace

void at_most_one(Formula& formula, std::span<const Literal> literals) {
  if (literals.size() <= kMostPairwise) {
    for (std::size_t i = 0; i < literals.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) formula.add_clause({-literals[i], -literals[j]});
    }
    return;
  }
  // Lay the literals out in a square: two true ones would need two rows or two columns.
  std::size_t side = 1;
  while (side * side < literals.size()) ++side;
  std::vector<Literal> rows((literals.size() + side - 1) / side);
  std::vector<Literal> columns(side);
  for (Literal& row : rows) row = formula.new_variable();
  for (Literal& column : columns) column = formula.new_variable();
  for (std::size_t at = 0; at < literals.size(); ++at) {
    formula.add_clause({-literals[at], rows[at / side]});
    formula.add_clause({-literals[at], columns[at % side]});
  }
  at_most_one(formula, rows);
  at_most_one(formula, columns);
}

void exactly_one(Formula& formula, std::span<const Literal> literals) {
  formula.add_clause(literals);
  at_most_one(formula, literals);
}

Literal any_of(Formula& formula, std::span<const Literal> literals) {
  const Literal any = formula.new_variable();
  for (const Literal literal : literals) formula.add_clause({-literal, any});
  std::vector<Literal> some(literals.begin(), literals.end());
  some.push_back(-any);
  formula.add_clause(some);
  return any;
}

void subset_sum(Formula& formula, std::span<const Weighted> items, int count, int total) {
  SubsetSumDiagram(formula, items).require(count, total);
}

}  // namespace gridsmith::sat

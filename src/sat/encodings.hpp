#pragma once

#include <span>

#include "sat/formula.hpp"

namespace gridsmith::sat {

void at_most_one(Formula& formula, std::span<const Literal> literals);

void exactly_one(Formula& formula, std::span<const Literal> literals);

/// A new literal that is true exactly when one of these is.
Literal any_of(Formula& formula, std::span<const Literal> literals);

struct Weighted {
  Literal literal;
  int weight;
};

/// Exactly `count` of the items are true, and their weights add up to `total`. The weights must
/// rise.
void subset_sum(Formula& formula, std::span<const Weighted> items, int count, int total);

}  // namespace gridsmith::sat

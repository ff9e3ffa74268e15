#pragma once

#include <span>

#include "sat/solver.hpp"

namespace gridsmith::sat {

void at_most_one(Solver& solver, std::span<const Literal> literals);

void exactly_one(Solver& solver, std::span<const Literal> literals);

/// A new literal that is true exactly when one of these is.
Literal any_of(Solver& solver, std::span<const Literal> literals);

struct Weighted {
  Literal literal;
  int weight;
};

/// Exactly `count` of the items are true, and their weights add up to `total`. The weights must
/// rise.
void subset_sum(Solver& solver, std::span<const Weighted> items, int count, int total);

}  // namespace gridsmith::sat

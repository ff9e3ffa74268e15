#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>

#include "core/limits.hpp"

namespace CaDiCaL {  // NOLINT(readability-identifier-naming)
class Solver;
}

namespace gridsmith::sat {

/// A variable, from 1, or its negation.
using Literal = int;

enum class Verdict : std::uint8_t { kSatisfiable, kUnsatisfiable, kUnknown };

/// An incremental SAT solver. The same calls give the same models.
class Solver {
 public:
  Solver();
  ~Solver();
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  Literal new_variable() { return ++variables_; }

  void add_clause(std::span<const Literal> literals);
  void add_clause(std::initializer_list<Literal> literals) {
    add_clause(std::span(literals.begin(), literals.size()));
  }

  /// Gives up at the limits, or after `conflict_budget` conflicts.
  Verdict solve(const Limits& limits, std::uint64_t conflict_budget);

  /// In the model of the last call, until a clause is added.
  [[nodiscard]] bool is_true(Literal literal) const;

 private:
  std::unique_ptr<CaDiCaL::Solver> solver_;
  Literal variables_ = 0;
};

}  // namespace gridsmith::sat

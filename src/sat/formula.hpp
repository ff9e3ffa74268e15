#pragma once

#include <initializer_list>
#include <span>

namespace gridsmith::sat {

/// A variable, from 1, or its negation.
using Literal = int;

/// Whatever takes clauses: a solver, or a file for one.
class Formula {
 public:
  Formula() = default;
  virtual ~Formula() = default;
  Formula(const Formula&) = delete;
  Formula& operator=(const Formula&) = delete;

  Literal new_variable() { return ++variables_; }
  [[nodiscard]] int variable_count() const { return variables_; }

  void add_clause(std::span<const Literal> literals) { take(literals); }
  void add_clause(std::initializer_list<Literal> literals) { take(literals); }

 private:
  virtual void take(std::span<const Literal> clause) = 0;

  Literal variables_ = 0;
};

}  // namespace gridsmith::sat

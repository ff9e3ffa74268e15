#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/limits.hpp"
#include "sat/formula.hpp"

namespace CaDiCaL {  // NOLINT(readability-identifier-naming)
class Solver;
}

namespace gridsmith::sat {

enum class Verdict : std::uint8_t { kSatisfiable, kUnsatisfiable, kUnknown };

/// An incremental SAT solver. The same calls give the same models.
class Solver : public Formula {
 public:
  Solver();
  ~Solver() override;
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// Gives up at the limits, or after `conflict_budget` conflicts.
  Verdict solve(const Limits& limits, std::uint64_t conflict_budget);

  /// In the model of the last call, until a clause is added.
  [[nodiscard]] bool is_true(Literal literal) const;

 private:
  void take(std::span<const Literal> clause) override;

  std::unique_ptr<CaDiCaL::Solver> solver_;
};

}  // namespace gridsmith::sat

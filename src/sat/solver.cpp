#include "sat/solver.hpp"

#include <cadical.hpp>
#include <limits>

namespace gridsmith::sat {
namespace {

// The exit codes of the SAT competitions, which CaDiCaL returns.
constexpr int kSatisfiableCode = 10;
constexpr int kUnsatisfiableCode = 20;

class Terminator : public CaDiCaL::Terminator {
 public:
  explicit Terminator(const Limits& limits) : limits_(&limits) {}

  bool terminate() override {
    limits_->report_nodes(1);
    return limits_->reached();
  }

 private:
  const Limits* limits_;
};

}  // namespace

Solver::Solver() : solver_(std::make_unique<CaDiCaL::Solver>()) {
  solver_->set("quiet", 1);
  // Frequent restarts suit proofs; on large grids they made finding a filling twice as slow.
  solver_->set("stabilizeonly", 1);
}

Solver::~Solver() = default;

void Solver::take(std::span<const Literal> clause) {
  for (const Literal literal : clause) solver_->add(literal);
  solver_->add(0);
}

Verdict Solver::solve(const Limits& limits, std::uint64_t conflict_budget) {
  if (conflict_budget < std::numeric_limits<int>::max()) {
    solver_->limit("conflicts", static_cast<int>(conflict_budget));
  }
  Terminator terminator(limits);
  solver_->connect_terminator(&terminator);
  const int code = solver_->solve();
  solver_->disconnect_terminator();
  if (code == kSatisfiableCode) return Verdict::kSatisfiable;
  return code == kUnsatisfiableCode ? Verdict::kUnsatisfiable : Verdict::kUnknown;
}

bool Solver::is_true(Literal literal) const {
  return solver_->val(literal) > 0;
}

}  // namespace gridsmith::sat

#include "api/calls/verbs.hpp"

#include <algorithm>
#include <iterator>
#include <string>

#include "core/threads.hpp"
#include "formats/json/certificate.hpp"
#include "sudoku/clues/diagnose.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/count.hpp"
#include "sudoku/solve/methods/methods.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace api {
namespace {

std::vector<Fault> faults_in_certificate(const Document& document, const Grid& solution,
                                         const Limits& limits) {
  try {
    const std::optional<sudoku::Certificate> certificate = formats::read_certificate(document);
    if (!certificate) return {};
    return sudoku::faults_in(*certificate, document.sudoku, solution, limits);
  } catch (const InvalidPuzzle& error) {
    return {{sudoku::kCertificateRule, {}, error.what()}};
  }
}

}  // namespace

SolveResult solve_here(const Sudoku& puzzle, const SolveOptions& options,
                       const Resources& resources) {
  if (options.method == Method::kAuto)
    return sudoku::solve(puzzle, options.first, Limits(resources));
  SolveResult result;
  sudoku::Findings findings{.limit = options.first ? 1U : 2U};
  findings.visit = [&](const Grid& solution) {
    result.solutions.push_back(solution);
    return true;
  };
  const Halt halt = sudoku::explore_by(options.method, puzzle, resources, findings);
  result.status = status_of(findings.count, halt == Halt::kExhausted, options.first);
  return result;
}

CountResult count_here(const Sudoku& puzzle, const CountOptions& options,
                       const Resources& resources) {
  if (options.method == Method::kAuto)
    return sudoku::count(puzzle, limit_of(options), usable_threads(resources.threads),
                         Limits(resources));
  sudoku::Findings findings{.limit = limit_of(options)};
  const Halt halt = sudoku::explore_by(options.method, puzzle, resources, findings);
  return count_result(std::to_string(findings.count), halt);
}

CheckResult check_solved(const Document& document, const SolveResult& solved,
                         const Limits& limits) {
  CheckResult result = sudoku::diagnose(document.sudoku, document.solution, solved, limits);
  if (result.status != Status::kOk) return result;
  try {
    result.faults = faults_in_certificate(document, solved.solutions.front(), limits);
    if (!result.faults.empty()) result.status = Status::kFault;
    return result;
  } catch (const LimitReached&) {
    return {.interrupted = true};
  }
}

}  // namespace api

SolveResult solve(const Sudoku& puzzle, const SolveOptions& options, const Resources& resources) {
  sudoku::validate(puzzle);
  if (options.method != Method::kInclusionExclusion)
    return api::solve_here(puzzle, options, resources);
  SolveResult result;
  with_threads(usable_threads(resources.threads),
               [&] { result = api::solve_here(puzzle, options, resources); });
  return result;
}

bool for_each_solution(const Sudoku& puzzle, const std::function<bool(const Grid&)>& visit,
                       const Resources& resources, Method method) {
  sudoku::validate(puzzle);
  sudoku::Findings findings{.limit = kUnlimited, .visit = visit};
  if (method == Method::kAuto)
    return sudoku::explore(puzzle, {}, Limits(resources), findings) != Halt::kInterrupted;
  Halt halt{};
  with_threads(usable_threads(resources.threads),
               [&] { halt = sudoku::explore_by(method, puzzle, resources, findings); });
  return halt != Halt::kInterrupted;
}

CountResult count(const Sudoku& puzzle, const CountOptions& options, const Resources& resources) {
  sudoku::validate(puzzle);
  CountResult result;
  with_threads(usable_threads(resources.threads),
               [&] { result = api::count_here(puzzle, options, resources); });
  return result;
}

CheckResult check(const Document& document, const Resources& resources) {
  sudoku::validate(document);
  const Limits limits(resources);
  return api::check_solved(document, sudoku::solve(document.sudoku, false, limits), limits);
}

}  // namespace gridsmith

#include "gridsmith/verbs.hpp"

#include "core/threads.hpp"
#include "sudoku/clues/diagnose.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/count.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {

SolveResult solve(const Sudoku& puzzle, const SolveOptions& options, const Resources& resources) {
  sudoku::validate(puzzle);
  return sudoku::solve(puzzle, options.first, Limits(resources));
}

bool for_each_solution(const Sudoku& puzzle, const std::function<bool(const Grid&)>& visit,
                       const Resources& resources) {
  sudoku::validate(puzzle);
  sudoku::Findings findings{.limit = kUnlimited, .visit = visit};
  return sudoku::explore(puzzle, {}, Limits(resources), findings) != Halt::kInterrupted;
}

CountResult count(const Sudoku& puzzle, const CountOptions& options, const Resources& resources) {
  sudoku::validate(puzzle);
  const int threads = usable_threads(resources.threads);
  CountResult result;
  with_threads(threads, [&] {
    result = sudoku::count(puzzle, limit_of(options), threads, Limits(resources));
  });
  return result;
}

CheckResult check(const Document& document, const Resources& resources) {
  sudoku::validate(document);
  const Limits limits(resources);
  return sudoku::diagnose(document.sudoku, document.solution,
                          sudoku::solve(document.sudoku, false, limits), limits);
}

}  // namespace gridsmith

#include "api/calls/grade_verbs.hpp"

#include "formats/json/state.hpp"
#include "paths/model.hpp"
#include "sudoku/grade/rating.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace {

/// Calls `reason` with the solution, if there is just one.
template <typename Solution, typename Reason>
auto if_unique(const SolveResultOf<Solution>& solved, Reason reason) {
  using Result = decltype(reason(solved.solutions.front()));
  if (solved.status != Status::kUnique) return Result{solved.status};
  try {
    Result result = reason(solved.solutions.front());
    result.status = Status::kUnique;
    return result;
  } catch (const LimitReached&) {
    return Result{};
  }
}

}  // namespace

GradeResult api::grade_solved(const Document& document, const SolveResult& solved,
                              const GradeOptions& options, const Limits& limits) {
  return if_unique(solved, [&](const Grid& solution) {
    GradeResult result{.rating = sudoku::grade::rate(document.sudoku, solution, limits).rating};
    result.grade = sudoku::grade::scale_of(document.sudoku).grade_of(result.rating);
    if (options.steps) result.steps = sudoku::grade::steps_through(document, solution, limits);
    return result;
  });
}

PathGradeResult api::grade_solved(const PathDocument& document, const PathSolveResult& solved,
                                  const GradeOptions& options, const Limits& limits) {
  return if_unique(solved, [&](const Paths& solution) {
    paths::Rated rated = paths::rate(document.puzzle, solution, limits);
    PathGradeResult result{.grade = paths::scale_of(document.puzzle.genre).grade_of(rated.rating),
                           .rating = rated.rating,
                           .assumes = std::move(rated.assumes)};
    if (options.steps) result.steps = paths::steps_through(document.puzzle, solution, limits);
    return result;
  });
}

GradeResult grade(const Document& document, const GradeOptions& options,
                  const Resources& resources) {
  sudoku::validate(document);
  const Limits limits(resources);
  return api::grade_solved(document, sudoku::solve(document.sudoku, false, limits), options,
                           limits);
}

PathGradeResult grade(const PathDocument& document, const GradeOptions& options,
                      const Resources& resources) {
  const Limits limits(resources);
  return api::grade_solved(document, solve(document.puzzle, {}, resources), options, limits);
}

GradeResult hint(const Document& document, const Resources& resources) {
  sudoku::validate(document);
  const Limits limits(resources);
  const sudoku::grade::Pencilling state = formats::read_state(document);
  return if_unique(sudoku::solve(document.sudoku, false, limits), [&](const Grid& solution) {
    return hint_for(document, solution, state, limits);
  });
}

PathGradeResult hint(const PathDocument& document, const Resources& resources) {
  paths::validate(document);
  const Limits limits(resources);
  const paths::Drawing state = formats::read_state(document);
  return if_unique(solve(document.puzzle, {}, resources), [&](const Paths& solution) {
    return hint_for(document.puzzle, solution, state, limits);
  });
}

void apply(const Step& step, Document& document) {
  sudoku::grade::Pencilling state = formats::read_state(document);
  sudoku::grade::apply(step, document.sudoku, state);
  formats::write_state(state, document);
}

void apply(const PathStep& step, PathDocument& document) {
  paths::Drawing state = formats::read_state(document);
  for (const Segment segment : step.place) {
    state.lines.insert(segment);
    if (state.crosses) state.crosses->erase(segment);
  }
  for (const Segment segment : step.eliminate) {
    state.lines.erase(segment);
    if (state.crosses) state.crosses->insert(segment);
  }
  formats::write_state(state, document);
}

}  // namespace gridsmith

#include "api/calls/clue_verbs.hpp"

#include <utility>

#include "core/refuse.hpp"
#include "core/threads.hpp"
#include "sudoku/checker.hpp"
#include "sudoku/clues/minimize.hpp"
#include "sudoku/clues/repair.hpp"
#include "sudoku/clues/unavoidable.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace api {
namespace {

/// Nothing if a limit came first.
std::optional<Grid> only_solution(const SolveResult& solved) {
  if (solved.status == Status::kNone) throw InvalidPuzzle(kNoSolution);
  if (solved.status == Status::kMultiple)
    throw InvalidPuzzle("the puzzle has several solutions; repair adds the clues that it lacks");
  return solved.status == Status::kUnique ? std::optional(solved.solutions.front()) : std::nullopt;
}

/// The document's solution, with no clues yet. Nothing if a limit came first.
std::optional<sudoku::Target> filled_grid_of(const Document& document, const Limits& limits) {
  sudoku::validate(document);
  require_right_solution(document);
  const std::optional<Grid> solution =
      document.solution ? document.solution
                        : only_solution(sudoku::solve(document.sudoku, false, limits));
  if (!solution) return std::nullopt;
  return sudoku::Target(sudoku::without_givens(document.sudoku), *solution);
}

std::optional<Grid> solution_of_symmetric(const Sudoku& puzzle, Symmetry symmetry,
                                          const Limits& limits) {
  sudoku::validate(puzzle);
  sudoku::require_symmetry(puzzle.givens, symmetry);
  return only_solution(sudoku::solve(puzzle, false, limits));
}

}  // namespace

void require_right_solution(const Document& document) {
  if (!document.solution) return;
  const std::vector<Fault> faults = sudoku::faults_in_solution(document.sudoku, *document.solution);
  if (!faults.empty())
    throw InvalidPuzzle(faults.front().text + "; mend that solution or leave it out");
}

std::optional<ClueBounds> search_fewest(const Document& grid, const FewestOptions& options,
                                        const std::function<bool(const ClueBounds&)>& visit,
                                        CheckpointFile* checkpoint, const Resources& resources,
                                        std::optional<Shard> part) {
  using sudoku::fewest::Progress;
  refuse_if(options.clues.value_or(0) < 0, "the number of clues must be 0 or more");
  const Limits limits(resources);
  const std::optional<sudoku::Target> found = filled_grid_of(grid, limits);
  if (!found) return std::nullopt;
  const sudoku::Target& target = *found;
  sudoku::fewest::Request request{.most_clues = options.clues,
                                  .seed = options.seed,
                                  .part = part,
                                  .threads = usable_threads(resources.threads)};
  if (visit) {
    request.list = [&](const sudoku::CellSet& clues, const Progress& progress) {
      return visit(
          {target.givens_with(clues), target.solution, progress.lower_bound, progress.best.size()});
    };
  }
  if (checkpoint == nullptr) return bounds_of(target, search(target, request, limits));
  const std::string question =
      formats::question_json(target, options.clues, visit != nullptr, part);
  request.save = [&](const Progress& progress) { checkpoint->note(question, progress, false); };
  const Progress progress =
      search(target, request, limits, checkpoint->find(question, target.cell_count()));
  checkpoint->note(question, progress, true);
  return bounds_of(target, progress);
}

std::optional<ClueBounds> repair_here(const Document& document, const RepairOptions& options,
                                      const Resources& resources) {
  sudoku::validate(document);
  const Sudoku& puzzle = document.sudoku;
  const Limits limits(resources);
  const int threads = usable_threads(resources.threads);
  if (document.solution && !options.to_any) {
    require_right_solution(document);
    return sudoku::repair_toward(puzzle, *document.solution, threads, limits);
  }
  const SolveResult solved = sudoku::solve(puzzle, false, limits);
  if (solved.status == Status::kNone) throw InvalidPuzzle(kNoSolution);
  if (solved.status == Status::kUnknown) return std::nullopt;
  if (solved.status == Status::kUnique) return ClueBounds{puzzle.givens, solved.solutions.front()};
  return sudoku::repair_to_any(puzzle, solved.solutions.front(), threads, limits);
}

}  // namespace api

Minimized minimize(const Sudoku& puzzle, const MinimizeOptions& options,
                   const Resources& resources) {
  const Limits limits(resources);
  const std::optional<Grid> solution = api::solution_of_symmetric(puzzle, options.symmetry, limits);
  if (!solution) return {puzzle.givens, false};
  return sudoku::minimize(puzzle, *solution, options, limits);
}

std::optional<std::vector<Cell>> redundant_clues(const Sudoku& puzzle, Symmetry symmetry,
                                                 const Resources& resources) {
  const Limits limits(resources);
  const std::optional<Grid> solution = api::solution_of_symmetric(puzzle, symmetry, limits);
  if (!solution) return std::nullopt;
  try {
    return sudoku::redundant_clues(puzzle, *solution, symmetry, limits);
  } catch (const LimitReached&) {
    return std::nullopt;
  }
}

std::optional<ClueBounds> fewest_clues(const Document& grid, const FewestOptions& options,
                                       const Resources& resources) {
  return for_each_puzzle(grid, options, nullptr, resources);
}

std::optional<ClueBounds> for_each_puzzle(const Document& grid, const FewestOptions& options,
                                          const std::function<bool(const ClueBounds&)>& visit,
                                          const Resources& resources) {
  std::optional<api::CheckpointFile> checkpoint;
  if (!options.checkpoint.empty()) checkpoint.emplace(options.checkpoint);
  std::optional<ClueBounds> bounds;
  with_threads(usable_threads(resources.threads), [&] {
    bounds =
        api::search_fewest(grid, options, visit, checkpoint ? &*checkpoint : nullptr, resources);
  });
  if (checkpoint) checkpoint->write();
  return bounds;
}

std::optional<UnavoidableSets> unavoidable_sets(const Document& grid, int most_cells,
                                                std::optional<std::uint64_t> most_sets,
                                                const Resources& resources) {
  const Limits limits(resources);
  const std::optional<sudoku::Target> target = api::filled_grid_of(grid, limits);
  if (!target) return std::nullopt;
  UnavoidableSets found{target->solution};
  std::vector<sudoku::CellSet> sets;
  most_cells = std::min(most_cells, target->cell_count());
  try {
    // The smaller sizes cost little beside the last, and are there to give at a limit.
    for (int cells = most_cells % 2;
         cells <= most_cells && sets.size() < most_sets.value_or(kUnlimited); cells += 2)
      sets = sudoku::unavoidable_sets(*target, std::max(cells, 0), limits);
  } catch (const LimitReached&) {
    found.interrupted = true;
  }
  sets.resize(std::min<std::uint64_t>(sets.size(), most_sets.value_or(kUnlimited)));
  for (const sudoku::CellSet& set : sets) found.sets.push_back(target->cells_of(set));
  return found;
}

std::optional<ClueBounds> repair(const Document& document, const RepairOptions& options,
                                 const Resources& resources) {
  std::optional<ClueBounds> bounds;
  with_threads(usable_threads(resources.threads),
               [&] { bounds = api::repair_here(document, options, resources); });
  return bounds;
}

}  // namespace gridsmith

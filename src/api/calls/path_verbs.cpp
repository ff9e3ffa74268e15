#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/cell_names.hpp"
#include "core/counting.hpp"
#include "core/text.hpp"
#include "formats/json/meta.hpp"
#include "formats/json/writer.hpp"
#include "formats/paths/grids.hpp"
#include "paths/checker.hpp"
#include "paths/model.hpp"
#include "paths/reduction.hpp"
#include "paths/solve/solve.hpp"

namespace gridsmith {
namespace {

std::vector<Paths> as_paths(const std::vector<paths::Lines>& solutions) {
  std::vector<Paths> all(solutions.size());
  std::ranges::transform(solutions, all.begin(), paths::paths_of);
  return all;
}

Fault ambiguity(const paths::Lines& one, const paths::Lines& other) {
  const std::vector<Cell> cells = paths::differing_cells(one, other);
  return {"solution_is_unique", cells,
          "there are several solutions; two of them differ at " + cell_names(cells)};
}

/// Null if it states none.
const Paths* right_solution_of(const PathDocument& document) {
  if (!document.solution) return nullptr;
  const std::vector<Fault> faults = paths::faults_in_solution(document.puzzle, *document.solution);
  if (!faults.empty())
    throw InvalidPuzzle("the stated solution is wrong, so it cannot be carried over: " +
                        faults.front().text);
  return &*document.solution;
}

/// `meta` is not trusted, so anything but a rising list with a label for each rank is ignored.
void restore_labels(const std::string& meta, PathDocument& numberlink) {
  const std::string list = formats::meta_value(meta, "labels").value_or("");
  std::vector<Clue> labels;
  for (const std::string_view word : words_of(list, "[,]"))
    labels.push_back(to_int(word).value_or(0));
  if (labels.empty() || labels.size() != paths::labels_of(numberlink.puzzle).size() ||
      labels.front() < 1 ||
      std::ranges::adjacent_find(labels, std::greater_equal()) != labels.end()) {
    return;
  }
  for (Clue& clue : numberlink.puzzle.clues.values())
    clue = clue == kNoClue ? clue : labels.at(clue - 1);
  numberlink.symbols = formats::meta_value(meta, "symbols").value_or("");
  try {
    formats::require_usable_labels(numberlink);
  } catch (const InvalidPuzzle&) {
    numberlink.symbols.clear();
  }
}

void require_usual(Method method, const PathPuzzle& puzzle) {
  if (method == Method::kAuto) return;
  throw InvalidPuzzle(
      fmt::format("--method takes a Sudoku, and this is a {}", name_of(puzzle.genre)));
}

}  // namespace

PathSolveResult solve(const PathPuzzle& puzzle, const SolveOptions& options,
                      const Resources& resources) {
  paths::validate(puzzle);
  require_usual(options.method, puzzle);
  const paths::Solved solved = paths::solve(puzzle, options.first, Limits(resources));
  return {solved.status, as_paths(solved.solutions)};
}

bool for_each_solution(const PathPuzzle& puzzle, const std::function<bool(const Paths&)>& visit,
                       const Resources& resources) {
  paths::validate(puzzle);
  return paths::list_solutions(
      puzzle, [&](const paths::Lines& lines) { return visit(paths::paths_of(lines)); },
      Limits(resources));
}

CountResult count(const PathPuzzle& puzzle, const CountOptions& options,
                  const Resources& resources) {
  paths::validate(puzzle);
  require_usual(options.method, puzzle);
  return paths::count(puzzle, limit_of(options), Limits(resources));
}

PathCheckResult check(const PathDocument& document, const Resources& resources) {
  paths::validate(document);
  PathCheckResult result;
  if (document.solution)
    result.faults = paths::faults_in_solution(document.puzzle, *document.solution);
  const paths::Solved solved = paths::solve(document.puzzle, false, Limits(resources));
  if (solved.status == Status::kNone)
    result.faults.push_back({"clues_hold_together", {}, "there is no solution"});
  if (solved.status == Status::kMultiple) {
    result.faults.push_back(ambiguity(solved.solutions[0], solved.solutions[1]));
    result.solutions = as_paths(solved.solutions);
  }
  result.interrupted = solved.status == Status::kUnknown;
  if (!result.faults.empty()) {
    result.status = Status::kFault;
  } else if (!result.interrupted) {
    result.status = Status::kOk;
  }
  return result;
}

PathDocument reduce(const PathDocument& numberlink) {
  paths::validate(numberlink);
  PathDocument image{paths::image_of(numberlink.puzzle), numberlink.name, numberlink.author};
  if (const Paths* solution = right_solution_of(numberlink))
    image.solution = paths::carried_forward(numberlink.puzzle, *solution);
  const std::string symbols =
      numberlink.symbols.empty() ? "" : R"(,"symbols":)" + formats::json_string(numberlink.symbols);
  image.meta = formats::revised_meta(
      numberlink.meta, fmt::format(R"({{"labels":[{}]{}}})",
                                   fmt::join(paths::labels_of(numberlink.puzzle), ","), symbols));
  return image;
}

PathDocument reduce_back(const PathDocument& wataridori) {
  paths::validate(wataridori);
  std::optional<PathPuzzle> puzzle = paths::preimage_of(wataridori.puzzle);
  if (!puzzle)
    throw InvalidPuzzle(
        "this is not a wataridori that reduce makes, so it has no numberlink to go back to");
  PathDocument numberlink{std::move(*puzzle), wataridori.name, wataridori.author};
  paths::validate(numberlink);
  if (const Paths* solution = right_solution_of(wataridori))
    numberlink.solution = paths::carried_back(numberlink.puzzle, *solution);
  restore_labels(wataridori.meta, numberlink);
  numberlink.meta = formats::revised_meta(wataridori.meta, "{}");
  return numberlink;
}

}  // namespace gridsmith

#include "sudoku/clues/minimize.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridsmith/error.hpp"
#include "sudoku/clues/referee.hpp"
#include "sudoku/generate/classic.hpp"
#include "sudoku/generate/digger.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku {
namespace {

Digger digger_of(const Grid& givens, std::span<const Orbit> orbits,
                 const MinimizeOptions& options) {
  Random random(options.seed);
  Digger digger(givens, orbits, std::nullopt, random);
  digger.start_from(givens);
  return digger;
}

}  // namespace

void require_symmetry(const Grid& givens, Symmetry symmetry) {
  const int size = givens.size();
  for (const Motion motion : std::span(motions_of(symmetry)).subspan(1)) {
    for (int cell = 0; cell < givens.area(); ++cell) {
      const Cell image = moved(givens.cell_at(cell), motion, size, size);
      if (givens[cell] == 0 || givens[image] != 0) continue;
      throw InvalidPuzzle(fmt::format("the clues lack the symmetry {}: {} has one and {} has none",
                                      name_of(symmetry), cell_name(givens.cell_at(cell)),
                                      cell_name(image)));
    }
  }
}

Minimized minimize(const Sudoku& puzzle, const Grid& solution, const MinimizeOptions& options,
                   const Limits& limits) {
  const std::vector<Orbit> orbits = orbits_of(options.symmetry, puzzle.size(), puzzle.size());
  Digger digger = digger_of(puzzle.givens, orbits, options);
  if (is_classic(puzzle)) {
    dig_in_bulk({&digger, 1});
    return {digger.givens()};
  }
  Rivals rivals(puzzle, limits);
  try {
    while (digger.dig()) {
      if (rivals.find(digger.givens(), solution) != nullptr) digger.put_back();
    }
  } catch (const LimitReached&) {
    digger.put_back();
    return {digger.givens(), false};
  }
  return {digger.givens()};
}

void minimize_classics(std::span<Grid> puzzles, const MinimizeOptions& options) {
  const std::vector<Orbit> orbits = orbits_of(options.symmetry, kClassicSize, kClassicSize);
  std::vector<Digger> diggers;
  diggers.reserve(puzzles.size());
  for (const Grid& givens : puzzles) diggers.push_back(digger_of(givens, orbits, options));
  dig_in_bulk(diggers);
  std::ranges::transform(diggers, puzzles.begin(), &Digger::givens);
}

std::vector<Cell> redundant_clues(const Sudoku& puzzle, const Grid& solution, Symmetry symmetry,
                                  const Limits& limits) {
  const Target target(without_givens(puzzle), solution);
  const CellSet clues =
      CellSet::where(target.cell_count(), [&](int cell) { return puzzle.givens[cell] != 0; });
  std::vector<CellSet> questions;
  for (const Orbit& orbit : orbits_of(symmetry, puzzle.size(), puzzle.size())) {
    if (!clues.contains(orbit.front())) continue;
    CellSet& others = questions.emplace_back(clues);
    for (const int cell : orbit) others.erase(cell);
  }
  const std::vector<CellSet> missed = Referee(target, limits).missed_by(questions);
  CellSet redundant(target.cell_count());
  for (std::size_t at = 0; at < missed.size(); ++at) {
    if (missed[at].empty()) redundant |= clues - questions[at];
  }
  return target.cells_of(redundant);
}

}  // namespace gridsmith::sudoku

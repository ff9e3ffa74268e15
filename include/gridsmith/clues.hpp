// Taking clues from a Sudoku and adding them. A clue is a given digit; cages and regions stay.
// All throw `InvalidPuzzle` for what describes no puzzle, or one that they cannot work on.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/control.hpp"
#include "gridsmith/document.hpp"
#include "gridsmith/error.hpp"
#include "gridsmith/symmetry.hpp"

namespace gridsmith {

struct MinimizeOptions {
  /// The clues must have it, and go in whole orbits.
  Symmetry symmetry = Symmetry::kNone;
  /// Decides the order in which clues are tried.
  std::string seed;
};

struct Minimized {
  Grid givens;
  /// False if a limit came first. The givens then have no more solutions than the puzzle had.
  bool is_minimal = true;
};

/// Drops clues from a puzzle with one solution until each that is left is needed.
Minimized minimize(const Sudoku& puzzle, const MinimizeOptions& options = {},
                   const Resources& resources = {});

/// The clues of a puzzle with one solution that could each go, with its orbit, if the rest stay.
/// Nothing if a limit came first.
std::optional<std::vector<Cell>> redundant_clues(const Sudoku& puzzle,
                                                 Symmetry symmetry = Symmetry::kNone,
                                                 const Resources& resources = {});

/// A proper puzzle, and what is proved about the fewest clues that would do.
struct ClueBounds {
  Grid givens;
  Grid solution;
  int lower_bound = 0;
  int upper_bound = 0;
  /// A limit came before the answer.
  bool interrupted = false;
};

struct FewestOptions {
  /// Stop at any puzzle of at most so many clues, or at the proof that there is none.
  std::optional<int> clues;
  /// For the local search. The bounds at the end do not depend on it, but the puzzle may.
  std::string seed;
  /// A file in which to keep the progress, and from which to resume. Empty for none.
  std::string checkpoint;
};

// These take a filled grid, a puzzle with one solution, or one that states its solution. They
// return nothing if a limit came before that solution was known.

std::optional<ClueBounds> fewest_clues(const Document& grid, const FewestOptions& options = {},
                                       const Resources& resources = {});

/// Shows `visit` each puzzle of at most `options.clues`, or else of the fewest clues, until it
/// returns false. Smaller puzzles come first.
std::optional<ClueBounds> for_each_puzzle(const Document& grid, const FewestOptions& options,
                                          const std::function<bool(const ClueBounds&)>& visit,
                                          const Resources& resources = {});

struct UnavoidableSets {
  Grid solution;
  /// Smallest first.
  std::vector<std::vector<Cell>> sets;
  /// A limit came first, so the larger sets are missing.
  bool interrupted = false;
};

/// The minimal sets of up to `most_cells` whose digits can be rearranged into another solution.
std::optional<UnavoidableSets> unavoidable_sets(const Document& grid, int most_cells,
                                                std::optional<std::uint64_t> most_sets = {},
                                                const Resources& resources = {});

struct RepairOptions {
  /// Toward whichever solution takes the fewest clues, even if the puzzle states one.
  bool to_any = false;
};

/// Adds the fewest clues that leave one solution. The bounds count the added clues alone. Nothing
/// if a limit came before any solution was known.
std::optional<ClueBounds> repair(const Document& document, const RepairOptions& options = {},
                                 const Resources& resources = {});

}  // namespace gridsmith

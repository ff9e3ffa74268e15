// Numberlink, Wataridori and Mintonette: clues are joined in pairs by paths that share no cell.
// The verbs throw `InvalidPuzzle` for what describes no puzzle.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/genre.hpp"
#include "gridsmith/verbs.hpp"

namespace gridsmith {

inline constexpr std::int64_t kMaxPathCells = 4'000'000;

/// A Numberlink's label, from 1, or the number in a circle, or one of the two values below.
using Clue = int;
inline constexpr Clue kNoClue = -2;
inline constexpr Clue kBlankCircle = -1;

struct PathPuzzle {
  PathPuzzle() = default;
  /// An empty board, which for a Wataridori is one region.
  PathPuzzle(Genre of_genre, std::int64_t rows, std::int64_t columns);

  bool operator==(const PathPuzzle&) const = default;

  Genre genre = Genre::kNumberlink;
  Rectangle<Clue> clues;
  /// Only a Wataridori has these.
  Rectangle<Region> regions;
  /// Whether the paths must cover every cell, as they always must in a Mintonette.
  bool fill = false;
  /// Whether a path may run beside itself. Only a Numberlink can forbid that.
  bool self_touch = true;
};

/// From one end to the other.
using Path = std::vector<Cell>;
using Paths = std::vector<Path>;

/// The fields mean what those of `Document` do. A Numberlink's symbols stand for its labels.
struct PathDocument {
  PathPuzzle puzzle;
  std::string name;
  std::string author;
  std::optional<Paths> solution;
  std::string symbols;
  std::string state;
  std::string meta;

  bool operator==(const PathDocument&) const = default;
};

using PathSolveResult = SolveResultOf<Paths>;
using PathCheckResult = CheckResultOf<Paths>;

PathSolveResult solve(const PathPuzzle& puzzle, const SolveOptions& options = {},
                      const Resources& resources = {});

/// Shows `visit` every solution until it returns false. False if a limit came first.
bool for_each_solution(const PathPuzzle& puzzle, const std::function<bool(const Paths&)>& visit,
                       const Resources& resources = {});

CountResult count(const PathPuzzle& puzzle, const CountOptions& options = {},
                  const Resources& resources = {});

PathCheckResult check(const PathDocument& document, const Resources& resources = {});

/// The Wataridori that has a solution exactly if this Numberlink has, with its stated solution
/// carried over. The Numberlink must allow empty cells and paths that touch themselves.
PathDocument reduce(const PathDocument& numberlink);

/// The Numberlink that a Wataridori is the image of, with its stated solution carried back.
PathDocument reduce_back(const PathDocument& wataridori);

}  // namespace gridsmith

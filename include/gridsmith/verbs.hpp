// The verbs, each for one puzzle. All throw `InvalidPuzzle` if it describes no puzzle.
// stream.hpp has them for many puzzles at once, which is far faster for classic 9×9.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "gridsmith/control.hpp"
#include "gridsmith/document.hpp"
#include "gridsmith/results.hpp"

namespace gridsmith {

/// How to solve or count a Sudoku. All but the first are for study, and far slower.
enum class Method : std::uint8_t { kAuto, kDlx, kColouring, kInclusionExclusion };

inline constexpr std::array<std::string_view, 4> kMethodNames = {"auto", "dlx", "colouring",
                                                                 "inclusion-exclusion"};

constexpr std::string_view name_of(Method method) {
  return kMethodNames[static_cast<std::size_t>(method)];
}

struct SolveOptions {
  /// Stop at one solution, without proving it unique.
  bool first = false;
  Method method = Method::kAuto;
};

struct CountOptions {
  /// Stop at this many solutions, and answer `at_least`.
  std::optional<std::uint64_t> limit;
  Method method = Method::kAuto;
};

SolveResult solve(const Sudoku& puzzle, const SolveOptions& options = {},
                  const Resources& resources = {});

/// Shows `visit` every solution until it returns false. False if a limit came first.
bool for_each_solution(const Sudoku& puzzle, const std::function<bool(const Grid&)>& visit,
                       const Resources& resources = {}, Method method = Method::kAuto);

CountResult count(const Sudoku& puzzle, const CountOptions& options = {},
                  const Resources& resources = {});

/// Whether the puzzle has exactly one solution and its stated solution is that one; if not, why.
/// It also proves a `meta.certificate` afresh.
CheckResult check(const Document& document, const Resources& resources = {});

}  // namespace gridsmith

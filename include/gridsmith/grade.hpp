// Solving as people do: grades, steps and hints. All throw `InvalidPuzzle` for what describes no
// puzzle. Only a puzzle with one solution gets more than its status.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/document.hpp"
#include "gridsmith/error.hpp"
#include "gridsmith/paths.hpp"

namespace gridsmith {

enum class Grade : std::uint8_t { kBeginner, kEasy, kMedium, kHard, kExpert, kExtreme };

inline constexpr std::array<std::string_view, 6> kGradeNames = {"beginner", "easy",   "medium",
                                                                "hard",     "expert", "extreme"};

constexpr std::string_view name_of(Grade grade) {
  return kGradeNames[static_cast<std::size_t>(grade)];
}

/// In tenths, so 72 is written 7.2.
using Rating = int;

/// A digit in a cell.
struct Mark {
  Cell cell;
  Digit digit = 0;

  auto operator<=>(const Mark&) const = default;
};

/// A line between two neighbouring cells, the earlier first.
using Segment = std::array<Cell, 2>;

template <typename Move>
struct StepOf {
  /// A stable name. docs/grading.md lists them.
  std::string technique;
  /// Those that the reasoning rests on.
  std::vector<Cell> cells;
  std::vector<Move> place;
  std::vector<Move> eliminate;
  /// Sentences for people: where to look, and the whole step.
  std::string where;
  std::string text;
};

using Step = StepOf<Mark>;
using PathStep = StepOf<Segment>;

template <typename Move>
struct GradeResultOf {
  Status status = Status::kUnknown;
  /// Of the puzzle, or of a hint's hardest step.
  Grade grade = Grade::kBeginner;
  Rating rating = 0;
  std::vector<StepOf<Move>> steps;
  /// Rules that a path puzzle does not state, but that its solution obeys and the steps rely on.
  std::vector<std::string> assumes;
};

using GradeResult = GradeResultOf<Mark>;
using PathGradeResult = GradeResultOf<Segment>;

struct GradeOptions {
  /// Also find a way to the solution, with the easiest step each time.
  bool steps = false;
};

GradeResult grade(const Document& document, const GradeOptions& options = {},
                  const Resources& resources = {});
PathGradeResult grade(const PathDocument& document, const GradeOptions& options = {},
                      const Resources& resources = {});

// A mistake in the document's `state`, or else its easiest next step. If the state cannot record
// what a step rules out, the steps go on to the first that places something. None if it is solved.

GradeResult hint(const Document& document, const Resources& resources = {});
PathGradeResult hint(const PathDocument& document, const Resources& resources = {});

/// Changes the document's `state` as the step says.
void apply(const Step& step, Document& document);
void apply(const PathStep& step, PathDocument& document);

/// Those that the steps of a Sudoku can have, roughly from the easiest.
std::vector<std::string> technique_names();

}  // namespace gridsmith

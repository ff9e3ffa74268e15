// Making puzzles and layouts. A request that cannot be met throws `Error` with the reason where
// there is a known one, and otherwise ends at a limit.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/canon.hpp"
#include "gridsmith/control.hpp"
#include "gridsmith/document.hpp"
#include "gridsmith/grade.hpp"
#include "gridsmith/paths.hpp"
#include "gridsmith/results.hpp"
#include "gridsmith/symmetry.hpp"

namespace gridsmith {

/// Both ends count.
struct Range {
  /// For `most`: as many as there can be.
  static constexpr int kOpenEnd = std::numeric_limits<int>::max();

  int least = 0;
  int most = 0;

  [[nodiscard]] bool contains(int value) const { return value >= least && value <= most; }
  bool operator==(const Range&) const = default;
};

/// At most `count` cages may have one of these sizes.
struct CageLimit {
  int count = 0;
  Range sizes;
};

/// Regions, cages or both, to be kept exactly. Its givens and sums play no part.
struct Template {
  Sudoku layout;
  /// What messages call it.
  std::string place;
};

struct GenerateOptions {
  Genre genre = Genre::kSudoku;
  /// Make layouts of cages or regions, with no digits.
  bool layout_only = false;
  std::uint64_t number = 1;
  /// Any text. With none, one is drawn.
  std::optional<std::string> seed;
  /// The side, or the rows of a path puzzle. By default that of the templates or the pattern, or
  /// else 9 for a Sudoku and 10 for a path puzzle.
  std::optional<int> size;
  bool diagonals = false;
  std::optional<Grade> grade;
  /// For a Sudoku, one of `technique_names()` that its steps must have. Without a grade, a puzzle
  /// with givens needs nothing harder.
  std::string needs;
  /// If set, no puzzle is equivalent to one of these, or to another that is made.
  std::shared_ptr<const ClassKeys> excluded;

  /// Of a killer's cages, of a jigsaw layout's regions, and otherwise of the clues.
  Symmetry symmetry = Symmetry::kNone;
  /// Of the regions of a jigsaw, or of a killer with `jigsaw`.
  Symmetry layout_symmetry = Symmetry::kNone;
  /// Candidates take these in turn, in a seeded order. Those of another size than the puzzles,
  /// which by default is their commonest, are left out.
  std::vector<Template> templates;

  // For killers.
  /// By default 2 to 5.
  std::optional<Range> cage_sizes;
  std::vector<CageLimit> cage_limits;
  /// Cells that touch at a corner may share a cage.
  bool diagonal_cages = false;
  bool jigsaw = false;

  // For puzzles with givens, which are minimal within their symmetry unless one of these is set.
  std::optional<Range> clues;
  /// The clues go in just the cells that are not 0 here.
  std::optional<Grid> pattern;

  // For path puzzles.
  /// By default as many as the rows.
  std::optional<int> columns;
  /// In cells. The default suits the size.
  std::optional<int> shortest_path;
  /// Of the circles; by default 25, or 10 above 500 cells.
  std::optional<int> blank_percent;
  /// The rules that it is to state. It is unique without them too.
  bool fill = false;
  bool self_touch = true;
};

struct GenerateResult {
  std::string seed;
  std::uint64_t made = 0;
  /// A limit came before all were made, or a time limit cut the work on one short.
  bool interrupted = false;
  /// For people: which templates failed, and which limit ended the run.
  std::vector<std::string> notes;
};

/// Shows `visit` each new puzzle, with its solution and `meta`, from one thread at a time.
GenerateResult generate(const GenerateOptions& options,
                        const std::function<void(const Document&)>& visit,
                        const Resources& resources = {});

/// The same for a path genre.
GenerateResult generate_paths(const GenerateOptions& options,
                              const std::function<void(const PathDocument&)>& visit,
                              const Resources& resources = {});

/// How many layouts of cages or regions fit the options, whether or not digits can fill them.
/// Most such counts would never end, so the time limit is ten seconds unless another is set.
CountResult count_layouts(const GenerateOptions& options, const Resources& resources = {});

}  // namespace gridsmith

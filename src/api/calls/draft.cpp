#include "gridsmith/draft.hpp"

#include <fmt/format.h>

#include <variant>

#include "core/motions.hpp"
#include "core/refuse.hpp"
#include "formats/json/meta.hpp"
#include "formats/json/reader.hpp"
#include "formats/rules_text.hpp"
#include "formats/table.hpp"
#include "render/figure/board.hpp"

namespace gridsmith {
namespace {

/// An editor could not keep up with more.
constexpr int kMostDraftCells = 250'000;

template <typename Puzzle>
void describe(const Puzzle& puzzle, Draft& draft) {
  draft.kind = formats::kind_of(puzzle);
  for (const formats::Rule* rule : formats::rules_of(puzzle)) draft.rules.emplace_back(rule->text);
}

void prepare(Document& document, Draft& draft) {
  // Regions may be any shape and still be drawn.
  Document rest = document;
  rest.sudoku.regions.reset();
  formats::validate(rest);
  draft.rows = draft.columns = document.sudoku.size();
  if (const std::optional<Regions>& regions = document.sudoku.regions)
    draft.regions.assign(regions->values().begin(), regions->values().end());
  describe(document.sudoku, draft);
}

void prepare(PathDocument& document, Draft& draft) {
  if (!draft.problem.empty()) document.symbols.clear();
  draft.rows = document.puzzle.clues.rows();
  draft.columns = document.puzzle.clues.columns();
  draft.regions.assign(document.puzzle.regions.values().begin(),
                       document.puzzle.regions.values().end());
  describe(document.puzzle, draft);
}

}  // namespace

Draft draw_draft(std::string_view document, bool with_solution) {
  Draft draft;
  AnyDocument any = formats::read_json(document);
  const auto draw = [&](auto& one) {
    try {
      formats::validate(one);
    } catch (const InvalidPuzzle& error) {
      draft.problem = error.what();
    }
    prepare(one, draft);
    draft.figure =
        render::draw_board(one, {.shown = {with_solution}, .is_bare = true, .shows_state = true});
  };
  std::visit(draw, any);
  return draft;
}

std::vector<std::vector<int>> images_under(Symmetry symmetry, int rows, int columns) {
  refuse_if(rows < 1 || columns < 1 || rows > kMostDraftCells / columns,
            "a board has 1 to {} cells here", kMostDraftCells);
  std::vector<std::vector<int>> images;
  for (const Motion motion : motions_of(symmetry)) {
    refuse_if(swaps_axes(motion) && rows != columns, "the symmetry {} needs a square board",
              name_of(symmetry));
    std::vector<int>& image = images.emplace_back();
    for (int cell = 0; cell < rows * columns; ++cell) {
      const auto [row, column] = moved({cell / columns, cell % columns}, motion, rows, columns);
      image.push_back((row * columns) + column);
    }
  }
  return images;
}

std::vector<std::string> learned_keys() {
  return {formats::kLearnedKeys.begin(), formats::kLearnedKeys.end()};
}

}  // namespace gridsmith

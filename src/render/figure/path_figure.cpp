// Lays out a path puzzle: dashed cell lines, heavy walls, broad paths, and the clues on top.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/json/steps.hpp"
#include "gridsmith/error.hpp"
#include "paths/model.hpp"
#include "render/figure/board.hpp"
#include "render/figure/step_figure.hpp"

namespace gridsmith {
namespace {

constexpr int kMostCellsDrawn = 250'000;

/// In points. Cells shrink so that a board's longer side stays within this, down to the least.
constexpr double kLongestBoard = 1400;
constexpr double kLeastCellSide = 10;

using render::centre_of;

constexpr double kCircleRadius = 0.37;

void draw_clue(const PathDocument& document, Cell cell, render::Page& page) {
  const Clue clue = document.puzzle.clues[cell];
  const bool is_circled = document.puzzle.genre != Genre::kNumberlink;
  const Point centre = centre_of(cell);
  page.add(Outline{.points = {centre}, .ink = 0, .radius = kCircleRadius});
  if (is_circled) page.add(Outline{.points = {centre}, .width = 1.5, .radius = kCircleRadius});
  if (clue == kBlankCircle) return;
  const double size = is_circled ? 0.48 : 0.6;
  page.write_centred(paths::spell_clue(clue, document.symbols), centre, size,
                     is_circled ? 0.56 : 0.72, true);
}

/// The rules that no line shows go where the author would, or after them.
std::string byline_of(const PathDocument& document) {
  std::string text = document.author;
  const auto add = [&](std::string_view rule) {
    text.append(text.empty() ? "" : "; ").append(rule);
  };
  if (document.puzzle.fill && document.puzzle.genre != Genre::kMintonette) add("fill every cell");
  if (!document.puzzle.self_touch) add("no self-touch");
  return text;
}

}  // namespace

Figure render::draw_board(const PathDocument& document, const Look& look) {
  const Rectangle<Clue>& clues = document.puzzle.clues;
  const Rectangle<Region>& regions = document.puzzle.regions;
  if (clues.area() > kMostCellsDrawn)
    throw InvalidPuzzle(fmt::format("a picture holds {} cells at most, and this board is {}x{}",
                                    kMostCellsDrawn, clues.rows(), clues.columns()));
  Page page = look.is_bare ? Page(clues.rows(), clues.columns(), look.cell_side)
                           : Page(clues.rows(), clues.columns(), document.name, byline_of(document),
                                  look.cell_side);
  const std::optional<PathStep> step =
      look.shows_step() ? formats::shown_step(document) : std::nullopt;
  if (step) tint_cells(*step, page);
  page.draw_cell_lines(true);
  // Among a solution's paths the walls are lighter, or small boards would confuse the two.
  page.draw_walls(
      [&](Cell one, Cell other) { return regions.area() > 0 && regions[one] != regions[other]; },
      look.shown.with_solution ? 2 : kHeavyLine);
  for (const Path& path :
       look.shown.with_solution ? document.solution.value_or(Paths()) : Paths()) {
    Outline line{.width = kPathWidth, .is_path = true};
    std::ranges::transform(path, std::back_inserter(line.points), centre_of);
    page.add(std::move(line));
  }
  if (step || look.shows_state) draw_state(document, page);
  if (step) draw_step(*step, page);
  for (int cell = 0; cell < clues.area(); ++cell) {
    if (clues[cell] != kNoClue) draw_clue(document, clues.cell_at(cell), page);
  }
  return std::move(page).figure();
}

Figure figure_of(const PathDocument& document, const FigureOptions& options) {
  paths::validate(document);
  const Rectangle<Clue>& clues = document.puzzle.clues;
  const double side =
      std::clamp(kLongestBoard / std::max(clues.rows(), clues.columns()), kLeastCellSide,
                 options.large_print ? render::kLargeCellSide : render::kUsualCellSide);
  return render::draw_board(document, {options, side});
}

}  // namespace gridsmith

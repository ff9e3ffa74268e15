// Lays out a path puzzle: grey cell lines, heavy walls, broad grey paths, and the clues on top.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/steps.hpp"
#include "gridsmith/error.hpp"
#include "paths/model.hpp"
#include "render/step_figure.hpp"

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

Figure figure_of(const PathDocument& document, bool with_solution) {
  paths::validate(document);
  const Rectangle<Clue>& clues = document.puzzle.clues;
  const Rectangle<Region>& regions = document.puzzle.regions;
  if (clues.area() > kMostCellsDrawn)
    throw InvalidPuzzle(fmt::format("a picture holds {} cells at most, and this board is {}x{}",
                                    kMostCellsDrawn, clues.rows(), clues.columns()));
  const double side = std::clamp(kLongestBoard / std::max(clues.rows(), clues.columns()),
                                 kLeastCellSide, render::kUsualCellSide);
  render::Page page(clues.rows(), clues.columns(), document.name, byline_of(document), side);
  const std::optional<PathStep> step = formats::shown_step(document);
  if (step) render::tint_cells(*step, page);
  page.draw_cell_lines(0.4);
  page.draw_walls(
      [&](Cell one, Cell other) { return regions.area() > 0 && regions[one] != regions[other]; });
  for (const Path& path : with_solution ? document.solution.value_or(Paths()) : Paths()) {
    Outline line{.width = render::kPathWidth, .ink = 0.5};
    std::ranges::transform(path, std::back_inserter(line.points), centre_of);
    page.add(std::move(line));
  }
  if (step) render::draw_step(*step, document, page);
  for (int cell = 0; cell < clues.area(); ++cell) {
    if (clues[cell] != kNoClue) draw_clue(document, clues.cell_at(cell), page);
  }
  return std::move(page).figure();
}

}  // namespace gridsmith

#include "formats/paths/pzpr.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/cell_names.hpp"
#include "core/text.hpp"
#include "gridsmith/error.hpp"
#include "paths/model.hpp"

namespace gridsmith::formats {

using namespace paths;

PathPuzzle pzpr_board(std::string_view genre, std::string_view rows, std::string_view columns) {
  const bool is_numberlink = genre == "numlin" || genre == "numberlink" || genre == "arukone";
  if (!is_numberlink && genre != "wataridori" && genre != "mintonette") {
    throw InvalidPuzzle(
        fmt::format("the genre is {}; gridsmith reads numlin, arukone, wataridori, mintonette and, "
                    "in a link, sudoku",
                    in_quotes(genre)));
  }
  const std::optional<int> height = to_int(rows);
  const std::optional<int> width = to_int(columns);
  if (!height || !width)
    throw InvalidPuzzle(fmt::format("the size is {} by {}; expected two numbers", in_quotes(rows),
                                    in_quotes(columns)));
  const Genre circles = genre == "wataridori" ? Genre::kWataridori : Genre::kMintonette;
  PathPuzzle puzzle(is_numberlink ? Genre::kNumberlink : circles, *height, *width);
  puzzle.fill |= genre == "arukone";
  return puzzle;
}

std::string_view pzpr_genre_of(const PathPuzzle& puzzle) {
  constexpr int kHighestNumber = 999;
  if (!puzzle.self_touch)
    throw InvalidPuzzle(
        "puzz.link has no rule against a path touching itself; use --format text or json");
  const bool is_arukone = puzzle.genre == Genre::kNumberlink && puzzle.fill;
  const int most = is_arukone ? static_cast<int>(kArukoneLetters.size()) : kHighestNumber;
  if (std::ranges::max(puzzle.clues.values()) > most) {
    throw InvalidPuzzle(fmt::format(
        "puzz.link holds clues up to {} for such a puzzle; use --format text or json", most));
  }
  if (puzzle.genre != Genre::kNumberlink) return name_of(puzzle.genre);
  return is_arukone ? "arukone" : "numlin";
}

Rectangle<Region> regions_within(const Lines& walls) {
  Lines open(walls.rows(), walls.columns());
  for (const Side side : {kRight, kDown}) {
    for_each_inner_side(walls.rows(), walls.columns(), side, [&](Cell cell) {
      if (!has(walls[cell], side)) join(open, cell, side);
    });
  }
  Rectangle<Region> regions = pieces_joined_by(open);
  const Lines borders = walls_of(regions);
  const auto stray =
      std::ranges::mismatch(walls.values(), borders.values()).in1 - walls.values().begin();
  if (stray == walls.area()) return regions;
  throw InvalidPuzzle(
      fmt::format("a wall of {} has one region on both sides, which regions cannot express",
                  cell_name(walls.cell_at(static_cast<int>(stray)))));
}

Lines walls_of(const Rectangle<Region>& regions) {
  Lines walls(regions.rows(), regions.columns());
  for (const Side side : {kRight, kDown}) {
    for_each_inner_side(walls.rows(), walls.columns(), side, [&](Cell cell) {
      if (regions[cell] != regions[beside(cell, side)]) join(walls, cell, side);
    });
  }
  return walls;
}

void settle_pzpr_labels(PathDocument& document, std::string_view genre) {
  if (document.puzzle.genre != Genre::kNumberlink) return;
  const std::span<Clue> clues = document.puzzle.clues.values();
  std::ranges::replace(clues, kBlankCircle, std::max(std::ranges::max(clues), 0) + 1);
  const Clue highest = std::ranges::max(clues);
  if (genre == "arukone" && highest > 0 && highest <= std::ssize(kArukoneLetters))
    document.symbols = kArukoneLetters.substr(0, highest);
}

}  // namespace gridsmith::formats

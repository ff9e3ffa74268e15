#include "formats/paths/json_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/cell_names.hpp"
#include "core/text.hpp"
#include "gridsmith/error.hpp"
#include "paths/model.hpp"

namespace gridsmith::formats {
namespace {

using json::field;
using json::List;
using json::Object;
using json::refuse;
using json::require;
using json::Value;

Value needed(Object object, std::string_view key) {
  if (const auto value = field(object, key)) return *value;
  throw InvalidPuzzle(fmt::format("the document has no {}", key));
}

Rectangle<int> read_rectangle(Object object, std::string_view key) {
  const auto rows = require<List>(needed(object, key), key, "a list of rows");
  const auto name = [&](int row) { return fmt::format("row {} of {}", row + 1, key); };
  const std::size_t width =
      rows.size() == 0 ? 0 : require<List>(*rows.begin(), name(0), "a list").size();
  paths::require_size(static_cast<std::int64_t>(rows.size()), static_cast<std::int64_t>(width));
  Rectangle<int> values(static_cast<int>(rows.size()), static_cast<int>(width));
  int index = 0;
  for (const Value row : rows) {
    List cells;
    if (row.get(cells) != simdjson::SUCCESS) refuse(name(values.cell_at(index).row), row, "a list");
    if (cells.size() != width) {
      throw InvalidPuzzle(fmt::format("{} has {}; the first has {}",
                                      name(values.cell_at(index).row),
                                      counted(cells.size(), "cell"), width));
    }
    for (const Value cell : cells) {
      values[index] = json::whole_number(cell).value_or(-1);
      if (values[index] < 0)
        refuse(fmt::format("{} of {}", cell_name(values.cell_at(index)), key), cell,
               "a whole number from 0");
      ++index;
    }
  }
  return values;
}

void read_circles(Object object, Rectangle<Clue>& clues) {
  const auto circles = field(object, "circles");
  if (!circles) return;
  int count = 0;
  for (const Value value : require<List>(*circles, "circles", "a list")) {
    const std::string what = "circle " + std::to_string(++count);
    const auto circle = require<Object>(value, what, "an object with a cell");
    json::allow_only(circle, {"cell", "number"}, what);
    const std::optional<Cell> cell = json::cell_of(field(circle, "cell").value_or(value));
    if (!cell || !clues.contains(*cell)) {
      refuse("the cell of " + what, field(circle, "cell").value_or(value),
             fmt::format("[row, column] on the {}x{} board", clues.rows(), clues.columns()));
    }
    if (clues[*cell] != kNoClue)
      throw InvalidPuzzle(fmt::format("there are two circles at {}", cell_name(*cell)));
    clues[*cell] = kBlankCircle;
    if (const auto number = field(circle, "number")) {
      clues[*cell] = json::whole_number(*number).value_or(-1);
      if (clues[*cell] < 0) refuse("the number of " + what, *number, "a whole number from 0");
    }
  }
}

PathPuzzle read_board(Object object, Genre genre) {
  const auto allow = [&](std::string_view one, std::string_view other, std::string_view third) {
    json::allow_only(object,
                     {"version", "genre", "name", "author", "rules", "solution", "state", "meta",
                      one, other, third},
                     "the document");
  };
  PathPuzzle puzzle;
  if (genre == Genre::kNumberlink) {
    allow("clues", "symbols", "clues");
    puzzle.clues = read_rectangle(object, "clues");
    std::ranges::replace(puzzle.clues.values(), 0, kNoClue);
    return puzzle;
  }
  if (genre == Genre::kWataridori) {
    allow("regions", "circles", "regions");
    Rectangle<Region> regions = read_rectangle(object, "regions");
    puzzle = {genre, regions.rows(), regions.columns()};
    puzzle.regions = std::move(regions);
  } else {
    allow("rows", "columns", "circles");
    const auto side = [&](std::string_view key) {
      return require<std::int64_t>(needed(object, key), key, "a whole number");
    };
    puzzle = {genre, side("rows"), side("columns")};
  }
  read_circles(object, puzzle.clues);
  return puzzle;
}

Paths read_paths(Value value) {
  Paths paths;
  for (const Value cells : require<List>(value, "the solution", "a list of paths")) {
    Path& path = paths.emplace_back();
    for (const Value pair : require<List>(cells, "a path of the solution", "a list of cells")) {
      const std::optional<Cell> cell = json::cell_of(pair);
      if (!cell) refuse(fmt::format("a cell of path {}", paths.size()), pair, "[row, column]");
      path.push_back(*cell);
    }
  }
  return paths;
}

}  // namespace

PathDocument read_path_document(Object object, Genre genre) {
  PathDocument document{read_board(object, genre)};
  json::read_shared_fields(object, document);
  if (const auto value = field(object, "rules")) {
    const auto rules = require<Object>(*value, "rules", "an object");
    json::allow_only(rules, {"fill", "self_touch"}, "the rules");
    for (const auto& [key, rule] :
         {std::pair("fill", &document.puzzle.fill), {"self_touch", &document.puzzle.self_touch}}) {
      if (const auto setting = field(rules, key))
        *rule = require<bool>(*setting, key, "true or false");
    }
  }
  if (const auto solution = field(object, "solution")) document.solution = read_paths(*solution);
  return document;
}

}  // namespace gridsmith::formats

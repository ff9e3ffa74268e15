// f-puzzles: JSON with a `grid` of cell objects and a key for each further rule, packed into a
// link.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "formats/codes/address.hpp"
#include "formats/codes/codes.hpp"
#include "formats/codes/foreign_json.hpp"
#include "formats/codes/lz_string.hpp"
#include "formats/json/meta.hpp"
#include "formats/json/state.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

using json::field;
using json::List;
using json::Object;
using json::require;
using json::Value;

/// How any packed JSON object begins.
constexpr std::string_view kPackedStart = "N4Ig";

bool is_set(Object object, std::string_view key) {
  const std::optional<Value> value = field(object, key);
  return value && !is_unset(*value);
}

/// From `R1C1`.
Cell cell_named(Value value) {
  const std::string name = lowered(text_of(value));
  const std::size_t column = name.find('c');
  const bool has_both = name.starts_with('r') && column != std::string::npos;
  const Cell cell{has_both ? to_int(name.substr(1, column - 1)).value_or(0) : 0,
                  has_both ? to_int(name.substr(column + 1)).value_or(0) : 0};
  if (std::min(cell.row, cell.column) < 1) json::refuse("a cage's cell", value, "one like R1C1");
  return {cell.row - 1, cell.column - 1};
}

void read_grid(Value grid, Document& document, ForeignRules& rules) {
  Sudoku& puzzle = document.sudoku;
  const int size = puzzle.size();
  Regions regions = usual_boxes(size);
  sudoku::grade::Pencilling state{Grid(size)};
  int index = 0;
  for (const Object cell : cells_of(grid, "grid", size)) {
    const Cell place = regions.cell_at(index);
    rules.note_keys(cell, {"value", "given", "region", "c", "cArray", "highlight",
                           "centerPencilMarks", "cornerPencilMarks", "candidates"});
    rules.has_coloured_cells |= is_set(cell, "c") || is_set(cell, "cArray");
    if (const auto value = field(cell, "value"))
      (is_set(cell, "given") ? puzzle.givens : state.entries)[index] =
          digit_of(*value, size, place);
    if (const auto marks = field(cell, "centerPencilMarks"))
      add_marks(state, index, digits_of(*marks, size, place));
    if (Value region; cell["region"].get(region) == simdjson::SUCCESS) {
      regions[index] = to_int(text_of(region)).value_or(-1);
      if (regions[index] < 0 && !region.is_null())
        json::refuse("the region of " + cell_name(place), region, "a number from 0, or null");
    }
    ++index;
  }
  const auto outside = std::ranges::count(regions.values(), -1);
  if (outside > 0 && outside < regions.area()) rules.note("regions that leave some cells out");
  puzzle.regions = outside > 0 ? std::nullopt : std::optional(std::move(regions));
  keep_state(state, document);
}

void read_cages(Object object, Document& document, ForeignRules& rules) {
  for (const Object entry : json::objects_at(object, "killercage")) {
    Cage& cage = document.sudoku.cages.emplace_back();
    if (const auto cells = field(entry, "cells")) {
      for (const Value cell : require<List>(*cells, "a cage's cells", "a list"))
        cage.cells.push_back(cell_named(cell));
    }
    if (field(entry, "unique") && !is_set(entry, "unique"))
      rules.note("a cage in which digits may repeat");
    cage.sum = sum_of(field(entry, "value"), rules);
  }
  // These are only outlines, whose meaning the rules give in words.
  for (const Object entry : json::objects_at(object, "cage")) {
    const std::optional<Value> value = field(entry, "value");
    if (!value || !read_tag(text_of(*value), document, rules))
      rules.note("'cage', which is a drawn outline and no killer cage");
  }
}

nlohmann::ordered_json grid_json(const Document& document) {
  const Sudoku& puzzle = document.sudoku;
  const Regions usual = usual_boxes(puzzle.size());
  const Regions regions = sudoku::renumbered(puzzle.regions.value_or(usual));
  const sudoku::grade::Pencilling state = read_state(document);
  nlohmann::ordered_json grid;
  for (int index = 0; index < usual.area(); ++index) {
    auto& cell = grid[index / puzzle.size()].emplace_back(nlohmann::ordered_json::object());
    if (puzzle.givens[index] != 0) {
      cell = {{"value", puzzle.givens[index]}, {"given", true}};
    } else if (state.entries[index] != 0) {
      cell["value"] = state.entries[index];
    } else if (state.candidates) {
      sudoku::grade::for_each_digit((*state.candidates)[index],
                                    [&](int digit) { cell["centerPencilMarks"].push_back(digit); });
    }
    if (!puzzle.regions) cell["region"] = nullptr;
    if (regions[index] != usual[index]) cell["region"] = regions[index];
  }
  return grid;
}

}  // namespace

Document read_fpuzzles_json(Object object) {
  const std::optional<Value> size = field(object, "size");
  const std::optional<Value> grid = field(object, "grid");
  if (!size || !grid) throw InvalidPuzzle("the f-puzzles JSON needs a size and a grid");
  const std::optional<int> side = json::whole_number(*size);
  if (!side) json::refuse("the size", *size, "a whole number");
  Document document{Sudoku(*side), json::text_at(object, "title"), json::text_at(object, "author")};
  ForeignRules rules;
  rules.in_words = json::text_at(object, "ruleset");
  rules.note_keys(object, {"size", "title", "author", "ruleset", "grid", "killercage", "cage",
                           "diagonal+", "diagonal-", "solution", "highlightConflicts",
                           "disabledlogic", "truecandidatesoptions"});
  read_grid(*grid, document, rules);
  read_cages(object, document, rules);
  document.sudoku.diagonals = is_set(object, "diagonal+") || is_set(object, "diagonal-");
  if (is_set(object, "diagonal+") != is_set(object, "diagonal-"))
    rules.note(is_set(object, "diagonal+") ? "'diagonal+' alone" : "'diagonal-' alone");
  if (const auto solution = field(object, "solution")) read_solution(text_of(*solution), document);
  rules.settle(document);
  return document;
}

std::string fpuzzles_json(const Document& document) {
  const Sudoku& puzzle = document.sudoku;
  nlohmann::ordered_json json = {{"size", puzzle.size()}};
  if (!document.name.empty()) json["title"] = document.name;
  if (!document.author.empty()) json["author"] = document.author;
  json["ruleset"] = meta_value(document.meta, "rules").value_or(rules_in_words(puzzle));
  json["grid"] = grid_json(document);
  if (puzzle.diagonals) json["diagonal+"] = json["diagonal-"] = true;
  for (const Cage& cage : puzzle.cages) {
    auto& entry = json["killercage"].emplace_back();
    for (const Cell cell : cage.cells)
      entry["cells"].push_back(fmt::format("R{}C{}", cell.row + 1, cell.column + 1));
    if (const std::optional<int> sum = cage.sum) entry["value"] = std::to_string(*sum);
  }
  if (document.solution) json["solution"] = document.solution->values();
  return json.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

bool opens_fpuzzles(std::string_view line) {
  const Address address(line);
  return line.starts_with(kPackedStart) ||
         address.parameter("load").value_or("").starts_with(kPackedStart) ||
         (address.is_on("f-puzzles.com") && !address.query.empty());
}

AnyDocument read_fpuzzles(std::string_view code) {
  const std::optional<std::string> packed =
      code.starts_with(kPackedStart) ? unescaped(code) : Address(code).parameter("load");
  if (!packed) {
    throw InvalidPuzzle(
        "this link holds only a key to a puzzle on a server, and links are never downloaded; open "
        "it "
        "in f-puzzles, export it there, and give the long link that has ?load= in it");
  }
  return read_fpuzzles_json(json::parse_object(unpack_json(*packed)));
}

void write_fpuzzles(const Document& document, std::string& out) {
  out += fmt::format("https://f-puzzles.com/?load={}\n", pack_json(fpuzzles_json(document)));
}

}  // namespace gridsmith::formats

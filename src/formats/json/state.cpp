#include "formats/json/state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>

#include "core/cell_names.hpp"
#include "formats/json/meta.hpp"
#include "formats/json/square.hpp"
#include "formats/json/writer.hpp"
#include "formats/paths/json.hpp"
#include "paths/lines.hpp"

namespace gridsmith::formats {
namespace {

using json::field;
using json::List;
using json::require;
using json::Value;
using sudoku::DigitSet;

Square<DigitSet> read_candidates(Value value, int size) {
  Square<DigitSet> candidates(size);
  const auto list_of_size = [size](Value list, std::string_view what) {
    const auto items = require<List>(list, what, "a list");
    if (std::cmp_not_equal(items.size(), size))
      json::refuse(what, list, fmt::format("a list of {}", size));
    return items;
  };
  int cell = 0;
  for (const Value row : list_of_size(value, "state.candidates")) {
    for (const Value marks : list_of_size(row, "a row of state.candidates")) {
      const std::string what = "the candidates of " + cell_name(candidates.cell_at(cell));
      for (const Value mark : require<List>(marks, what, "a list of digits")) {
        const int digit = json::whole_number(mark).value_or(0);
        if (digit < 1 || digit > size)
          json::refuse("one of " + what, mark, fmt::format("1 to {}", size));
        candidates[cell] |= sudoku::set_of(digit);
      }
      ++cell;
    }
  }
  return candidates;
}

std::set<Segment> read_segments(Value value, std::string_view key, const Rectangle<Clue>& board) {
  std::set<Segment> segments;
  for (const Value run : require<List>(value, key, "a list of runs of cells")) {
    std::optional<Cell> last;
    for (const Value item :
         require<List>(run, fmt::format("a run in {}", key), "a list of cells")) {
      const std::optional<Cell> cell = json::cell_of(item);
      if (!cell || !board.contains(*cell))
        json::refuse(fmt::format("a cell in {}", key), item, "[row, column] on the board, from 0");
      if (last && std::abs(last->row - cell->row) + std::abs(last->column - cell->column) != 1) {
        throw InvalidPuzzle(fmt::format("{} goes from {} to {}, which are not neighbours", key,
                                        cell_name(*last), cell_name(*cell)));
      }
      if (last) segments.insert(paths::segment_between(*last, *cell));
      last = cell;
    }
  }
  return segments;
}

std::string json_of(const std::set<Segment>& segments) {
  Paths runs;
  for (const Segment segment : segments) runs.push_back({segment[0], segment[1]});
  std::string json;
  write_json(runs, json);
  return json;
}

}  // namespace

sudoku::grade::Pencilling read_state(const Document& document) {
  const int size = document.sudoku.size();
  sudoku::grade::Pencilling state{Grid(size)};
  if (document.state.empty()) return state;
  const json::Object object = json::parse_object(document.state);
  if (const auto entries = field(object, "entries"))
    state.entries = json::read_square<Digit>(*entries, "state.entries", size, size);
  if (const auto candidates = field(object, "candidates"))
    state.candidates = read_candidates(*candidates, size);
  return state;
}

paths::Drawing read_state(const PathDocument& document) {
  paths::Drawing state;
  if (document.state.empty()) return state;
  const json::Object object = json::parse_object(document.state);
  if (const auto lines = field(object, "lines"))
    state.lines = read_segments(*lines, "state.lines", document.puzzle.clues);
  if (const auto crosses = field(object, "crosses"))
    state.crosses = read_segments(*crosses, "state.crosses", document.puzzle.clues);
  return state;
}

void add_marks(sudoku::grade::Pencilling& state, int cell, DigitSet digits) {
  if (digits == 0) return;
  if (!state.candidates) state.candidates.emplace(state.entries.size());
  (*state.candidates)[cell] |= digits;
}

void keep_state(const sudoku::grade::Pencilling& state, Document& document) {
  if (state.candidates || state.entries != Grid(state.entries.size())) write_state(state, document);
}

void write_state(const sudoku::grade::Pencilling& state, Document& document) {
  const int size = state.entries.size();
  std::string json = R"({"entries":)";
  write_json(state.entries.values(), size, json);
  for (int cell = 0; state.candidates && cell < size * size; ++cell) {
    std::vector<int> digits;
    sudoku::grade::for_each_digit((*state.candidates)[cell],
                                  [&](int digit) { digits.push_back(digit); });
    if (cell == 0) json += R"(,"candidates":[)";
    json += fmt::format("{}[{}]", cell % size == 0 ? "[" : "", fmt::join(digits, ","));
    if ((cell + 1) % size == 0) json += ']';
    json += cell + 1 < size * size ? ',' : ']';
  }
  document.state = updated_object(document.state, json + '}');
}

void write_state(const paths::Drawing& state, PathDocument& document) {
  std::string json = R"({"lines":)" + json_of(state.lines);
  if (state.crosses) json += R"(,"crosses":)" + json_of(*state.crosses);
  document.state = updated_object(document.state, json + '}');
}

}  // namespace gridsmith::formats

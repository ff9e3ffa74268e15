// SudokuPad's own JSON. Beyond cells, regions and cages it only draws, and what a drawing means is
// said in words, so the two diagonals are all that we take from one.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "formats/codes/foreign_json.hpp"
#include "formats/json/state.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

using json::List;
using json::Object;
using json::require;
using json::Value;

/// The shortened text has the second name.
std::optional<Value> field(Object object, std::string_view key, std::string_view short_key) {
  const std::optional<Value> value = json::field(object, key);
  return value ? value : json::field(object, short_key);
}

std::vector<Object> objects_at(Object object, std::string_view key, std::string_view short_key) {
  return json::objects_at(object, json::field(object, key) ? key : short_key);
}

std::vector<Cell> cells_in(std::optional<Value> list, std::string_view what) {
  std::vector<Cell> cells;
  if (!list) return cells;
  for (const Value item : require<List>(*list, what, "a list of cells")) {
    const std::optional<Cell> cell = json::cell_of(item);
    if (!cell) json::refuse(fmt::format("a cell of {}", what), item, "[row, column]");
    cells.push_back(*cell);
  }
  return cells;
}

class Reader {
 public:
  Reader(Object object, int size) : object_(object), size_(size), document_{Sudoku(size)} {}

  Document read(Value cells) && {
    rules_.note_keys(
        object_, {"id",     "cellSize",  "cs",    "cells",    "ce",       "regions",  "re",
                  "cages",  "ca",        "lines", "l",        "arrows",   "a",        "overlays",
                  "o",      "underlays", "u",     "global",   "metadata", "metaData", "settings",
                  "source", "videos",    "vd",    "duration", "d",        "title",    "t"});
    if (const auto title = field(object_, "title", "t")) document_.name = text_of(*title);
    read_cells(cells);
    read_regions();
    for (const Object cage : objects_at(object_, "cages", "ca")) read_cage(cage);
    read_drawings();
    if (const auto tags = field(object_, "metadata", "metaData")) {
      for (const auto [key, value] : require<Object>(*tags, "metadata", "an object"))
        read_tag(fmt::format("{}: {}", key == "t" ? "title" : key, text_of(value)), document_,
                 rules_);
    }
    rules_.settle(document_);
    return std::move(document_);
  }

 private:
  void read_cells(Value rows) {
    Grid& givens = document_.sudoku.givens;
    sudoku::grade::Pencilling state{Grid(size_)};
    int index = 0;
    for (const Object cell : cells_of(rows, "cells", size_)) {
      const std::optional<Value> is_given = json::field(cell, "given");
      if (const auto value = field(cell, "value", "v"))
        (is_given && is_unset(*is_given) ? state.entries : givens)[index] =
            digit_of(*value, size_, givens.cell_at(index));
      if (const auto marks = json::field(cell, "centremarks"))
        add_marks(state, index, digits_of(*marks, size_, givens.cell_at(index)));
      ++index;
    }
    keep_state(state, document_);
  }

  void read_regions() {
    document_.sudoku.regions.reset();
    const std::optional<Value> list = field(object_, "regions", "re");
    if (!list || is_unset(*list)) return;
    Regions regions(size_);
    Region number = 0;
    bool is_partition = true;
    for (const Value region : require<List>(*list, "regions", "a list")) {
      ++number;
      for (const Cell cell : cells_in(region, "a region")) {
        is_partition = is_partition && std::min(cell.row, cell.column) >= 0 &&
                       std::max(cell.row, cell.column) < size_ &&
                       std::exchange(regions[cell], number) == 0;
      }
    }
    if (!is_partition || std::ranges::count(regions.values(), 0) > 0)
      rules_.note("regions that overlap or leave some cells out");
    document_.sudoku.regions = std::move(regions);
  }

  void read_cage(Object entry) {
    Cage cage{cells_in(field(entry, "cells", "ce"), "a cage")};
    const std::optional<Value> value = field(entry, "value", "v");
    if (cage.cells.empty()) {
      if (value) read_tag(text_of(*value), document_, rules_);
      return;
    }
    const auto says = [&](std::string_view key, std::string_view answer) {
      const std::optional<Value> flag = json::field(entry, key);
      return flag && text_of(*flag) == answer;
    };
    const std::optional<Value> sum = json::field(entry, "sum");
    cage.sum = sum_of(value && !is_unset(*value) ? value : sum, rules_);
    if (says("unique", "false")) {
      // f-puzzles' cells with no region become a hidden cage of this kind.
      if (!says("hidden", "true")) rules_.note("a cage in which digits may repeat");
    } else if (!restates_a_house(cage)) {
      document_.sudoku.cages.push_back(std::move(cage));
    }
  }

  /// Some editors add a hidden cage for each row, column and diagonal, to have conflicts shown.
  bool restates_a_house(const Cage& cage) {
    const std::set<Cell> cells(cage.cells.begin(), cage.cells.end());
    const int total = size_ * (size_ + 1) / 2;
    if (std::ssize(cells) != size_ || cage.sum.value_or(total) != total) return false;
    const auto all_agree = [&](auto key) {
      return std::ranges::all_of(cells,
                                 [&](Cell cell) { return key(cell) == key(*cells.begin()); });
    };
    const bool falls = all_agree([](Cell cell) { return cell.row - cell.column; });
    const bool rises = all_agree([](Cell cell) { return cell.row + cell.column; });
    has_falling_diagonal_ |= falls;
    has_rising_diagonal_ |= rises;
    return falls || rises || all_agree([](Cell cell) { return cell.row; }) ||
           all_agree([](Cell cell) { return cell.column; });
  }

  void read_drawings() {
    const auto joins = [&](Object line, int from_column) {
      const std::optional<Value> points = field(line, "wayPoints", "wp");
      const std::string top = fmt::format("[0,{}]", from_column);
      const std::string bottom = fmt::format("[{},{}]", size_, size_ - from_column);
      return points && (text_of(*points) == fmt::format("[{},{}]", top, bottom) ||
                        text_of(*points) == fmt::format("[{},{}]", bottom, top));
    };
    for (const Object line : objects_at(object_, "lines", "l")) {
      has_falling_diagonal_ |= joins(line, 0);
      has_rising_diagonal_ |= joins(line, size_);
      if (!joins(line, 0) && !joins(line, size_)) rules_.note("drawn 'lines', as of a thermometer");
    }
    document_.sudoku.diagonals = has_falling_diagonal_ || has_rising_diagonal_;
    if (has_falling_diagonal_ != has_rising_diagonal_) rules_.note("one diagonal alone");
    for (const std::string_view key : {"arrows", "overlays", "underlays"}) {
      if (!objects_at(object_, key, key.substr(0, 1)).empty())
        rules_.note("drawn " + in_quotes(key));
    }
    if (const auto names = json::field(object_, "global")) {
      for (const Value name : require<List>(*names, "global", "a list"))
        rules_.note(in_quotes(text_of(name)));
    }
  }

  Object object_;
  int size_;
  Document document_;
  ForeignRules rules_;
  bool has_falling_diagonal_ = false;
  bool has_rising_diagonal_ = false;
};

/// Takes a text in either kind of quotes, and gives it in double ones.
std::string take_quoted(std::string_view& text) {
  std::string json = "\"";
  std::size_t at = 1;
  for (; at < text.size() && text[at] != text[0]; ++at) {
    const bool is_escape = text[at] == '\\' && at + 1 < text.size();
    if (is_escape) ++at;
    if ((is_escape && text[at] != '\'') || text[at] == '"') json += '\\';
    json += text[at];
  }
  text.remove_prefix(std::min(at + 1, text.size()));
  return json + '"';
}

/// Takes a key, a number, a colour, `t` or `f`.
std::string take_bare(std::string_view& text) {
  const std::string_view word = text.substr(0, find_one_of(text, "{}[],:'\""));
  text.remove_prefix(word.size());
  const bool is_key = text.starts_with(':');
  if (!is_key && (word == "t" || word == "f")) return word == "t" ? "true" : "false";
  const bool is_colour = word.starts_with('#') || (word.size() == 6 && to_int(word, 16));
  return is_key || is_colour ? fmt::format("\"{}\"", word) : std::string(word);
}

}  // namespace

Document read_sudokupad_json(Object object) {
  const std::optional<Value> cells = field(object, "cells", "ce");
  if (!cells) throw InvalidPuzzle("the SudokuPad JSON has no cells");
  const std::size_t size = require<List>(*cells, "cells", "a list of rows").size();
  return Reader(object, static_cast<int>(size)).read(*cells);
}

std::string lengthened_json(std::string_view text) {
  std::string json;
  while (!text.empty()) {
    if (is_one_of(text[0], "'\"")) {
      json += take_quoted(text);
    } else if (!is_one_of(text[0], "{}[],:")) {
      json += take_bare(text);
    } else {
      // An empty object is left out between its commas.
      const char last = json.empty() ? ' ' : json.back();
      if ((last == ',' && is_one_of(text[0], ",]")) || (last == '[' && text[0] == ','))
        json += "{}";
      json += text[0];
      text.remove_prefix(1);
    }
  }
  return json;
}

}  // namespace gridsmith::formats

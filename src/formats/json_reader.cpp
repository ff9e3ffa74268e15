#include "formats/json_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "core/text.hpp"
#include "formats/cells.hpp"
#include "formats/json_writer.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

using Json = nlohmann::json;
using Keys = std::initializer_list<std::string_view>;

/// Writing JSON recurses, so deeper values are refused.
constexpr int kMaxNesting = 64;

std::size_t count_keys(const Json& value, int depth) {
  if (depth > kMaxNesting) {
    throw InvalidPuzzle(fmt::format("the JSON nests deeper than {} levels", kMaxNesting));
  }
  std::size_t keys = value.is_object() ? value.size() : 0;
  for (const Json& inner : value) keys += inner.is_structured() ? count_keys(inner, depth + 1) : 0;
  return keys;
}

/// The parser keeps the last of two equal keys, which could drop a rule without a word.
void refuse_repeated_keys(std::string_view text) {
  std::vector<std::set<std::string>> open_objects;
  const auto watch = [&](int /*depth*/, Json::parse_event_t event, const Json& parsed) {
    using enum Json::parse_event_t;
    if (event == object_start) open_objects.emplace_back();
    if (event == object_end) open_objects.pop_back();
    if (event == key && !open_objects.back().insert(parsed.get<std::string>()).second) {
      throw InvalidPuzzle(
          fmt::format("the key {} occurs twice", in_quotes(parsed.get<std::string>())));
    }
    return event == object_start || event == array_start || event == key;
  };
  [[maybe_unused]] const Json nothing = Json::parse(text, watch);
}

/// The parser's own words, after its error code and its idea of the position.
std::string cause_of(const Json::exception& error) {
  std::string_view message = error.what();
  const std::size_t dash = message.find(" - ");
  message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
  return printable(message.substr(0, message.find("; last read")).substr(0, 200));
}

Json parse_object(std::string_view text) {
  text = trim(text, "\r\n");
  try {
    Json value = Json::parse(text);
    if (!value.is_object()) throw InvalidPuzzle("expected a JSON object");
    // Each key has a colon, so equal counts clear the text at once.
    if (std::cmp_not_equal(count_keys(value, 1), std::ranges::count(text, ':'))) {
      refuse_repeated_keys(text);
    }
    return value;
  } catch (const Json::parse_error& error) {
    const auto lines = lines_of(text.substr(0, error.byte));
    throw InvalidPuzzle(fmt::format("broken JSON at column {}: {}",
                                    lines.empty() ? 1 : lines.back().size(), cause_of(error)),
                        lines.empty() ? 0 : static_cast<int>(lines.size()) - 1);
  } catch (const Json::exception& error) {
    throw InvalidPuzzle("broken JSON: " + cause_of(error));
  }
}

[[noreturn]] void refuse(std::string_view what, const Json& value, std::string_view expected) {
  const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  throw InvalidPuzzle(fmt::format("{} is {}{}; expected {}", what,
                                  value.is_string() ? "the text " : "", in_quotes(text), expected));
}

std::optional<int> whole_number(const Json& value) {
  if (const auto* plain = value.get_ptr<const Json::number_unsigned_t*>();
      plain != nullptr && *plain < 256) {
    return static_cast<int>(*plain);
  }
  if (!value.is_number()) return std::nullopt;
  const auto number = value.get<double>();
  if (std::abs(number) > std::numeric_limits<int>::max()) return std::nullopt;
  const int whole = static_cast<int>(number);
  return whole == number ? std::optional(whole) : std::nullopt;
}

/// Null counts as absent.
const Json* field(const Json& object, std::string_view key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

void allow_only(const Json& object, Keys keys, std::string_view where) {
  for (auto item = object.begin(); item != object.end(); ++item) {
    if (std::ranges::find(keys, item.key()) != keys.end()) continue;
    throw InvalidPuzzle(fmt::format("unknown key {} in {}", in_quotes(item.key()), where));
  }
}

std::string read_string(const Json& object, std::string_view key) {
  const Json* value = field(object, key);
  if (value == nullptr) return {};
  if (!value->is_string()) refuse(key, *value, "text in quotes");
  return value->get<std::string>();
}

std::string read_opaque(const Json& object, std::string_view key) {
  const Json* value = field(object, key);
  if (value == nullptr) return {};
  if (!value->is_object()) refuse(key, *value, "an object");
  return value->dump();
}

template <typename Value>
Square<Value> read_square(const Json& rows, std::string_view key, int size, int most) {
  if (!rows.is_array()) refuse(key, rows, "a list of rows");
  if (std::cmp_not_equal(rows.size(), size)) {
    throw InvalidPuzzle(
        fmt::format("{} has {}; the size is {}", key, counted(rows.size(), "row"), size));
  }
  Square<Value> square(size);
  for (int row = 0; row < size; ++row) {
    const Json& cells = rows[row];
    if (!cells.is_array()) refuse(fmt::format("row {} of {}", row + 1, key), cells, "a list");
    if (std::cmp_not_equal(cells.size(), size)) {
      throw InvalidPuzzle(fmt::format("row {} of {} has {}; the size is {}", row + 1, key,
                                      counted(cells.size(), "cell"), size));
    }
    for (int column = 0; column < size; ++column) {
      const int number = whole_number(cells[column]).value_or(-1);
      if (number < 0 || number > most) {
        refuse(fmt::format("{} of {}", sudoku::cell_name({row, column}), key), cells[column],
               most == size ? fmt::format("0 to {}", size) : "a whole number from 0");
      }
      square[Cell{row, column}] = static_cast<Value>(number);
    }
  }
  return square;
}

Cage read_cage(const Json& value, std::size_t number) {
  const std::string what = "cage " + std::to_string(number);
  const Json* cells = value.is_object() ? field(value, "cells") : nullptr;
  if (cells == nullptr || !cells->is_array()) refuse(what, value, "an object with a list of cells");
  allow_only(value, {"cells", "sum"}, what);
  Cage cage;
  cage.cells.reserve(cells->size());
  for (const Json& cell : *cells) {
    const bool is_pair = cell.is_array() && cell.size() == 2;
    const std::optional<int> row = is_pair ? whole_number(cell[0]) : std::nullopt;
    const std::optional<int> column = is_pair ? whole_number(cell[1]) : std::nullopt;
    if (!row || !column) refuse("a cell of " + what, cell, "[row, column]");
    cage.cells.push_back({*row, *column});
  }
  if (const Json* sum = field(value, "sum")) {
    cage.sum = whole_number(*sum);
    if (!cage.sum) refuse("the sum of " + what, *sum, "a whole number");
  }
  return cage;
}

Sudoku read_sudoku(const Json& object) {
  const Json* size_field = field(object, "size");
  if (size_field == nullptr) throw InvalidPuzzle("the document has no size");
  const std::optional<int> size = whole_number(*size_field);
  if (!size) refuse("the size", *size_field, fmt::format("1 to {}", kMaxSudokuSize));

  Sudoku puzzle(*size);
  if (const Json* givens = field(object, "givens")) {
    puzzle.givens = read_square<Digit>(*givens, "givens", *size, *size);
  }
  if (const Json* regions = field(object, "regions")) {
    puzzle.regions.reset();
    if (*regions != "none") {
      puzzle.regions =
          read_square<Region>(*regions, "regions", *size, std::numeric_limits<Region>::max());
    }
  }
  if (const Json* cages = field(object, "cages")) {
    if (!cages->is_array()) refuse("cages", *cages, "a list");
    for (const Json& cage : *cages)
      puzzle.cages.push_back(read_cage(cage, puzzle.cages.size() + 1));
  }
  if (const Json* diagonals = field(object, "diagonals")) {
    if (!diagonals->is_boolean()) refuse("diagonals", *diagonals, "true or false");
    puzzle.diagonals = diagonals->get<bool>();
  }
  return puzzle;
}

void require_sudoku_document(const Json& object) {
  if (const Json* status = field(object, "status")) {
    if (*status == "invalid") throw PassedOnInvalid(printable(read_string(object, "error")));
    throw InvalidPuzzle(
        "the key 'status' marks a result, not a puzzle; solve --format document writes puzzles");
  }
  if (const Json* version = field(object, "version")) {
    if (whole_number(*version) != kDocumentVersion) {
      refuse("the version", *version,
             fmt::format("{}, the newest that this release reads", kDocumentVersion));
    }
  }
  if (const Json* genre = field(object, "genre"); genre != nullptr && *genre != "sudoku") {
    refuse("the genre", *genre, "'sudoku', which covers jigsaw and killer too");
  }
  allow_only(object,
             {"version", "genre", "name", "author", "size", "symbols", "givens", "regions", "cages",
              "diagonals", "solution", "state", "meta"},
             "the document");
}

}  // namespace

Document read_json(std::string_view text) {
  // In a list of documents, each is followed by a comma or the closing bracket.
  const std::size_t last = text.find_last_not_of(" \t\r\n,]");
  if (last != std::string_view::npos && text[last] == '}') text = text.substr(0, last + 1);
  const Json object = parse_object(text);
  require_sudoku_document(object);
  Document document{.sudoku = read_sudoku(object),
                    .name = read_string(object, "name"),
                    .author = read_string(object, "author"),
                    .symbols = read_string(object, "symbols"),
                    .state = read_opaque(object, "state"),
                    .meta = read_opaque(object, "meta")};
  const int size = document.sudoku.size();
  if (const Json* solution = field(object, "solution")) {
    document.solution = read_square<Digit>(*solution, "solution", size, size);
  }
  return document;
}

std::string compact_json_object(std::string_view text) {
  return parse_object(text).dump();
}

}  // namespace gridsmith::formats

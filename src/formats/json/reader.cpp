#include "formats/json/reader.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "core/text.hpp"
#include "formats/codes/foreign_json.hpp"
#include "formats/json/square.hpp"
#include "formats/json/value.hpp"
#include "formats/json/writer.hpp"
#include "formats/paths/json_reader.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

using json::field;
using json::List;
using json::Object;
using json::refuse;
using json::require;
using json::Value;
using json::whole_number;

Cage read_cage(Value value, std::size_t number) {
  constexpr std::string_view kExpected = "an object with a list of cells";
  const std::string what = "cage " + std::to_string(number);
  const auto object = require<Object>(value, what, kExpected);
  json::allow_only(object, {"cells", "sum"}, what);
  List cells;
  if (object["cells"].get(cells) != simdjson::SUCCESS) refuse(what, value, kExpected);

  Cage cage;
  cage.cells.reserve(cells.size());
  for (const Value pair : cells) {
    const std::optional<Cell> cell = json::cell_of(pair);
    if (!cell) refuse("a cell of " + what, pair, "[row, column]");
    cage.cells.push_back(*cell);
  }
  if (const auto sum = field(object, "sum")) {
    cage.sum = whole_number(*sum);
    if (!cage.sum) refuse("the sum of " + what, *sum, "a whole number");
  }
  return cage;
}

Sudoku read_sudoku(Object object) {
  const auto size_field = field(object, "size");
  if (!size_field) throw InvalidPuzzle("the document has no size");
  const std::optional<int> size = whole_number(*size_field);
  if (!size) refuse("the size", *size_field, fmt::format("1 to {}", kMaxSudokuSize));

  Sudoku puzzle(*size);
  if (const auto givens = field(object, "givens"))
    puzzle.givens = json::read_square<Digit>(*givens, "givens", *size, *size);
  if (const auto regions = field(object, "regions")) {
    puzzle.regions.reset();
    if (!json::is_text(*regions, "none")) {
      puzzle.regions =
          json::read_square<Region>(*regions, "regions", *size, std::numeric_limits<Region>::max());
    }
  }
  if (const auto cages = field(object, "cages")) {
    for (const Value cage : require<List>(*cages, "cages", "a list")) {
      puzzle.cages.push_back(read_cage(cage, puzzle.cages.size() + 1));
    }
  }
  if (const auto diagonals = field(object, "diagonals")) {
    puzzle.diagonals = require<bool>(*diagonals, "diagonals", "true or false");
  }
  return puzzle;
}

Genre genre_of_document(Object object) {
  if (const auto status = field(object, "status")) {
    if (json::is_text(*status, "invalid"))
      throw PassedOnInvalid(printable(json::text_at(object, "error")));
    if (json::is_text(*status, "none") || json::is_text(*status, "unknown")) {
      throw InvalidPuzzle(fmt::format("an earlier verb gave the result '{}' here, and no puzzle",
                                      json::text_at(object, "status")));
    }
    throw InvalidPuzzle(
        "the key 'status' marks a result, not a puzzle; solve --format document writes puzzles");
  }
  if (const auto version = field(object, "version");
      version && whole_number(*version) != kDocumentVersion) {
    refuse("the version", *version,
           fmt::format("{}, the newest that this release reads", kDocumentVersion));
  }
  const auto name = field(object, "genre");
  for (const Genre genre :
       {Genre::kSudoku, Genre::kNumberlink, Genre::kWataridori, Genre::kMintonette}) {
    if (!name || json::is_text(*name, name_of(genre))) return genre;
  }
  refuse(
      "the genre", name.value_or(Value()),
      "'sudoku', which covers jigsaw and killer too, 'numberlink', 'wataridori' or 'mintonette'");
}

Document read_sudoku_document(Object object) {
  json::allow_only(object,
                   {"version", "genre", "name", "author", "size", "symbols", "givens", "regions",
                    "cages", "diagonals", "solution", "state", "meta"},
                   "the document");
  Document document{read_sudoku(object)};
  json::read_shared_fields(object, document);
  const int size = document.sudoku.size();
  if (const auto solution = field(object, "solution"))
    document.solution = json::read_square<Digit>(*solution, "solution", size, size);
  return document;
}

}  // namespace

AnyDocument read_json(std::string_view text) {
  // In a list of documents, each is followed by a comma or the closing bracket.
  const std::size_t last = text.find_last_not_of(" \t\r\n,]");
  if (last != std::string_view::npos && text[last] == '}') text = text.substr(0, last + 1);
  const Object object = json::parse_object(text);
  if (object.at_pointer("/grid/0/0").is_object()) return read_fpuzzles_json(object);
  if (object.at_pointer("/cells/0/0").is_object()) return read_sudokupad_json(object);
  const Genre genre = genre_of_document(object);
  if (is_path_genre(genre)) return read_path_document(object, genre);
  return read_sudoku_document(object);
}

std::string compact_json_object(std::string_view text) {
  return simdjson::minify(json::parse_object(text));
}

}  // namespace gridsmith::formats

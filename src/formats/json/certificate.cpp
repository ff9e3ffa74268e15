#include "formats/json/certificate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/json/value.hpp"
#include "formats/json/writer.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::formats {
namespace {

using json::field;
using json::require;

/// Most documents need not be parsed to see that they lack a key.
std::optional<json::Object> meta_with(const Document& document, std::string_view key) {
  if (document.meta.find(key) == std::string::npos) return std::nullopt;
  const json::Object meta = json::parse_object(document.meta);
  return field(meta, key) ? std::optional(meta) : std::nullopt;
}

json::Value required_field(json::Object object, std::string_view key, std::string_view owner) {
  if (const auto value = field(object, key)) return *value;
  throw InvalidPuzzle(fmt::format("{} has no '{}'", owner, key));
}

int number_of_clues(json::Value value, std::string_view what) {
  const std::optional<int> clues = json::whole_number(value);
  if (!clues || *clues < 0) json::refuse(what, value, "a number of clues");
  return *clues;
}

std::vector<Cell> cells_of(json::Value list, int size) {
  std::vector<Cell> cells;
  for (const json::Value value : require<json::List>(list, "a list of cells in meta", "a list")) {
    const std::optional<Cell> cell = json::cell_of(value);
    if (!cell || std::min(cell->row, cell->column) < 0 || std::max(cell->row, cell->column) >= size)
      json::refuse("a cell in meta", value, "[row, column] on the grid, from 0");
    cells.push_back(*cell);
  }
  return cells;
}

}  // namespace

std::string certificate_fields(const sudoku::Certificate& certificate, const CountResult& grids) {
  std::string json =
      fmt::format(R"("lower_bound":{},"certificate":{{"squares":[)", certificate.lower_bound);
  for (const sudoku::Certificate::Square& square : certificate.squares) {
    json += json.back() == '[' ? R"({"cells":)" : R"(,{"cells":)";
    write_json(square.cells, json);
    json +=
        fmt::format(R"(,"minimum":{},"exact":{}}})", square.minimum.clues, square.minimum.is_exact);
  }
  return json + fmt::format(R"(],"grids":"{}","grids_exact":{}}})", grids.count,
                            grids.status == Status::kExact);
}

std::optional<sudoku::Certificate> read_certificate(const Document& document) {
  const std::optional<json::Object> meta = meta_with(document, "certificate");
  if (!meta) return std::nullopt;
  const auto proof = require<json::Object>(required_field(*meta, "certificate", "meta"),
                                           "meta.certificate", "an object");
  sudoku::Certificate certificate{
      number_of_clues(required_field(*meta, "lower_bound", "meta"), "meta.lower_bound")};
  for (const json::Value value : require<json::List>(
           required_field(proof, "squares", "meta.certificate"), "its 'squares'", "a list")) {
    constexpr std::string_view kOwner = "a square of the certificate";
    const auto square = require<json::Object>(value, kOwner, "an object");
    certificate.squares.push_back(
        {cells_of(required_field(square, "cells", kOwner), document.sudoku.size()),
         {number_of_clues(required_field(square, "minimum", kOwner), "a square's minimum")}});
  }
  return certificate;
}

std::vector<std::vector<Cell>> marked_sets(const Document& document) {
  try {
    if (const auto meta = meta_with(document, "unavoidable"))
      return {cells_of(required_field(*meta, "unavoidable", "meta"), document.sudoku.size())};
    std::vector<std::vector<Cell>> sets;
    for (auto& square : read_certificate(document).value_or(sudoku::Certificate()).squares)
      sets.push_back(std::move(square.cells));
    return sets;
  } catch (const InvalidPuzzle&) {
    return {};
  }
}

}  // namespace gridsmith::formats

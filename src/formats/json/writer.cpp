#include "formats/json/writer.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

/// The values have two digits at most. This is much of the work of `solve --format json`.
template <typename Value>
void write_rows(std::span<const Value> values, int size, std::string& out) {
  const std::size_t start = out.size();
  out.resize(start + (3 * values.size()) + (std::size_t{2} * size) + 1);
  char* at = &out[start];  // NOLINT(misc-const-correctness): it is written through
  for (int row = 0; row < size; ++row) {
    *at++ = row == 0 ? '[' : ',';
    for (int column = 0; column < size; ++column) {
      const int value = values[(row * size) + column];
      *at++ = column == 0 ? '[' : ',';
      if (value > 9) *at++ = static_cast<char>('0' + (value / 10));
      *at++ = static_cast<char>('0' + (value % 10));
    }
    *at++ = ']';
  }
  *at++ = ']';
  out.resize(at - out.data());
}

void write_cages(const std::vector<Cage>& cages, std::string& out) {
  for (const Cage& cage : cages) {
    out += &cage == cages.data() ? R"(,"cages":[{"cells":)" : R"(,{"cells":)";
    write_json(cage.cells, out);
    if (cage.sum) out += R"(,"sum":)" + std::to_string(*cage.sum);
    out += &cage == &cages.back() ? "}]" : "}";
  }
}

}  // namespace

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void write_json(std::span<const Digit> grid, int size, std::string& out) {
  write_rows(grid, size, out);
}

void write_json(std::span<const Cell> cells, std::string& out) {
  out += '[';
  for (const Cell& cell : cells) {
    fmt::format_to(std::back_inserter(out), FMT_COMPILE("{}[{},{}]"),
                   &cell == cells.data() ? "" : ",", cell.row, cell.column);
  }
  out += ']';
}

void open_json_document(std::string_view genre, std::string_view name, std::string_view author,
                        std::string& out) {
  out += fmt::format(R"({{"version":{},"genre":"{}")", kDocumentVersion, genre);
  if (!name.empty()) out += R"(,"name":)" + json_string(name);
  if (!author.empty()) out += R"(,"author":)" + json_string(author);
}

void close_json_document(const std::string& state, const std::string& meta, std::string& out) {
  if (!state.empty()) out += R"(,"state":)" + state;
  if (!meta.empty()) out += R"(,"meta":)" + meta;
  out += "}\n";
}

void write_json(const Document& document, std::string& out) {
  const Sudoku& puzzle = document.sudoku;
  open_json_document("sudoku", document.name, document.author, out);
  out += R"(,"size":)" + std::to_string(puzzle.size());
  if (!document.symbols.empty()) out += R"(,"symbols":)" + json_string(document.symbols);
  if (std::ranges::any_of(puzzle.givens.values(), [](Digit digit) { return digit != 0; })) {
    out += R"(,"givens":)";
    write_rows(puzzle.givens.values(), puzzle.size(), out);
  }
  if (!puzzle.regions) {
    out += R"(,"regions":"none")";
  } else if (!sudoku::has_usual_boxes(puzzle)) {
    const Regions regions = sudoku::renumbered(*puzzle.regions);
    out += R"(,"regions":)";
    write_rows(regions.values(), puzzle.size(), out);
  }
  write_cages(puzzle.cages, out);
  if (puzzle.diagonals) out += R"(,"diagonals":true)";
  if (document.solution) {
    out += R"(,"solution":)";
    write_rows(document.solution->values(), puzzle.size(), out);
  }
  close_json_document(document.state, document.meta, out);
}

}  // namespace gridsmith::formats

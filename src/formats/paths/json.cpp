#include "formats/paths/json.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "formats/json/writer.hpp"
#include "paths/model.hpp"

namespace gridsmith::formats {
namespace {

/// With 0 for anything less.
void write_rows(const Rectangle<int>& values, std::string& out) {
  out += "[[";
  for (int index = 0, column = 0; index < values.area(); ++index) {
    if (index > 0) out += column > 0 ? "," : "],[";
    out += fmt::format_int(std::max(values[index], 0)).c_str();
    if (++column == values.columns()) column = 0;
  }
  out += "]]";
}

void write_circles(const Rectangle<Clue>& clues, std::string& out) {
  out += R"(,"circles":[)";
  for (int index = 0; index < clues.area(); ++index) {
    if (clues[index] == kNoClue) continue;
    const auto [row, column] = clues.cell_at(index);
    fmt::format_to(std::back_inserter(out), FMT_COMPILE(R"({}{{"cell":[{},{}])"),
                   out.back() == '[' ? "" : ",", row, column);
    if (clues[index] != kBlankCircle) out += R"(,"number":)" + std::to_string(clues[index]);
    out += '}';
  }
  out += ']';
}

}  // namespace

void write_json(const Paths& paths, std::string& out) {
  out += '[';
  for (const Path& path : paths) {
    if (&path != paths.data()) out += ',';
    write_json(path, out);
  }
  out += ']';
}

void write_json(const PathDocument& document, std::string& out) {
  const PathPuzzle& puzzle = document.puzzle;
  open_json_document(name_of(puzzle.genre), document.name, document.author, out);
  if (puzzle.genre == Genre::kNumberlink) {
    if (!document.symbols.empty()) out += R"(,"symbols":)" + json_string(document.symbols);
    out += R"(,"clues":)";
    write_rows(puzzle.clues, out);
  } else if (puzzle.genre == Genre::kWataridori) {
    out += R"(,"regions":)";
    write_rows(paths::pieces_of(puzzle.regions), out);
  } else {
    out += fmt::format(R"(,"rows":{},"columns":{})", puzzle.clues.rows(), puzzle.clues.columns());
  }
  if (puzzle.genre != Genre::kNumberlink) write_circles(puzzle.clues, out);
  if (puzzle.genre != Genre::kMintonette && (puzzle.fill || !puzzle.self_touch)) {
    out += fmt::format(R"(,"rules":{{"fill":{}{}}})", puzzle.fill,
                       puzzle.self_touch ? "" : R"(,"self_touch":false)");
  }
  if (document.solution) {
    out += R"(,"solution":)";
    write_json(*document.solution, out);
  }
  close_json_document(document.state, document.meta, out);
}

}  // namespace gridsmith::formats

// The XML of the OpenSudoku app: a `<game>` for each puzzle, in version 2 within folders. Its
// `data` is 81 digits, or `version: 1` and then `value|notes|editable|` for each cell.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "core/text.hpp"
#include "formats/capacity.hpp"
#include "formats/files/files.hpp"
#include "formats/json/state.hpp"
#include "formats/typed/line.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

using sudoku::kClassicCells;
using sudoku::kClassicSize;

constexpr std::string_view kGameInProgress = "version: 1";

void read_game_in_progress(std::string_view data, Document& document) {
  const std::vector<std::string_view> fields = words_of(trim(data), "|");
  if (fields.size() != std::size_t{3} * kClassicCells) {
    throw InvalidPuzzle(fmt::format("the game has {}; it needs 3 for each of 81 cells",
                                    counted(fields.size(), "field")));
  }
  sudoku::grade::Pencilling state{Grid(kClassicSize)};
  for (int cell = 0; cell < kClassicCells; ++cell) {
    const auto number = [&](std::string_view text, int least, int most) {
      const int value = to_int(text).value_or(-1);
      if (value >= least && value <= most) return value;
      throw InvalidPuzzle(fmt::format("{} has {}; expected {} to {}",
                                      cell_name(state.entries.cell_at(cell)), in_quotes(text),
                                      least, most));
    };
    const std::span<const std::string_view> own =
        std::span(fields).subspan(std::size_t{3} * cell, 3);
    (number(own[2], 0, 1) == 0 ? document.sudoku.givens : state.entries)[cell] =
        number(own[0], 0, kClassicSize);
    for (const std::string_view note : words_of(own[1], ",-"))
      add_marks(state, cell, sudoku::set_of(number(note, 1, kClassicSize)));
  }
  keep_state(state, document);
}

std::string line_of_game(pugi::xml_node game, std::string_view author) {
  Document document{Sudoku(kClassicSize), game.attribute("note").value(), std::string(author)};
  const std::string_view data = trim(game.attribute("data").value());
  if (data.starts_with(kGameInProgress)) {
    read_game_in_progress(data.substr(kGameInProgress.size()), document);
  } else {
    document.sudoku.givens = read_one_line_grid(data, document.symbols, kClassicCells);
  }
  std::string line;
  write_line(document, line);
  return line;
}

/// Counts lines up to places that never go back.
class LineCounter {
 public:
  explicit LineCounter(std::string_view text) : text_(text) {}

  std::size_t line_at(std::size_t offset) {
    for (; at_ < std::min(offset, text_.size()); ++at_) {
      const bool ends_line =
          text_[at_] == '\n' || (text_[at_] == '\r' && text_.substr(at_ + 1, 1) != "\n");
      line_ += ends_line ? 1 : 0;
    }
    return line_;
  }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;
};

std::string element(const char* name,
                    std::initializer_list<std::pair<const char*, std::string>> attributes) {
  pugi::xml_document xml;
  pugi::xml_node node = xml.append_child(name);
  for (const auto& [key, value] : attributes) {
    if (!value.empty()) node.append_attribute(key) = value.c_str();
  }
  std::ostringstream text;
  node.print(text);
  return text.str();
}

}  // namespace

bool opens_opensudoku(std::string_view line) {
  const std::string_view start = trim(line.substr(0, 100));
  return start.starts_with("<?xml") || start.starts_with("<opensudoku");
}

std::size_t lines_of_opensudoku(LineReader& reader) {
  std::size_t end = 0;
  while (const std::optional<std::string_view> line = reader.peek(end)) {
    ++end;
    if (line->find("</opensudoku") != std::string_view::npos ||
        line->find("<opensudoku/>") != std::string_view::npos)
      break;
  }
  return end;
}

std::deque<Extract> extract_opensudoku(std::string_view text) {
  pugi::xml_document xml;
  const pugi::xml_parse_result parsed = xml.load_buffer(text.data(), text.size());
  const pugi::xml_node root = xml.child("opensudoku");
  if (parsed && root.empty())
    return {{"this XML is not an OpenSudoku file, the one kind that gridsmith reads",
             Syntax::kRefused, 0}};
  if (const std::string_view version = root.attribute("version").as_string("2"); version != "2")
    return {{fmt::format("the OpenSudoku version is {}; expected none, or 2", in_quotes(version)),
             Syntax::kRefused, 0}};

  std::deque<Extract> extracts;
  LineCounter lines(text);
  const std::string_view author = trim(root.child_value("author"));
  const auto extract = [&](pugi::xml_node node) {
    const std::string_view name = node.name();
    if (name != "game" && name != "gridsmith") return;
    const std::size_t line = lines.line_at(node.offset_debug());
    try {
      std::string ours =
          name == "game" ? line_of_game(node, author) : node.attribute("result").value();
      const Syntax syntax = ours.starts_with('{') ? Syntax::kJson : Syntax::kLine;
      extracts.push_back({std::move(ours), syntax, line});
    } catch (const InvalidPuzzle& error) {
      extracts.push_back({error.what(), Syntax::kRefused, line});
    }
  };
  for (const pugi::xml_node child : root.children()) {
    extract(child);
    std::ranges::for_each(child.children(), extract);
  }
  if (!parsed) {
    const std::size_t line = lines.line_at(parsed.offset);
    // The game that the damage cut short is the same fault.
    if (!extracts.empty() && extracts.back().syntax == Syntax::kRefused &&
        extracts.back().line == line)
      extracts.pop_back();
    extracts.push_back({"broken XML: " + lowered(parsed.description()), Syntax::kRefused, line});
  }
  return extracts;
}

void write_opensudoku(const Document& document, std::string& out) {
  Capacity{"opensudoku", true}.require_room_for(document.sudoku);
  out +=
      element("game", {{"data", fmt::format("{}", fmt::join(document.sudoku.givens.values(), ""))},
                       {"note", printable(document.name)}});
}

std::string opensudoku_aside(std::string_view result) {
  return element("gridsmith", {{"result", std::string(trim(result))}});
}

}  // namespace gridsmith::formats

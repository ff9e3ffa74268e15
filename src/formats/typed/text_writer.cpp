#include "formats/typed/text_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "formats/typed/cells.hpp"
#include "formats/typed/text_fields.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

void write_square(std::string_view heading, const Square<std::string>& labels, std::string& out) {
  write_block(heading, labels.values(), labels.size(), out);
}

template <typename Value, typename Label>
Square<std::string> labelled(const Square<Value>& square, Label label) {
  Square<std::string> labels(square.size());
  std::ranges::transform(square.values(), labels.values().begin(), label);
  return labels;
}

void write_cages(const Sudoku& puzzle, std::string& out) {
  constexpr std::size_t kSumsPerLine = 12;
  Square<std::string> labels(puzzle.size());
  std::string sums;
  for (std::size_t at = 0; at < puzzle.cages.size(); ++at) {
    const Cage& cage = puzzle.cages[at];
    const std::string label = letter_label(at);
    for (const Cell cell : cage.cells) labels[cell] = label;
    sums += fmt::format("{}{}={}", at % kSumsPerLine == 0 ? '\n' : ' ', label,
                        cage.sum ? std::to_string(*cage.sum) : "?");
  }
  write_square("cages", labels, out);
  out += "sums" + sums + '\n';
}

}  // namespace

void write_text(const Document& document, std::string& out) {
  const Sudoku& puzzle = document.sudoku;
  const auto write_digits = [&](std::string_view heading, const Grid& grid) {
    write_square(heading,
                 labelled(grid, [&](Digit digit) { return spell(digit, document.symbols); }), out);
  };

  out += fmt::format("{0} {1}x{1}{2}\n", puzzle.regions ? "sudoku" : "latin", puzzle.size(),
                     puzzle.diagonals ? " diagonals" : "");
  write_field("name", document.name, out);
  write_field("author", document.author, out);
  write_field("symbols", document.symbols, out);
  if (puzzle.cages.empty() || puzzle.givens != Grid(puzzle.size())) {
    write_digits("givens", puzzle.givens);
  }
  if (puzzle.regions && !sudoku::has_usual_boxes(puzzle)) {
    write_square("regions", labelled(sudoku::renumbered(*puzzle.regions), letter_label), out);
  }
  if (!puzzle.cages.empty()) write_cages(puzzle, out);
  if (document.solution) write_digits("solution", *document.solution);
  write_field("state", document.state, out);
  write_field("meta", document.meta, out);
  out += '\n';
}

}  // namespace gridsmith::formats

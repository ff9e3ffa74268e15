// The two files that hold nothing but givens: SudoCue's list, and Simple Sudoku's grid.
#include <fmt/format.h>

#include "formats/capacity.hpp"
#include "formats/files/files.hpp"
#include "formats/typed/cells.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {

void write_sdm(const Document& document, std::string& out) {
  Capacity{"sdm", true}.require_room_for(document.sudoku);
  for (const Digit digit : document.sudoku.givens.values()) out += static_cast<char>('0' + digit);
  out += '\n';
}

void write_ss(const Document& document, std::string& out) {
  Capacity{"ss", true}.require_room_for(document.sudoku);
  const std::string cells = spell_compactly(document.sudoku.givens, {});
  for (std::size_t at = 0; at < cells.size(); at += sudoku::kClassicSize) {
    if (at > 0 && at % 27 == 0) out += "-----------\n";
    out += fmt::format("{}|{}|{}\n", cells.substr(at, 3), cells.substr(at + 3, 3),
                       cells.substr(at + 6, 3));
  }
  out += '\n';
}

}  // namespace gridsmith::formats

#include "render/terminal/path_terminal.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "paths/model.hpp"

namespace gridsmith::render {
namespace {

using namespace paths;

// By `Sides`.
constexpr std::array<std::string_view, 16> kLight = {"·", "╵", "╶", "╰", "╷", "│", "╭", "├",
                                                     "╴", "╯", "─", "┴", "╮", "┤", "┬", "┼"};
constexpr std::array<std::string_view, 16> kHeavy = {" ", "╹", "╺", "┗", "╻", "┃", "┏", "┣",
                                                     "╸", "┛", "━", "┻", "┓", "┫", "┳", "╋"};

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

class Drawing {
 public:
  Drawing(const PathDocument& document, const Paths& paths, std::span<const Cell> marked,
          bool styled)
      : document_(&document),
        clues_(&document.puzzle.clues),
        lines_(lines_of(paths, clues_->rows(), clues_->columns())),
        marks_(lines_.rows(), lines_.columns()),
        styled_(styled) {
    for (const Cell cell : marked) marks_[cell] = 1;
    const std::size_t longest =
        characters_of(spell_clue(std::ranges::max(clues_->values()), document.symbols)).size();
    width_ = (longest + 2) | 1;
  }

  [[nodiscard]] std::string draw() const {
    std::string out;
    for (int row = 0; row <= clues_->rows(); ++row) {
      for (int column = 0; column <= clues_->columns(); ++column) out += above({row, column});
      out += '\n';
      if (row == clues_->rows()) break;
      for (int column = 0; column <= clues_->columns(); ++column) out += across({row, column});
      out += '\n';
    }
    return out;
  }

 private:
  [[nodiscard]] bool has_wall(Cell cell, Side side) const {
    const Cell other = beside(cell, side);
    const Rectangle<Region>& regions = document_->puzzle.regions;
    if (!clues_->contains(cell) || !clues_->contains(other))
      return clues_->contains(cell) || clues_->contains(other);
    return regions.area() > 0 && regions[cell] != regions[other];
  }

  [[nodiscard]] bool has_line(Cell cell, Side side) const {
    return lines_.contains(cell) && has(lines_[cell], side);
  }

  /// The cell's top left corner and its top side.
  [[nodiscard]] std::string above(Cell cell) const {
    const std::array arms = {has_wall(beside(cell, kUp), kLeft), has_wall(cell, kUp),
                             has_wall(cell, kLeft), has_wall(beside(cell, kLeft), kUp)};
    Sides corner = 0;
    for (const Side side : kSides) corner |= arms[side] ? bit_of(side) : 0;
    if (cell.column == clues_->columns()) return std::string(kHeavy[corner]);
    const std::string_view wall = arms[kRight] ? "━" : " ";
    const std::string_view crossing = arms[kRight] ? "┿" : "│";
    const std::string half = repeated(wall, width_ / 2);
    return std::string(kHeavy[corner]) + half + std::string(has_line(cell, kUp) ? crossing : wall) +
           half;
  }

  /// The cell's left side and what is in it.
  [[nodiscard]] std::string across(Cell cell) const {
    constexpr std::array<std::string_view, 4> kLeftSides = {" ", "─", "┃", "╂"};
    std::string side(kLeftSides[(has_wall(cell, kLeft) ? 2 : 0) + (has_line(cell, kLeft) ? 1 : 0)]);
    if (cell.column == clues_->columns()) return side;
    const Clue clue = (*clues_)[cell];
    std::string text =
        clue == kNoClue ? std::string(kLight[lines_[cell]]) : spell_clue(clue, document_->symbols);
    if (clue == kBlankCircle) text = " ";
    if (marks_[cell] != 0) {
      text = '[' + text + ']';
    } else if (clue != kNoClue && document_->puzzle.genre != Genre::kNumberlink) {
      text = '(' + text + ')';
    }
    const std::size_t spare = width_ - characters_of(text).size();
    if (styled_ && clue != kNoClue) text = "\x1b[1m" + text + "\x1b[0m";
    return side + repeated(has_line(cell, kLeft) ? "─" : " ", spare / 2) + text +
           repeated(has_line(cell, kRight) ? "─" : " ", spare - (spare / 2));
  }

  const PathDocument* document_;
  const Rectangle<Clue>* clues_;
  Lines lines_;
  Rectangle<char> marks_;
  bool styled_;
  std::size_t width_;
};

}  // namespace

std::string draw(const PathDocument& document, const Paths& paths, std::span<const Cell> marked,
                 bool styled) {
  const PathPuzzle& puzzle = document.puzzle;
  // The rules that no line shows.
  std::string out(name_of(puzzle.genre));
  out[0] = to_upper(out[0]);
  if (puzzle.fill && puzzle.genre != Genre::kMintonette) out += ", fill every cell";
  if (!puzzle.self_touch) out += ", no path touches itself";
  return out + '\n' + Drawing(document, paths, marked, styled).draw();
}

}  // namespace gridsmith::render

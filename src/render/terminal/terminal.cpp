#include "render/terminal/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/text.hpp"
#include "formats/typed/cells.hpp"
#include "render/walls.hpp"

namespace gridsmith::render {
namespace {

/// By the weights (none, light, heavy) of the arms: up and down pick the row, left and right the
/// character.
constexpr std::array<std::string_view, 9> kJunctions = {
    " ╶╺╴─╼╸╾━", "╷┌┍┐┬┮┑┭┯", "╻┎┏┒┰┲┓┱┳", "╵└┕┘┴┶┙┵┷", "│├┝┤┼┾┥┽┿",
    "╽┟┢┧╁╆┪╅╈", "╹┖┗┚┸┺┛┹┻", "╿┞┡┦╀╄┩╃╇", "┃┠┣┨╂╊┫╉╋",
};

// By `Wall`.
constexpr std::array<int, 4> kWeights = {0, 1, 2, 2};
constexpr std::array<std::string_view, 4> kUprights = {" ", "│", "╏", "┃"};
constexpr std::array<std::string_view, 4> kFlats = {" ", "─", "╍", "━"};

/// Grid lines with no wall along them take no room, which keeps a classic board compact.
class Drawing {
 public:
  Drawing(const Document& document, const TerminalOptions& options)
      : document_(&document),
        options_(&options),
        size_(document.sudoku.size()),
        walls_(document.sudoku),
        labels_(walls_.cage_labels({}, "?")),
        marks_(size_),
        digit_width_(document.symbols.empty() && size_ > 9 ? 2 : 1),
        cell_width_(digit_width_ + 2),
        has_upright_(size_ + 1),
        has_flat_(size_ + 1) {
    for (const Cell cell : options.marked) marks_[cell] = 1;
    for (const std::string& label : labels_.values()) {
      if (!label.empty()) cell_width_ = std::max({cell_width_, label.size(), digit_width_ + 3});
    }
    for (int line = 0; line <= size_; ++line) {
      for (int along = 0; along < size_; ++along) {
        if (left_of({along, line}) != 0) has_upright_[line] = true;
        if (above({line, along}) != 0) has_flat_[line] = true;
      }
    }
    // Where any line inside is irregular all are kept, so that the cells stay evenly spaced.
    if (!is_ruled_right_across()) {
      has_upright_.assign(size_ + 1, true);
      has_flat_ = has_upright_;
    }
  }

  [[nodiscard]] std::string draw() const {
    const Sudoku& puzzle = document_->sudoku;
    // The rules that no line shows, in words that also read back.
    std::string out = puzzle.diagonals ? "Diagonal " : "";
    if (puzzle.diagonals || !puzzle.regions) out += puzzle.regions ? "Sudoku\n" : "Latin square\n";
    for (int row = 0; row <= size_; ++row) {
      if (has_flat_[row]) out += rule(row);
      if (row == size_) break;
      if (!puzzle.cages.empty()) out += line(row, &Drawing::label_text);
      out += line(row, &Drawing::digit_text);
    }

    return out;
  }

 private:
  [[nodiscard]] std::size_t left_of(Cell cell) const {
    return static_cast<std::size_t>(walls_.between({cell.row, cell.column - 1}, cell));
  }
  [[nodiscard]] std::size_t above(Cell cell) const {
    return static_cast<std::size_t>(walls_.between({cell.row - 1, cell.column}, cell));
  }

  [[nodiscard]] bool is_ruled_right_across() const {
    for (int line = 0; line < size_; ++line) {
      for (int along = 0; along < size_; ++along) {
        if (has_upright_[line] && left_of({along, line}) == 0) return false;
        if (has_flat_[line] && above({line, along}) == 0) return false;
      }
    }
    return true;
  }

  [[nodiscard]] std::string rule(int row) const {
    std::string out;
    for (int column = 0; column <= size_; ++column) {
      const Cell cell{row, column};
      if (has_upright_[column]) {
        const int upright = (3 * kWeights[left_of({row - 1, column})]) + kWeights[left_of(cell)];
        const int flat = (3 * kWeights[above({row, column - 1})]) + kWeights[above(cell)];
        out += characters_of(kJunctions[upright])[flat];
      }
      for (std::size_t at = 0; column < size_ && at < cell_width_; ++at) out += kFlats[above(cell)];
    }
    return out + '\n';
  }

  [[nodiscard]] std::string line(int row, std::string (Drawing::*text_of)(Cell) const) const {
    std::string out;
    for (int column = 0; column <= size_; ++column) {
      if (has_upright_[column]) out += kUprights[left_of({row, column})];
      if (column < size_) out += (this->*text_of)({row, column});
    }
    return out + '\n';
  }

  [[nodiscard]] std::string label_text(Cell cell) const {
    return styled(fmt::format("{:<{}}", labels_[cell], cell_width_), "\x1b[2m",
                  !labels_[cell].empty());
  }

  [[nodiscard]] std::string digit_text(Cell cell) const {
    const Grid& givens = document_->sudoku.givens;
    const Digit digit =
        options_->digits.empty() ? givens[cell] : options_->digits[givens.index_of(cell)];
    const std::string text = fmt::format(
        "{:>{}}",
        digit == 0 ? std::string(blank_at(cell)) : formats::spell(digit, document_->symbols),
        digit_width_);
    const bool is_marked = marks_[cell] != 0;
    return std::string(cell_width_ - digit_width_ - 2, ' ') + (is_marked ? '[' : ' ') +
           styled(text, "\x1b[1m", givens[cell] != 0) + (is_marked ? ']' : ' ');
  }

  [[nodiscard]] std::string_view blank_at(Cell cell) const {
    const bool falls = cell.row == cell.column;
    const bool rises = cell.row + cell.column == size_ - 1;
    if (!document_->sudoku.diagonals || (!falls && !rises)) return "·";
    if (falls && rises) return "╳";
    return falls ? "╲" : "╱";
  }

  [[nodiscard]] std::string styled(const std::string& text, const char* code, bool wanted) const {
    return options_->styled && wanted ? code + text + "\x1b[0m" : text;
  }

  const Document* document_;
  const TerminalOptions* options_;
  int size_;
  Walls walls_;
  Square<std::string> labels_;
  Square<std::uint8_t> marks_;
  std::size_t digit_width_;
  std::size_t cell_width_;
  std::vector<bool> has_upright_;
  std::vector<bool> has_flat_;
};

}  // namespace

std::string draw(const Document& document, const TerminalOptions& options) {
  return Drawing(document, options).draw();
}

}  // namespace gridsmith::render

// Lays a puzzle out as a newspaper would: hairlines between cells, heavy lines around regions,
// dashed cages with their sums in a gap at the top left, and shaded diagonals.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.hpp"
#include "formats/cells.hpp"
#include "gridsmith/picture.hpp"
#include "render/cage_lines.hpp"
#include "sudoku/model.hpp"

namespace gridsmith {
namespace render {
namespace {

// In points.
constexpr double kCellSide = 40;
constexpr double kMargin = 12;
constexpr double kCaptionHeight = 22;
constexpr double kThinLine = 0.75;
constexpr double kHeavyLine = 2.5;
constexpr double kFrameLine = 3;

// In cells.
constexpr double kDashPeriod = 0.125;
constexpr double kSumSize = 0.25;

// In ems, for Helvetica and its like.
constexpr double kDigitWidth = 0.56;
constexpr double kDigitHeight = 0.71;

/// A caption has room for far less, and shaping a megabyte would take minutes.
constexpr std::size_t kMostCaptionBytes = 1000;

class Draughtsman {
 public:
  explicit Draughtsman(const Document& document)
      : document_(&document),
        puzzle_(&document.sudoku),
        size_(puzzle_->size()),
        walls_(*puzzle_),
        origin_{kMargin,
                kMargin + (document.name.empty() && document.author.empty() ? 0 : kCaptionHeight)} {
  }

  Figure draw(bool with_solution) && {
    const Point far_corner = on_page({1.0 * size_, 1.0 * size_});
    figure_.width = far_corner.x + kMargin;
    figure_.height = far_corner.y + kMargin;
    if (puzzle_->diagonals) shade_diagonals();
    draw_grid();
    if (!puzzle_->cages.empty()) draw_cages();
    write_digits(with_solution);
    write_caption();
    return std::move(figure_);
  }

 private:
  [[nodiscard]] Point on_page(Point point) const {
    return {origin_.x + (point.x * kCellSide), origin_.y + (point.y * kCellSide)};
  }

  void add(std::vector<Point> points, double width, double ink = 1, double dash_period = 0) {
    for (Point& point : points) point = on_page(point);
    figure_.outlines.push_back({std::move(points), width, ink, dash_period * kCellSide});
  }

  void shade_diagonals() {
    for (int row = 0; row < size_; ++row) {
      for (const double x : {row, size_ - 1 - row}) {
        const double y = row;
        add({{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}, 0, 0.12);
      }
    }
  }

  void draw_grid() {
    const double side = size_;
    // Lighter among cages, which have lines of their own.
    const double ink = puzzle_->cages.empty() ? 1 : 0.55;
    for (int line = 1; line < size_; ++line) {
      add({{0, 1.0 * line}, {side, 1.0 * line}}, kThinLine, ink);
      add({{1.0 * line, 0}, {1.0 * line, side}}, kThinLine, ink);
    }
    // Regions that are just the rows add no rule.
    for (int line = 1; puzzle_->regions &&
                       sudoku::renumbered(*puzzle_->regions) != boxes(1, size_) && line < size_;
         ++line) {
      draw_region_edges(line, true);
      draw_region_edges(line, false);
    }
    add({{0, 0}, {side, 0}, {side, side}, {0, side}, {0, 0}}, kFrameLine);
  }

  void draw_region_edges(int line, bool is_level) {
    const auto is_edge = [&](int at) {
      return at < size_ &&
             (is_level ? walls_.between({line - 1, at}, {line, at})
                       : walls_.between({at, line - 1}, {at, line})) >= Wall::kRegionOnly;
    };
    const auto point = [&](int at) {
      return is_level ? Point{1.0 * at, 1.0 * line} : Point{1.0 * line, 1.0 * at};
    };
    for (int first = 0, end = 0; first < size_; first = end + 1) {
      for (end = first; is_edge(end);) ++end;
      if (end > first) add({point(first), point(end)}, kHeavyLine);
    }
  }

  void draw_cages() {
    const std::vector<Joint> joints = walls_.joints();
    CageLines lines = cage_lines(sudoku::cage_numbers(*puzzle_), joints);
    for (const Joint joint : joints) clear_neck(joint);
    const Square<std::string> labels = walls_.cage_labels(joints, "");
    for (int index = 0; index < labels.area(); ++index) {
      if (labels[index].empty()) continue;
      const Cell cell = labels.cell_at(index);
      const bool is_beside_neck = std::ranges::binary_search(
          joints, Joint{{cell.row - 1, cell.column}, {cell.row, cell.column - 1}});
      clear_box(lines, write_sum(labels[index], cell, is_beside_neck ? kNeck : 0));
    }
    for (const auto [from, to] : lines.sides) {
      // A whole number of periods puts half a dash at each end, so every corner is closed.
      const double length = std::hypot(to.x - from.x, to.y - from.y);
      add({from, to}, kThinLine, 1, length / std::max(std::round(length / kDashPeriod), 1.0));
    }
    for (const auto [from, to] : lines.slants) add({from, to}, kThinLine);
  }

  /// Hides the grid under a neck, so that it reads as a bridge.
  void clear_neck(Joint joint) {
    const Point corner{1.0 * std::max(joint.upper.column, joint.lower.column),
                       1.0 * joint.lower.row};
    add({{corner.x - kNeck, corner.y},
         {corner.x, corner.y - kNeck},
         {corner.x + kNeck, corner.y},
         {corner.x, corner.y + kNeck}},
        0, 0);
  }

  /// Returns the box that lines must keep out of.
  Box write_sum(const std::string& text, Cell cell, double indent) {
    constexpr double kGap = 0.055;
    const double room =
        std::min(kSumSize * kDigitWidth * static_cast<double>(text.size()), 0.58 - indent);
    const Point baseline{cell.column + 0.075 + indent, cell.row + 0.08 + (kSumSize * kDigitHeight)};
    figure_.labels.push_back({text, on_page(baseline), Label::Align::kLeft, kSumSize * kCellSide,
                              room * kCellSide, true});
    return {{1.0 * cell.column, 1.0 * cell.row},
            {baseline.x + room + kGap, baseline.y + kGap + 0.01}};
  }

  void write_digits(bool with_solution) {
    const bool has_cages = !puzzle_->cages.empty();
    const bool has_two_figures = size_ > 9 && document_->symbols.empty();
    const double size = (has_cages ? 0.54 : 0.66) * (has_two_figures ? 0.88 : 1);
    for (int index = 0; index < puzzle_->givens.area(); ++index) {
      const bool is_given = puzzle_->givens[index] != 0;
      const bool is_solved = !is_given && with_solution && document_->solution;
      const Digit digit = is_solved ? (*document_->solution)[index] : puzzle_->givens[index];
      if (digit == 0) continue;
      const auto [row, column] = puzzle_->givens.cell_at(index);
      const Point baseline{column + 0.5,
                           row + (has_cages ? 0.55 : 0.5) + (size * kDigitHeight / 2)};
      figure_.labels.push_back({formats::spell(digit, document_->symbols), on_page(baseline),
                                Label::Align::kCentre, size * kCellSide, 0.7 * kCellSide, is_given,
                                is_given ? 1 : 0.75});
    }
  }

  void write_caption() {
    const double width = size_ * kCellSide;
    const double baseline = origin_.y - 9;
    const auto write = [&](std::string_view text, Label label) {
      label.text = printable(text.substr(0, kMostCaptionBytes));
      if (!text.empty()) figure_.labels.push_back(std::move(label));
    };
    write(document_->name, {"",
                            {origin_.x - 1, baseline},
                            Label::Align::kLeft,
                            15,
                            document_->author.empty() ? width : 0.62 * width,
                            true});
    write(document_->author, {"",
                              {origin_.x + width + 1, baseline},
                              Label::Align::kRight,
                              11,
                              document_->name.empty() ? width : 0.35 * width});
  }

  const Document* document_;
  const Sudoku* puzzle_;
  int size_;
  Walls walls_;
  Point origin_;
  Figure figure_;
};

}  // namespace
}  // namespace render

Figure figure_of(const Document& document, bool with_solution) {
  sudoku::validate(document);
  formats::require_symbol_count(document.symbols, document.sudoku.size());
  return render::Draughtsman(document).draw(with_solution);
}

}  // namespace gridsmith

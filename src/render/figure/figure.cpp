// Lays a puzzle out as a newspaper would: thin lines between cells, heavy lines around regions,
// dashed cages with their sums in a gap at the top left, and shaded diagonals.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "formats/json/certificate.hpp"
#include "formats/json/state.hpp"
#include "formats/json/steps.hpp"
#include "formats/typed/cells.hpp"
#include "gridsmith/picture.hpp"
#include "render/figure/board.hpp"
#include "render/figure/cage_lines.hpp"
#include "render/figure/step_figure.hpp"
#include "sudoku/model.hpp"
#include "sudoku/pencil_marks.hpp"

namespace gridsmith {
namespace render {
namespace {

// In cells.
constexpr double kDashPeriod = 0.125;
constexpr double kSumSize = 0.25;
constexpr double kLargestSumSize = 0.3;

class Draughtsman {
 public:
  Draughtsman(const Document& document, const Look& look)
      : document_(&document),
        look_(look),
        puzzle_(&document.sudoku),
        size_(puzzle_->size()),
        walls_(*puzzle_),
        page_(look.is_bare ? Page(size_, size_, look.cell_side)
                           : Page(size_, size_, document.name, document.author, look.cell_side)) {}

  Figure draw() && {
    if (puzzle_->diagonals) shade_diagonals();
    tint_marked_sets();
    const std::optional<Step> step =
        look_.shows_step() ? formats::shown_step(*document_) : std::nullopt;
    if (step) tint_cells(*step, page_);
    draw_grid();
    if (!puzzle_->cages.empty()) draw_cages();
    if (step) draw_step(*step, *document_, page_);
    const bool has_all_marks = step || look_.shown.with_candidates;
    if (has_all_marks || (look_.shows_state && !look_.shown.with_solution)) {
      const sudoku::grade::Pencilling state = formats::read_state(*document_);
      if (has_all_marks) {
        draw_candidates(sudoku::pencil_marks(*puzzle_, state), *document_, page_);
      } else if (state.candidates) {
        draw_candidates(*state.candidates, *document_, page_);
      }
      write_digits(state.entries);
    } else {
      write_digits(look_.shown.with_solution ? document_->solution.value_or(puzzle_->givens)
                                             : puzzle_->givens);
    }
    return std::move(page_).figure();
  }

 private:
  void add(std::vector<Point> points, double width, double ink = 1, double dash_period = 0) {
    page_.add(Outline{std::move(points), width, ink, dash_period});
  }

  void shade_diagonals() {
    for (int row = 0; row < size_; ++row) {
      for (const int column : {row, size_ - 1 - row}) page_.shade({row, column}, 0.14);
    }
  }

  void tint_marked_sets() {
    // Steps of the golden ratio keep neighbours in the list far apart in colour.
    double hue = kYellow;
    for (const std::vector<Cell>& set : formats::marked_sets(*document_)) {
      for (const Cell cell : set) page_.shade(cell, 0.4, hue);
      hue = std::fmod(hue + std::numbers::phi, 1);
    }
  }

  void draw_grid() {
    page_.draw_cell_lines(false);
    // Regions that are just the rows add no rule.
    const bool has_regions =
        puzzle_->regions && sudoku::renumbered(*puzzle_->regions) != boxes(1, size_);
    page_.draw_walls([&](Cell one, Cell other) {
      return has_regions && walls_.between(one, other) >= Wall::kRegionOnly;
    });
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
    const double size = std::clamp(look_.least_type / look_.cell_side, kSumSize, kLargestSumSize);
    const double room =
        std::min(size * kDigitWidth * static_cast<double>(text.size()), 0.58 - indent);
    const Point baseline{cell.column + 0.075 + indent, cell.row + 0.08 + (size * kDigitHeight)};
    page_.add(Label{text, baseline, Label::Align::kLeft, size, room, true});
    return {{1.0 * cell.column, 1.0 * cell.row},
            {baseline.x + room + kGap, baseline.y + kGap + 0.01}};
  }

  /// The givens, and where there are none, these.
  void write_digits(const Grid& others) {
    const bool has_cages = !puzzle_->cages.empty();
    const bool has_two_figures = size_ > 9 && document_->symbols.empty();
    const double size = (has_cages ? 0.54 : 0.66) * (has_two_figures ? 0.88 : 1);
    for (int index = 0; index < puzzle_->givens.area(); ++index) {
      const bool is_given = puzzle_->givens[index] != 0;
      const Digit digit = is_given ? puzzle_->givens[index] : others[index];
      if (digit == 0) continue;
      const auto [row, column] = puzzle_->givens.cell_at(index);
      const Point baseline{column + 0.5,
                           row + (has_cages ? 0.55 : 0.5) + (size * kDigitHeight / 2)};
      page_.add(Label{formats::spell(digit, document_->symbols), baseline, Label::Align::kCentre,
                      size, 0.7, is_given});
    }
  }

  const Document* document_;
  Look look_;
  const Sudoku* puzzle_;
  int size_;
  Walls walls_;
  Page page_;
};

}  // namespace

Figure draw_board(const Document& document, const Look& look) {
  return Draughtsman(document, look).draw();
}

bool has_split_cages(const Sudoku& puzzle) {
  const Square<std::string> labels = Walls(puzzle).cage_labels({}, "");
  return std::ranges::any_of(labels.values(), [](const std::string& label) {
    return !label.empty() && label.back() >= 'a';
  });
}

}  // namespace render

Figure figure_of(const Document& document, const FigureOptions& options) {
  sudoku::validate(document);
  formats::require_symbol_count(document.symbols, document.sudoku.size());
  const double least_type = options.large_print ? render::kLargeType : render::kLeastType;
  const double side =
      std::max(options.large_print ? render::kLargeCellSide : render::kUsualCellSide,
               std::ceil(render::least_cell_side(document, options, least_type)));
  return render::draw_board(document, {options, side, least_type});
}

}  // namespace gridsmith

#include "render/figure/step_figure.hpp"

#include <algorithm>
#include <cmath>

#include "formats/json/state.hpp"
#include "formats/typed/cells.hpp"

namespace gridsmith::render {
namespace {

constexpr double kRed = 0;
constexpr double kGreen = 1.0 / 3;

/// Pencil marks stand in rows and columns within their cell, clear of a cage's line and sum.
class MarkPlaces {
 public:
  explicit MarkPlaces(const Sudoku& puzzle)
      : across_(static_cast<int>(std::ceil(std::sqrt(puzzle.size())))),
        left_(puzzle.cages.empty() ? 0.06 : 0.17),
        top_(puzzle.cages.empty() ? 0.06 : 0.27),
        side_((puzzle.cages.empty() ? 0.88 : 0.64) / across_) {}

  [[nodiscard]] double side() const { return side_; }

  [[nodiscard]] Point centre_of(Mark mark) const {
    const int row = (mark.digit - 1) / across_;
    const int column = (mark.digit - 1) % across_;
    return {mark.cell.column + left_ + ((column + 0.5) * side_),
            mark.cell.row + top_ + ((row + 0.5) * side_)};
  }

 private:
  int across_;
  double left_;
  double top_;
  double side_;
};

Point middle_of(Segment segment) {
  return {(segment[0].column + segment[1].column + 1) / 2.0,
          (segment[0].row + segment[1].row + 1) / 2.0};
}

void draw_line(Segment segment, double ink, std::optional<double> hue, Page& page) {
  page.add(Outline{.points = {centre_of(segment[0]), centre_of(segment[1])},
                   .width = kPathWidth,
                   .ink = ink,
                   .hue = hue,
                   .is_path = true});
}

void draw_cross(Segment segment, double arm, double ink, std::optional<double> hue, Page& page) {
  const auto [x, y] = middle_of(segment);
  for (const double slope : {-arm, arm})
    page.add(Outline{.points = {{x - arm, y - slope}, {x + arm, y + slope}},
                     .width = 20 * arm,
                     .ink = ink,
                     .hue = hue});
}

}  // namespace

void draw_candidates(const Square<sudoku::DigitSet>& marks, const Document& document, Page& page) {
  const MarkPlaces places(document.sudoku);
  for (int index = 0; index < marks.area(); ++index) {
    sudoku::grade::for_each_digit(marks[index], [&](int digit) {
      const Mark mark{marks.cell_at(index), static_cast<Digit>(digit)};
      page.write_centred(formats::spell(mark.digit, document.symbols), places.centre_of(mark),
                         0.85 * places.side(), 0.9 * places.side());
    });
  }
}

void draw_step(const Step& step, const Document& document, Page& page) {
  const Sudoku& puzzle = document.sudoku;
  const Grid entries = formats::read_state(document).entries;
  const MarkPlaces places(puzzle);
  const auto circle = [&](const std::vector<Mark>& marks, double hue) {
    for (const Mark mark : marks) {
      if (!page.contains(mark.cell) || mark.digit < 1 || mark.digit > puzzle.size()) continue;
      const bool is_filled = puzzle.givens[mark.cell] != 0 || entries[mark.cell] != 0;
      page.add(Outline{.points = {is_filled ? centre_of(mark.cell) : places.centre_of(mark)},
                       .ink = 0.55,
                       .radius = is_filled ? 0.4 : 0.55 * places.side(),
                       .hue = hue});
    }
  };
  circle(step.place, kGreen);
  circle(step.eliminate, kRed);
  page.add_note(step.text);
}

void draw_state(const PathDocument& document, Page& page) {
  const paths::Drawing drawing = formats::read_state(document);
  for (const Segment segment : drawing.lines) draw_line(segment, 0.5, {}, page);
  for (const Segment segment : drawing.crosses.value_or(std::set<Segment>()))
    draw_cross(segment, 0.05, 0.6, {}, page);
}

void draw_step(const PathStep& step, Page& page) {
  const auto is_on_board = [&](Segment segment) {
    return page.contains(segment[0]) && page.contains(segment[1]);
  };
  for (const Segment segment : step.place) {
    if (is_on_board(segment)) draw_line(segment, 0.9, kGreen, page);
  }
  for (const Segment segment : step.eliminate) {
    if (is_on_board(segment)) draw_cross(segment, 0.11, 1, kRed, page);
  }
  page.add_note(step.text);
}

}  // namespace gridsmith::render

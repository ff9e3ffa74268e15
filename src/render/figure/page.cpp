#include "render/figure/page.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.hpp"

namespace gridsmith::render {
namespace {

// In points.
constexpr double kMargin = 12;
constexpr double kCaptionHeight = 22;
constexpr double kFrameLine = 3;
constexpr double kLeastHeavyLine = 2;
constexpr double kMostWidening = 1.25;

/// A caption has room for far less, and shaping a megabyte would take minutes.
constexpr std::size_t kMostCaptionBytes = 1000;

}  // namespace

std::string caption_of(std::string_view text) {
  return printable(text.substr(0, kMostCaptionBytes));
}

double smallest_type(const Figure& figure) {
  constexpr double kWidestLetter = 0.95;
  double smallest = 1;
  for (const Label& label : figure.labels) {
    double ems = 0;
    for (const char character : label.text)
      ems += is_digit(character) ? kDigitWidth : kWidestLetter;
    smallest = std::min({smallest, label.size, label.room / ems});
  }
  return smallest;
}

Page::Page(int rows, int columns, double cell_side)
    : rows_(rows),
      columns_(columns),
      cell_side_(cell_side),
      figure_{columns * cell_side, rows * cell_side} {}

Page::Page(int rows, int columns, std::string_view name, std::string_view author, double cell_side)
    : rows_(rows),
      columns_(columns),
      cell_side_(cell_side),
      origin_{kMargin, kMargin + (name.empty() && author.empty() ? 0 : kCaptionHeight)} {
  const double width = columns * cell_side;
  figure_.width = origin_.x + width + kMargin;
  figure_.height = origin_.y + (rows * cell_side) + kMargin;
  const double baseline = origin_.y - 9;
  const auto write = [&](std::string_view text, Label label) {
    label.text = caption_of(text);
    label.least_size = 7;
    if (!text.empty()) caption_.push_back(std::move(label));
  };
  write(name, {"",
               {origin_.x - 1, baseline},
               Label::Align::kLeft,
               15,
               author.empty() ? width : 0.62 * width,
               true});
  write(author, {"",
                 {origin_.x + width + 1, baseline},
                 Label::Align::kRight,
                 11,
                 name.empty() ? width : 0.35 * width});
}

void Page::add(Outline outline) {
  for (Point& point : outline.points) point = on_page(point);
  const double least =
      std::min(outline.width, outline.width < kHeavyLine ? kThinLine : kLeastHeavyLine);
  outline.width =
      std::max(outline.width * std::min(cell_side_ / kUsualCellSide, kMostWidening), least);
  outline.dash_period *= cell_side_;
  outline.radius *= cell_side_;
  figure_.outlines.push_back(std::move(outline));
}

void Page::add(Label label) {
  label.anchor = on_page(label.anchor);
  label.size *= cell_side_;
  label.room *= cell_side_;
  figure_.labels.push_back(std::move(label));
}

void Page::shade(Cell cell, double ink, std::optional<double> hue) {
  if (!contains(cell)) return;
  const double x = cell.column;
  const double y = cell.row;
  add(Outline{.points = {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}, .ink = ink, .hue = hue});
}

void Page::write_centred(std::string text, Point centre, double size, double room, bool is_bold) {
  centre.y += size * kDigitHeight / 2;
  add(Label{std::move(text), centre, Label::Align::kCentre, size, room, is_bold});
}

void Page::add_note(std::string_view text) {
  if (origin_.x == 0) return;
  constexpr double kSize = 11;
  const double width = columns_ * cell_side_;
  // A line that turns out wider than this guess is set a little smaller.
  const auto most = static_cast<std::size_t>(width / (0.48 * kSize));
  const std::string safe = printable(text.substr(0, 8 * kMostCaptionBytes));
  std::vector<std::string> lines;
  for (const std::string_view word : words_of(safe, " ")) {
    if (lines.empty() || lines.back().size() + word.size() >= most) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  for (std::string& line : lines) {
    figure_.height += 1.3 * kSize;
    caption_.push_back({std::move(line),
                        {origin_.x, figure_.height - kMargin + 2},
                        Label::Align::kLeft,
                        kSize,
                        width});
  }
}

void Page::draw_cell_lines(bool dashed) {
  const double period = dashed ? 1 / std::max(std::round(cell_side_ / 5), 3.0) : 0;
  for (int row = 1; row < rows_; ++row)
    add(Outline{{{0, 1.0 * row}, {1.0 * columns_, 1.0 * row}}, kThinLine, 1, period});
  for (int column = 1; column < columns_; ++column)
    add(Outline{{{1.0 * column, 0}, {1.0 * column, 1.0 * rows_}}, kThinLine, 1, period});
}

void Page::draw_walls(const std::function<bool(Cell, Cell)>& apart, double width) {
  for (const bool is_level : {true, false}) {
    const int length = is_level ? columns_ : rows_;
    for (int line = 1; line < (is_level ? rows_ : columns_); ++line) {
      const auto cell = [&](int across, int along) {
        return is_level ? Cell{across, along} : Cell{along, across};
      };
      const auto is_wall = [&](int at) {
        return at < length && apart(cell(line - 1, at), cell(line, at));
      };
      const auto point = [&](int at) {
        return Point{1.0 * cell(line, at).column, 1.0 * cell(line, at).row};
      };
      for (int first = 0, end = 0; first < length; first = end + 1) {
        for (end = first; is_wall(end);) ++end;
        if (end > first) add(Outline{{point(first), point(end)}, width});
      }
    }
  }
  const Point far{1.0 * columns_, 1.0 * rows_};
  add(Outline{{{0, 0}, {far.x, 0}, far, {0, far.y}, {0, 0}}, kFrameLine});
}

Figure Page::figure() && {
  figure_.labels.insert(figure_.labels.end(), caption_.begin(), caption_.end());
  return std::move(figure_);
}

Point Page::on_page(Point point) const {
  return {origin_.x + (point.x * cell_side_), origin_.y + (point.y * cell_side_)};
}

}  // namespace gridsmith::render

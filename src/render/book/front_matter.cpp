#include "render/book/front_matter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/refuse.hpp"
#include "core/text.hpp"
#include "render/figure/sheet.hpp"

namespace gridsmith::render {
namespace {

using enum Label::Align;

/// In ems.
constexpr double kLeading = 1.35;
constexpr double kLongestLine = 42;

constexpr double kExampleCellSide = 20;

/// Sets centred blocks of text down the title page.
class TitleSetter {
 public:
  TitleSetter(const Imposition& imposition, Painter& painter)
      : imposition_(&imposition),
        painter_(&painter),
        frame_(imposition.body(1)),
        figure_(imposition.blank_page()) {}

  /// As large as fits between these shares of the height, up to `size`, against the lower or upper.
  void set(std::string_view what, std::string_view text, double size, bool is_bold, double from,
           double to, bool sits_low) {
    if (trim(text).empty()) return;
    const double least = imposition_->type().text;
    Label label = imposition_->label(text, {frame_.left + (frame_.width / 2), 0}, kCentre, size,
                                     frame_.width, is_bold);
    std::vector<std::string> lines;
    const auto height = [&] { return 1.2 * label.size * static_cast<double>(lines.size()); };
    for (label.size = std::max(size, least);; label.size = std::max(0.9 * label.size, least)) {
      lines = painter_->break_lines(label);
      if (height() <= (to - from) * frame_.height && label.text.size() >= text.size()) break;
      refuse_if(label.size <= least, "the {} is too long for the title page", what);
    }
    // The narrowest room that takes no more lines makes them about equally long.
    for (Label narrower = label; lines.size() > 1;) {
      narrower.room *= 0.95;
      std::vector<std::string> even = painter_->break_lines(narrower);
      if (even.size() > lines.size() || narrower.room < label.room / 2) break;
      lines = std::move(even);
    }
    label.anchor.y = (sits_low ? at(to) - height() : at(from)) - (0.3 * label.size);
    for (std::string& line : lines) {
      label.anchor.y += 1.2 * label.size;
      label.text = std::move(line);
      figure_.labels.push_back(label);
    }
  }

  void rule(double share) {
    const double middle = frame_.left + (frame_.width / 2);
    figure_.outlines.push_back(
        {{{middle - (frame_.width / 6), at(share)}, {middle + (frame_.width / 6), at(share)}}, 2});
  }

  void show(const Plate& plate, double from, double to) {
    const double side = std::min(frame_.width / 2, (to - from) * frame_.height) / plate.rows;
    if (side < plate.fitting_cell_side) return;
    add_to(figure_, plate.draw(side),
           {frame_.left + ((frame_.width - (side * plate.columns)) / 2), at(from)});
  }

  Figure figure() && { return std::move(figure_); }

 private:
  [[nodiscard]] double at(double share) const { return frame_.top + (share * frame_.height); }

  const Imposition* imposition_;
  Painter* painter_;
  Frame frame_;
  Figure figure_;
};

/// Flows the lessons down as many pages as they take.
class RuleSetter {
 public:
  RuleSetter(int first_page, const Imposition& imposition, Painter& painter)
      : imposition_(&imposition),
        painter_(&painter),
        size_(imposition.type().text),
        page_(first_page - 1) {
    turn_page();
  }

  void set(const Lesson& lesson) {
    const bool large_print = size_ >= kLargeType;
    std::vector<Plate> boards;
    for (const bool with_solution : {false, true}) {
      if (lesson.example)
        boards.emplace_back(*lesson.example, FigureOptions{with_solution, false, large_print});
    }
    const double side = boards.empty() ? 0 : example_side(boards);
    const double extent = boards.empty() ? 0 : side * boards[0].rows;
    const double pair_width = (2 * extent) + (2 * size_);
    const bool has_example =
        !boards.empty() && pair_width + size_ <= frame_.width && extent <= frame_.height / 2;
    // Beside the text where that leaves lines of a good length.
    const bool is_beside = has_example && frame_.width - pair_width > 24 * size_;
    const double room = is_beside ? frame_.width - pair_width - (2 * size_)
                                  : std::min(frame_.width, kLongestLine * size_);
    const auto lines =
        painter_->break_lines(imposition_->label(lesson.rule.text, {}, kLeft, size_, room));
    const double text_height = kLeading * size_ * (static_cast<double>(lines.size()) + 1.3);
    const double below = has_example && !is_beside ? extent + size_ : 0;
    make_room(std::max(text_height + below, is_beside ? extent + size_ : 0));

    const double top = y_;
    write(lesson.rule.title, 1.2 * size_, room, true);
    for (const std::string& line : lines) write(line, size_, room, false);
    if (has_example) {
      if (!is_beside) make_room(below);
      Point corner = is_beside ? Point{frame_.right() - pair_width - 2, top + (size_ / 2)}
                               : Point{frame_.left + 2, y_ + size_};
      for (const Plate& board : boards) {
        add_to(pages_.back(), board.draw(side), corner);
        corner.x += extent + (2 * size_);
      }
      y_ = std::max(y_, corner.y + extent);
    }
    y_ += 1.2 * size_;
  }

  std::vector<Figure> pages() && { return std::move(pages_); }

 private:
  /// Where the paper is too narrow for large print, the boards still come, at a size that prints.
  [[nodiscard]] double example_side(const std::vector<Plate>& boards) const {
    const double most = (frame_.width - (3.1 * size_)) / 2 / boards[0].rows;
    return std::max(std::min(std::max(kExampleCellSide, boards[0].fitting_cell_side), most),
                    boards[1].least_cell_side) +
           0.001;
  }

  void turn_page() {
    frame_ = imposition_->body(++page_);
    pages_.push_back(imposition_->open_page(page_, "Rules"));
    y_ = frame_.top;
  }

  void make_room(double height) {
    if (y_ > frame_.top && y_ + height > frame_.bottom()) turn_page();
  }

  void write(std::string_view text, double size, double room, bool is_bold) {
    make_room(kLeading * size);
    y_ += kLeading * size;
    pages_.back().labels.push_back(
        imposition_->label(text, {frame_.left, y_}, kLeft, size, room, is_bold));
  }

  const Imposition* imposition_;
  Painter* painter_;
  double size_;
  int page_;
  Frame frame_;
  double y_ = 0;
  std::vector<Figure> pages_;
};

}  // namespace

Figure title_page(const BookOptions& options, std::span<const Lesson> lessons,
                  std::size_t puzzle_count, const Imposition& imposition, Painter& painter) {
  const double unit = imposition.body(1).width / 30;
  TitleSetter setter(imposition, painter);
  setter.set("title", options.title, 2.8 * unit, true, 0.02, 0.3, true);
  setter.rule(0.325);
  setter.set("subtitle",
             options.subtitle.empty()
                 ? fmt::format("{} with {}", counted(puzzle_count, "puzzle"),
                               puzzle_count == 1 ? "its solution" : "solutions")
                 : options.subtitle,
             1.2 * unit, false, 0.35, 0.52, false);
  const auto lesson =
      std::ranges::find_if(lessons, [](const Lesson& one) { return one.example.has_value(); });
  if (lesson != lessons.end())
    setter.show(Plate(lesson->example.value_or(Document()), {.large_print = options.large_print}),
                0.55, 0.77);
  setter.set("author", options.author, 1.2 * unit, false, 0.82, 0.97, true);
  return std::move(setter).figure();
}

Figure contents_page(std::span<const ContentsLine> lines, int page, const Imposition& imposition) {
  const Frame frame = imposition.body(page);
  const double size = std::max(imposition.type().text, 12.0);
  const double step = std::min(2.2 * size, frame.height / static_cast<double>(lines.size()));
  Figure figure = imposition.open_page(page, "Contents");
  double y = frame.top;
  for (const auto& [title, detail, number] : lines) {
    y += step;
    const double indent = 5.5 * size;
    figure.labels.push_back(imposition.label(title, {frame.left, y}, kLeft, size, indent, true));
    if (!detail.empty())
      figure.labels.push_back(imposition.label(detail, {frame.left + indent, y}, kLeft, size,
                                               frame.width - indent - (2.5 * size)));
    figure.labels.push_back(
        imposition.label(std::to_string(number), {frame.right(), y}, kRight, size, 4 * size));
  }
  return figure;
}

std::vector<Figure> rules_pages(std::span<const Lesson> lessons, int first_page,
                                const Imposition& imposition, Painter& painter) {
  RuleSetter setter(first_page, imposition, painter);
  for (const Lesson& lesson : lessons) setter.set(lesson);
  return std::move(setter).pages();
}

}  // namespace gridsmith::render

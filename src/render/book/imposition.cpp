#include "render/book/imposition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/refuse.hpp"
#include "formats/rules_text.hpp"
#include "render/figure/sheet.hpp"

namespace gridsmith::render {
namespace {

// In points. Print services ask for 18 on each side but the inner.
constexpr double kOuterMargin = 28;
constexpr double kEndMargin = 32;
constexpr double kGap = 14;
/// A frame's line lies partly outside its board.
constexpr double kOverhang = 2;

constexpr double kLeastPaperSide = 4 * 72;
constexpr double kMostPaperSide = 200 * 72;

/// A pencil needs more room where numbers have two figures.
constexpr double kLeastCellToWriteIn = 13;
constexpr double kLeastCellForTwoFigures = 17;
constexpr double kLeastCellToRead = 11;
constexpr double kLargestCell = 72;

/// In ems of the notes: the least that the lines above and below a board need.
constexpr double kCaptionWidth = 13.5;

/// How many a page can take, from the most.
constexpr std::array kPlaces = {20, 12, 9, 6, 4, 2, 1};

}  // namespace

TypeScale::TypeScale(bool large_print)
    : least(large_print ? kLargeType : kLeastType),
      note(large_print ? kLargeType : 8),
      text(large_print ? kLargeType : 10.5),
      heading(large_print ? 22 : 15) {}

Plate::Plate(formats::AnyDocument puzzle, const FigureOptions& what_is_shown)
    : document(std::move(puzzle)), shown(what_is_shown) {
  const auto* const paths = std::get_if<PathDocument>(&document);
  rows = paths != nullptr ? paths->puzzle.clues.rows() : std::get<Document>(document).sudoku.size();
  columns = paths != nullptr ? paths->puzzle.clues.columns() : rows;
  least_cell_side = std::visit(
      [&](const auto& one) { return render::least_cell_side(one, shown, kLeastType); }, document);
  const double to_write_in =
      paths == nullptr && rows > 9 ? kLeastCellForTwoFigures : kLeastCellToWriteIn;
  fitting_cell_side = std::max(least_cell_side * TypeScale(shown.large_print).least / kLeastType,
                               shown.with_solution ? kLeastCellToRead : to_write_in);
}

Figure Plate::draw(double cell_side) const {
  const Look look{shown, cell_side, TypeScale(shown.large_print).least, true};
  return std::visit([&](const auto& one) { return draw_board(one, look); }, document);
}

Plate captioned_plate(formats::AnyDocument document, const FigureOptions& shown) {
  Plate plate(std::move(document), shown);
  const auto note = [&](const std::string& text) {
    if (!text.empty()) plate.note.append(plate.note.empty() ? "" : " · ").append(caption_of(text));
  };
  if (const auto* grid = std::get_if<Document>(&plate.document)) {
    plate.title = formats::kind_of(grid->sudoku);
    note(grid->symbols);
  } else {
    plate.title = formats::kind_of(std::get<PathDocument>(plate.document).puzzle);
  }
  std::visit(
      [&](const auto& one) {
        note(one.name);
        note(one.author);
      },
      plate.document);
  return plate;
}

Imposition::Imposition(const PageOptions& options, bool large_print, double gutter)
    : paper_(options.paper ? *options.paper : paper_named("a4")),
      per_page_(options.per_page.value_or(large_print ? 1 : 2)),
      type_(large_print),
      gutter_(gutter) {
  refuse_if(std::ranges::count(std::array{1, 2, 4, 6}, per_page_) == 0,
            "a page takes 1, 2, 4 or 6 puzzles, not {}", per_page_);
  const auto [shorter, longer] = std::minmax(paper_.width, paper_.height);
  const bool is_in_range = shorter >= kLeastPaperSide && longer <= kMostPaperSide;
  refuse_if(!is_in_range,
            "the paper is {:.4g} by {:.4g} inches, and each side must be 4 to 200; for millimetres "
            "write 170x240mm",
            paper_.width / 72, paper_.height / 72);
}

Frame Imposition::body(int page) const {
  const double top = kEndMargin + (2 * type_.heading);
  return {kOuterMargin + (page % 2 != 0 ? gutter_ : 0), top,
          paper_.width - (2 * kOuterMargin) - gutter_,
          paper_.height - top - kEndMargin - (2 * type_.note)};
}

Figure Imposition::open_page(int page, std::string_view heading, std::string_view aside) const {
  using enum Label::Align;
  const Frame frame = body(page);
  Figure figure = blank_page();
  const double baseline = kEndMargin + (0.8 * type_.heading);
  if (!heading.empty()) {
    const double rule = baseline + (0.45 * type_.heading);
    figure.outlines.push_back({{{frame.left + 0.5, rule}, {frame.right() - 0.5, rule}}, 1});
    figure.labels.push_back(
        label(heading, {frame.left, baseline}, kLeft, type_.heading, frame.width / 2, true));
  }
  if (!aside.empty())
    figure.labels.push_back(
        label(aside, {frame.right(), baseline}, kRight, type_.note, frame.width / 2));
  const bool is_outer_right = page % 2 != 0 || gutter_ == 0;
  figure.labels.push_back(
      label(std::to_string(page),
            {is_outer_right ? frame.right() : frame.left, paper_.height - kEndMargin},
            is_outer_right ? kRight : kLeft, type_.text, frame.width));
  return figure;
}

std::vector<Spread> Imposition::paginate(std::span<const Plate> plates, int most) const {
  std::vector<Spread> spreads;
  for (std::size_t first = 0; first < plates.size(); first += spreads.back().count) {
    for (const int places : kPlaces) {
      const auto group =
          plates.subspan(first, std::min<std::size_t>(places, plates.size() - first));
      const auto fits = [&](const Plate& plate) {
        const double needed = (plate.reference.empty() ? 0.75 : 1) * kCaptionWidth * type_.note;
        return cell_side(plate, places) >= plate.fitting_cell_side &&
               place(places, 0, 1).width >= needed;
      };
      if (places > 1 && (places > most || !std::ranges::all_of(group, fits))) continue;
      spreads.push_back({first, group.size(), places});
      break;
    }
  }
  return spreads;
}

std::string Imposition::complaint_about(const Plate& plate) const {
  const double side = largest_cell_side(plate);
  if (side >= plate.least_cell_side) return "";
  return fmt::format(
      "is too dense for this paper: even on a page of its own it has type of {:.1f} points, and "
      "print needs {}; choose a larger --paper",
      std::floor(10 * kLeastType * side / plate.least_cell_side) / 10, kLeastType);
}

void Imposition::draw(std::span<const Plate> plates, Spread spread, int page,
                      Figure& figure) const {
  for (std::size_t at = 0; at < spread.count; ++at) {
    const Plate& plate = plates[spread.first + at];
    const Frame frame = place(spread.places, static_cast<int>(at), page);
    const double side = cell_side(plate, spread.places);
    Frame board{.width = side * plate.columns, .height = side * plate.rows};
    board.left = frame.left + ((frame.width - board.width) / 2);
    board.top =
        frame.top + ((frame.height + height_above() - height_below(plate) - board.height) / 2);
    add_to(figure, plate.draw(side), {board.left, board.top});
    const double widening =
        std::max(std::min(1.4 * kCaptionWidth * type_.note, frame.width) - board.width, 0.0);
    board.left -= widening / 2;
    board.width += widening;
    draw_captions(plate, board, figure);
  }
}

void Imposition::draw_captions(const Plate& plate, Frame board, Figure& figure) const {
  using enum Label::Align;
  const auto write = [&](const std::string& text, double x, double y, Label::Align align,
                         double size, double room, bool is_bold) {
    if (!text.empty() && room > 3 * size)
      figure.labels.push_back(label(text, {x, y}, align, size, room, is_bold));
  };
  const double above = board.top - (0.6 * type_.text);
  const double size = 1.2 * type_.text;
  const double indent = size * ((kDigitWidth * static_cast<double>(plate.number.size())) + 0.5);
  write(plate.number, board.left, above, kLeft, size, board.width, true);
  write(plate.title, board.left + indent, above, kLeft, type_.text, board.width - indent, false);
  write(plate.note, board.left, board.bottom() + (1.45 * type_.note), kLeft, type_.note,
        board.width, false);
  write(plate.reference, board.right(), board.bottom() + height_below(plate) - (0.25 * type_.note),
        kRight, type_.note, board.width, false);
}

Label Imposition::label(std::string_view text, Point anchor, Label::Align align, double size,
                        double room, bool is_bold) const {
  return {caption_of(text), anchor, align, size, room, is_bold, 1, type_.least};
}

Frame Imposition::place(int places, int number, int page) const {
  const Frame frame = body(page);
  const auto one_of = [&](int across) {
    const int down = places / across;
    const int row = number / across;
    const double width = (frame.width + kGap) / across;
    const double height = (frame.height + (kGap / 2)) / down;
    return Frame{frame.left + (width * (number % across)) + kOverhang, frame.top + (height * row),
                 width - kGap - (2 * kOverhang), height - (kGap / 2)};
  };
  const auto room = [&](Frame one) {
    return std::min(one.width, one.height - (2 * height_above()));
  };
  Frame best = one_of(1);
  for (int across = 2; across <= places; ++across) {
    if (places % across == 0 && room(one_of(across)) > room(best)) best = one_of(across);
  }
  return best;
}

double Imposition::cell_side(const Plate& plate, int places) const {
  const Frame frame = place(places, 0, 1);
  return std::min({frame.width / plate.columns,
                   (frame.height - height_above() - height_below(plate)) / plate.rows,
                   std::max(kLargestCell, plate.fitting_cell_side)});
}

}  // namespace gridsmith::render

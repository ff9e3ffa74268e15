// Boards on pages of paper: how many go on each, and where.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "formats/input/record.hpp"
#include "render/figure/board.hpp"

namespace gridsmith::render {

struct Frame {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  [[nodiscard]] double right() const { return left + width; }
  [[nodiscard]] double bottom() const { return top + height; }
};

/// The sizes of type, in points.
struct TypeScale {
  explicit TypeScale(bool large_print);

  double least;
  double note;
  double text;
  double heading;
};

/// A board with a line above and a line below it.
struct Plate {
  /// The document must be valid.
  Plate(formats::AnyDocument puzzle, const FigureOptions& what_is_shown);

  [[nodiscard]] Figure draw(double cell_side) const;

  formats::AnyDocument document;
  FigureOptions shown;
  int rows = 0;
  int columns = 0;
  /// Below this its type is too small to print, and below the second too small for its reader.
  double least_cell_side = 0;
  double fitting_cell_side = 0;

  std::string number;
  std::string title;
  std::string note;
  /// Of a page elsewhere.
  std::string reference;
};

/// With its kind as its title, and a note of its symbols, name and author.
Plate captioned_plate(formats::AnyDocument document, const FigureOptions& shown);

/// Some neighbouring plates on one page, which has places for so many.
struct Spread {
  std::size_t first = 0;
  std::size_t count = 0;
  int places = 1;
};

class Imposition {
 public:
  /// Throws `Error` for options out of range. The inner margin is wider than the outer by `gutter`.
  Imposition(const PageOptions& options, bool large_print, double gutter);

  [[nodiscard]] const TypeScale& type() const { return type_; }
  [[nodiscard]] int per_page() const { return per_page_; }

  /// Between the heading and the number of this page, from 1. Odd pages are on the right.
  [[nodiscard]] Frame body(int page) const;

  [[nodiscard]] Figure blank_page() const { return {paper_.width, paper_.height}; }
  /// With a heading, which may be empty, and its number.
  [[nodiscard]] Figure open_page(int page, std::string_view heading,
                                 std::string_view aside = "") const;

  /// Each page takes as many as it can, up to `most`, so that all of them have their fitting size.
  [[nodiscard]] std::vector<Spread> paginate(std::span<const Plate> plates, int most) const;

  /// When it has a page to itself.
  [[nodiscard]] double largest_cell_side(const Plate& plate) const { return cell_side(plate, 1); }

  /// Empty if it can be printed on this paper; otherwise why not.
  [[nodiscard]] std::string complaint_about(const Plate& plate) const;

  void draw(std::span<const Plate> plates, Spread spread, int page, Figure& figure) const;

  /// Never set smaller than the least type.
  [[nodiscard]] Label label(std::string_view text, Point anchor, Label::Align align, double size,
                            double room, bool is_bold = false) const;

 private:
  [[nodiscard]] Frame place(int places, int number, int page) const;
  [[nodiscard]] double cell_side(const Plate& plate, int places) const;
  [[nodiscard]] double height_above() const { return 1.7 * type_.text; }
  [[nodiscard]] double height_below(const Plate& plate) const {
    const int lines = (plate.note.empty() ? 0 : 1) + (plate.reference.empty() ? 0 : 1);
    return lines == 0 ? 0 : (0.5 + (1.2 * lines)) * type_.note;
  }
  void draw_captions(const Plate& plate, Frame board, Figure& figure) const;

  Paper paper_;
  int per_page_;
  TypeScale type_;
  double gutter_;
};

}  // namespace gridsmith::render

// Pictures. The engine lays a puzzle out as a figure, and a painter turns figures into a file.
// Only `make_painter` needs Cairo and Pango, and it is alone in the library `gridsmith::paint`.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/document.hpp"
#include "gridsmith/stream.hpp"

namespace gridsmith {

/// In points, from the top left.
struct Point {
  double x = 0;
  double y = 0;
};

/// A line with square ends, a polygon or a circle.
struct Outline {
  std::vector<Point> points;
  /// 0 to fill it.
  double width = 0;
  /// From 0 for white to 1 for black.
  double ink = 1;
  /// If not 0, the distance from one dash to the next. The line starts in the middle of a dash.
  double dash_period = 0;
  /// If not 0, it is a circle about its one point.
  double radius = 0;
  /// Around the colour wheel from 0 to 1, red at both. `ink` then goes from white to that colour.
  std::optional<double> hue;
  /// Of a solution, a player or a step. A screen can tell these from walls by colour.
  bool is_path = false;
};

/// Plain text on one line.
struct Label {
  enum class Align : std::uint8_t { kLeft, kCentre, kRight };

  std::string text;
  /// On the baseline.
  Point anchor;
  Align align = Align::kLeft;
  double size = 0;
  /// Text that would be wider is set smaller, and at last cut short.
  double room = 0;
  bool is_bold = false;
  double ink = 1;
  /// It is not set smaller than this.
  double least_size = 0;
};

/// Painted in order on white, the labels last.
struct Figure {
  double width = 0;
  double height = 0;
  std::vector<Outline> outlines;
  std::vector<Label> labels;
};

struct FigureOptions {
  /// Fill in the stated solution.
  bool with_solution = false;
  /// In a Sudoku, show the player's entries, and in each empty cell their marks or else the digits
  /// that nothing in sight rules out.
  bool with_candidates = false;
  /// Cells so large that no type is under 16 points.
  bool large_print = false;
};

/// The puzzle under its name and author. The squares of a certificate, or an unavoidable set, are
/// tinted. Throws `InvalidPuzzle`.
Figure figure_of(const Document& document, const FigureOptions& options = {});
Figure figure_of(const PathDocument& document, const FigureOptions& options = {});

/// Its constraint graph on a circle, coloured by the digits.
Figure graph_figure_of(const Document& document, bool with_solution = false);

enum class PictureFormat : std::uint8_t { kSvg, kPng, kPdf };

inline constexpr std::array<std::string_view, 3> kPictureFormatNames = {"svg", "png", "pdf"};

/// Throws `Error` if it fails, and passes on what its writer throws.
class Painter {
 public:
  using Writer = std::function<void(std::string_view bytes)>;

  Painter() = default;
  virtual ~Painter() = default;
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  /// Only a PDF takes more than one. Returns the texts that have characters which no font has.
  virtual std::vector<std::string> add_page(const Figure& figure) = 0;
  virtual void finish() = 0;

  /// For a PDF's properties, before its first page.
  virtual void describe(std::string_view title, std::string_view author) = 0;

  /// The label's text in lines that fit its room, broken as its script allows.
  virtual std::vector<std::string> break_lines(const Label& label) = 0;

  /// Whether the installed fonts have all its characters.
  virtual bool can_show(std::string_view text) = 0;
};

std::unique_ptr<Painter> make_painter(PictureFormat format, Painter::Writer write);

using PainterMaker = std::unique_ptr<Painter> (*)(PictureFormat, Painter::Writer);

/// In points.
struct Paper {
  double width = 0;
  double height = 0;
};

/// From `a4`, `a5`, `letter`, or a width and height such as `6x9`, which is in inches, or
/// `170x240mm`. Throws `Error`.
Paper paper_named(std::string_view name);

struct PageOptions {
  /// By default A4.
  std::optional<Paper> paper;
  /// 1, 2, 4 or 6. By default 2, or 1 in large print. A puzzle too dense for that gets more room.
  std::optional<int> per_page;
};

struct RenderOptions {
  PainterMaker make_painter = nullptr;
  PictureFormat format = PictureFormat::kSvg;
  FigureOptions figure;
  /// If either is set, the puzzles are laid out on paper as in a book.
  PageOptions pages;
  /// Draw the constraint graph of each Sudoku instead.
  bool as_graphs = false;
};

/// Runs a verb that writes puzzles, and gives the sink a picture of them: pages of a PDF, and
/// otherwise one sheet.
Summary render_results(const Stream& stream, const StreamVerb& verb, const RenderOptions& options);

/// The same, but each puzzle makes a file of its own, and the sink only gets messages.
Summary render_each(const Stream& stream, const StreamVerb& verb, const RenderOptions& options,
                    const FileWriter& write);

}  // namespace gridsmith

/// `make_painter` by a plain name, for a program that loads the library only when it has to draw.
extern "C" const gridsmith::PainterMaker kGridsmithMakePainter;

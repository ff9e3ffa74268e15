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
};

/// Painted in order on white, the labels last.
struct Figure {
  double width = 0;
  double height = 0;
  std::vector<Outline> outlines;
  std::vector<Label> labels;
};

/// The puzzle under its name and author, with its stated solution if asked. The squares of a
/// certificate, or an unavoidable set, are tinted. Throws `InvalidPuzzle`.
Figure figure_of(const Document& document, bool with_solution = false);
Figure figure_of(const PathDocument& document, bool with_solution = false);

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
};

std::unique_ptr<Painter> make_painter(PictureFormat format, Painter::Writer write);

using PainterMaker = std::unique_ptr<Painter> (*)(PictureFormat, Painter::Writer);

struct RenderOptions {
  PainterMaker make_painter = nullptr;
  PictureFormat format = PictureFormat::kSvg;
  bool with_solutions = false;
  /// Draw the constraint graph of each Sudoku instead.
  bool as_graphs = false;
};

/// Runs a verb that writes puzzles, and gives the sink a picture of them: a page for each in a PDF,
/// and otherwise one sheet.
Summary render_results(const Stream& stream, const std::function<Summary(const Stream&)>& verb,
                       const RenderOptions& options);

}  // namespace gridsmith

/// `make_painter` by a plain name, for a program that loads the library only when it has to draw.
extern "C" const gridsmith::PainterMaker kGridsmithMakePainter;

// The vertices stand on a circle in reading order, clockwise from the top.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/cell_names.hpp"
#include "formats/typed/cells.hpp"
#include "gridsmith/picture.hpp"
#include "gridsmith/theory.hpp"
#include "render/figure/page.hpp"
#include "sudoku/model.hpp"

namespace gridsmith {
namespace {

// In the page's cells.
constexpr double kVertexRadius = 0.22;
constexpr double kVertexSpacing = 0.5;
constexpr double kRoomForNames = 1.2;

class GraphDraughtsman {
 public:
  explicit GraphDraughtsman(const Document& document)
      : document_(&document),
        size_(document.sudoku.size()),
        side_(2 * static_cast<int>(std::ceil(
                      std::max(3.0, size_ * size_ * kVertexSpacing / 2 / std::numbers::pi) +
                      kRoomForNames))),
        // A large graph is drawn smaller, to keep within what viewers of PDF take.
        page_(side_, side_, document.name, document.author,
              std::min(render::kUsualCellSide, 8000.0 / side_)) {}

  Figure draw(bool with_solution) && {
    const ConstraintGraph graph = graph_of(document_->sudoku);
    const double width = std::clamp(4.0 / size_, 0.15, 0.75);
    for (int from = 0; from < graph.vertex_count(); ++from) {
      for (const int to : graph.neighbours[from]) {
        if (from < to) page_.add(Outline{{place_of(from), place_of(to)}, width, 0.65});
      }
    }
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex)
      draw_vertex(vertex, with_solution);
    for (int row = 0; row < size_; ++row)
      page_.write_centred(cell_name({row, 0}), place_of(row * size_, 0.7), 0.28, 0.9, false);
    return std::move(page_).figure();
  }

 private:
  [[nodiscard]] Point place_of(int vertex, double outward = 0) const {
    const double angle = 2 * std::numbers::pi * vertex / (size_ * size_);
    const double centre = side_ / 2.0;
    const double radius = centre - kRoomForNames + outward;
    return {centre + (radius * std::sin(angle)), centre - (radius * std::cos(angle))};
  }

  void draw_vertex(int vertex, bool with_solution) {
    const Digit given = document_->sudoku.givens[vertex];
    const Digit digit =
        given == 0 && with_solution && document_->solution ? (*document_->solution)[vertex] : given;
    const Point centre = place_of(vertex);
    Outline disc{.points = {centre}, .ink = 0, .radius = kVertexRadius};
    if (digit != 0) {
      disc.ink = 0.55;
      disc.hue = (digit - 1.0) / size_;
    }
    page_.add(disc);
    page_.add(Outline{.points = {centre},
                      .width = given != 0 ? 1.5 : render::kThinLine,
                      .radius = kVertexRadius});
    if (digit != 0)
      page_.write_centred(formats::spell(digit, document_->symbols), centre, 0.28, 0.3, given != 0);
  }

  const Document* document_;
  int size_;
  int side_;
  render::Page page_;
};

}  // namespace

Figure graph_figure_of(const Document& document, bool with_solution) {
  sudoku::validate(document);
  formats::require_symbol_count(document.symbols, document.sudoku.size());
  return GraphDraughtsman(document).draw(with_solution);
}

}  // namespace gridsmith

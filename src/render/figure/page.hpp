// What the figures of all genres share: a ruled board under a caption. Places on it are in cells.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/picture.hpp"

namespace gridsmith::render {

/// In points, for a cell of the usual side. Heavier lines follow the side, down to a least.
inline constexpr double kUsualCellSide = 40;
inline constexpr double kThinLine = 0.75;
inline constexpr double kHeavyLine = 2.5;

/// In ems, for Helvetica and its like.
inline constexpr double kDigitWidth = 0.56;
inline constexpr double kDigitHeight = 0.71;

inline constexpr double kPathWidth = 7.5;
inline constexpr double kYellow = 0.13;

inline Point centre_of(Cell cell) {
  return {cell.column + 0.5, cell.row + 0.5};
}

/// Users' text as one line that is quick to shape.
std::string caption_of(std::string_view text);

/// Of its labels as they will be set in their room, or 1 if that is less.
double smallest_type(const Figure& figure);

class Page {
 public:
  Page(int rows, int columns, std::string_view name, std::string_view author,
       double cell_side = kUsualCellSide);
  /// With no caption and no margin.
  Page(int rows, int columns, double cell_side);

  /// Its points and dashes are in cells, and its width is in points.
  void add(Outline outline);
  /// Its anchor, size and room are in cells.
  void add(Label label);

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }

  /// Does nothing for a cell off the board.
  void shade(Cell cell, double ink, std::optional<double> hue = {});
  void write_centred(std::string text, Point centre, double size, double room,
                     bool is_bold = false);

  /// Sets it under the board, in as many lines as it takes, unless there is no margin.
  void add_note(std::string_view text);

  /// Dashed lines leave a board clear for the paths that are drawn on it.
  void draw_cell_lines(bool dashed);

  /// The frame, and a heavy line between any two neighbouring cells that are `apart`.
  void draw_walls(const std::function<bool(Cell, Cell)>& apart, double width = kHeavyLine);

  [[nodiscard]] Figure figure() &&;

 private:
  [[nodiscard]] Point on_page(Point point) const;

  int rows_;
  int columns_;
  double cell_side_;
  Point origin_;
  Figure figure_;
  std::vector<Label> caption_;
};

}  // namespace gridsmith::render

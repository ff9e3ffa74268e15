// One line of input, as people type a row of a grid or a spreadsheet saves one.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "gridsmith/sudoku.hpp"

namespace gridsmith::formats {

struct Row {
  enum class Kind : std::uint8_t {
    /// Nothing but white space or a comment.
    kBlank,
    /// A line drawn between bands.
    kRule,
    /// Only dashes or only empty fields: a row with no givens, or else a rule or a spacer.
    kDoubtful,
    kCells,
    /// Words, such as a title.
    kProse,
  };

  [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }

  /// Drops empty fields from the end, as a spreadsheet pads rows, while it is wider than `size`.
  void trim_to(int size);

  /// Whether this row's empty cells are marked otherwise than the doubtful row's, which shows
  /// that one to be no row.
  [[nodiscard]] bool contradicts(const Row& doubtful) const;

  Kind kind = Kind::kBlank;
  std::vector<std::string_view> cells;
  /// How many cells stand before each inner `|`.
  std::vector<int> bars;
  /// Each cell is set apart, so it may have several characters.
  bool spaced = false;
  /// The cells are a spreadsheet's fields, and may be empty.
  bool delimited = false;
  /// From 0 in its record; the reader's to set.
  int line = 0;
};

/// Made of strokes and corners, with one that no row of cells has.
bool is_rule(std::string_view line);

/// Blank, or a comment.
bool is_blank_line(std::string_view line);

/// Without `symbols`, letters that spell words make the line prose.
Row scan_row(std::string_view line, std::string_view symbols);

/// The same where the width is known and cells may be any labels. Never prose.
Row scan_labels(std::string_view line, int width);

/// The width that most rows of cells have, the greater if two tie; 0 if there are none.
int usual_width(const std::vector<Row>& rows);

/// Leaves the `size` rows of a square, dropping rules and spacers. Throws `InvalidPuzzle`, which
/// calls the square `what`.
void keep_square(std::vector<Row>& rows, int size, std::string_view what);

/// The boxes that the bars of a square draw, if any. Throws `InvalidPuzzle` if they are irregular.
std::optional<Regions> drawn_boxes(const std::vector<Row>& rows);

/// The cells of some rows in reading order, and the line of each row.
struct JoinedRows {
  explicit JoinedRows(const std::vector<Row>& rows);

  std::vector<std::string_view> cells;
  std::vector<int> lines;
  bool spaced = true;
};

}  // namespace gridsmith::formats

// Where the next puzzle ends, if it is a path puzzle in a format other than JSON. Like those of
// extents.hpp, these look ahead and consume nothing.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/input/line_reader.hpp"
#include "formats/input/record.hpp"

namespace gridsmith::formats {

struct PathCut {
  /// Nothing for lines to skip.
  std::optional<Syntax> syntax;
  std::size_t lines = 1;
  /// Whether no later input could change this.
  bool is_final = false;
};

/// For the puzzle that begins `ahead` lines on.
std::optional<PathCut> cut_path_puzzle(LineReader& reader, InputFormat from, std::size_t ahead = 0);

/// Whether the line alone shows that a path puzzle begins there.
bool opens_path_puzzle(std::string_view line);

/// How much text a puzzle that begins like this may take.
std::size_t most_bytes_of(std::string_view start);

/// Of a square of paired letters and dots that cannot be a Sudoku in the usual alphabets; else 0.
std::size_t lines_of_flow_grid(LineReader& reader);

}  // namespace gridsmith::formats

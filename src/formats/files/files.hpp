// Other programs' files of classic 9×9 puzzles. An .sdm is read as lines, and an .ss as a grid.
// Readers and writers throw `InvalidPuzzle`.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

#include "formats/input/line_reader.hpp"
#include "formats/input/record.hpp"

namespace gridsmith::formats {

void write_sdm(const Document& document, std::string& out);
void write_ss(const Document& document, std::string& out);

/// How many lines, from the next on, are an .sdk with headers or sections; 0 if it is not one.
std::size_t lines_of_sdk(LineReader& reader);
Document read_sdk(std::string_view text);
void write_sdk(const Document& document, std::string& out);

/// The same for an .sdx, or a forum's grid of candidates, which begins `ahead` lines on.
std::size_t lines_of_sdx(LineReader& reader, std::size_t ahead = 0);
Document read_sdx(std::string_view text);
void write_sdx(const Document& document, std::string& out);

bool opens_opensudoku(std::string_view line);
std::size_t lines_of_opensudoku(LineReader& reader);

/// A puzzle of a collection, in one of our own formats, or else the cause of its refusal.
struct Extract {
  std::string text;
  Syntax syntax = Syntax::kLine;
  /// In the collection, from 0.
  std::size_t line = 0;
};

/// Those before any damage are kept.
std::deque<Extract> extract_opensudoku(std::string_view text);

inline constexpr std::string_view kOpenSudokuHeader =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n<name>Sudoku</name>\n";
inline constexpr std::string_view kOpenSudokuFooter = "</opensudoku>\n";
void write_opensudoku(const Document& document, std::string& out);

/// Puts a line of JSON that stands in the place of a puzzle into an element that the app skips.
std::string opensudoku_aside(std::string_view result);

}  // namespace gridsmith::formats

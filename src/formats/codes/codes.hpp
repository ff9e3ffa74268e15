// Other programs' links and strings, each a whole puzzle in one word. An `opens_` function sees the
// start of a line, and is true for a damaged code too, so that its reader can say what is wrong.
// Readers and writers throw `InvalidPuzzle`.
#pragma once

#include <string>
#include <string_view>

#include "formats/input/record.hpp"

namespace gridsmith::formats {

/// Whether the line opens with any of them, or with a link that holds no puzzle.
bool opens_code(std::string_view line);

/// Whether one stands after a few other words.
bool has_labelled_code(std::string_view line);

/// Text after the code, or else before it, is its name. A code that shows no kind is taken to be of
/// the kind `named`.
AnyDocument read_code(std::string_view line, std::string_view named);

bool opens_3x3k(std::string_view line);
AnyDocument read_3x3k(std::string_view code);
void write_3x3k(const Document& document, std::string& out);

bool opens_arrows(std::string_view line);
AnyDocument read_arrows(std::string_view code);
void write_arrows(const Document& document, std::string& out);

bool opens_sumocue(std::string_view line);
AnyDocument read_sumocue(std::string_view code);
void write_sumocue(const Document& document, std::string& out);

bool opens_solo(std::string_view line);
AnyDocument read_solo(std::string_view code);
void write_solo(const Document& document, std::string& out);

bool opens_sudokuwiki(std::string_view line);
AnyDocument read_sudokuwiki(std::string_view code);
void write_sudokuwiki(const Document& document, std::string& out);

bool opens_fpuzzles(std::string_view line);
AnyDocument read_fpuzzles(std::string_view code);
void write_fpuzzles(const Document& document, std::string& out);

bool opens_sudokupad(std::string_view line);
AnyDocument read_sudokupad(std::string_view code);
void write_sudokupad(const Document& document, std::string& out);

bool opens_puzzlink(std::string_view line);
AnyDocument read_puzzlink(std::string_view code);
void write_puzzlink(const Document& document, std::string& out);
void write_puzzlink(const PathDocument& document, std::string& out);

}  // namespace gridsmith::formats

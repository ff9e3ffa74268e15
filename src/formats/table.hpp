// The formats by name. Adding one means its own files and a line in table.cpp.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "formats/input/record.hpp"
#include "gridsmith/document.hpp"

namespace gridsmith::formats {

struct NamedInputFormat {
  std::string_view name;
  InputFormat format;
};

std::span<const NamedInputFormat> input_formats();

/// Parses and validates a record. Throws `InvalidPuzzle`. `csv_header` may be null.
AnyDocument read_record(const Record& record, const CsvHeader* csv_header,
                        const ReadOptions& options);

// They throw `InvalidPuzzle` unless the document describes a puzzle, in symbols that can be
// written.
void validate(const Document& document);
void validate(const PathDocument& document);

struct PuzzleFormat {
  /// Append a puzzle. They throw `InvalidPuzzle`, having appended nothing, if it cannot hold a
  /// rule.
  void write(const Document& document, std::string& out) const;
  void write(const PathDocument& document, std::string& out) const;

  std::string_view name;
  /// Null if it holds no such puzzle.
  void (*write_sudoku)(const Document&, std::string&);
  void (*write_paths)(const PathDocument&, std::string&);
  /// Whether it has a place for the solution beside the givens.
  bool holds_solution;
  /// Go once before and after the puzzles.
  std::string_view header;
  std::string_view footer;
  /// If set, makes a line of JSON that stands in the place of a puzzle fit in.
  std::string (*set_aside)(std::string_view result) = nullptr;
};

std::span<const PuzzleFormat> puzzle_formats();

}  // namespace gridsmith::formats

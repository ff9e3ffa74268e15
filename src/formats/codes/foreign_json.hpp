// The JSON of f-puzzles and of SudokuPad. Both can hold far more rules than ours, so a key that we
// do not know is refused rather than skipped. All of these throw `InvalidPuzzle`.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json/value.hpp"
#include "gridsmith/document.hpp"
#include "sudoku/solve/general/digit_set.hpp"

namespace gridsmith::formats {

Document read_fpuzzles_json(json::Object object);
Document read_sudokupad_json(json::Object object);

/// In ASCII.
std::string fpuzzles_json(const Document& document);

/// JSON for the text that SudokuPad shortens it to, with the keys left short.
std::string lengthened_json(std::string_view text);

// What the two readers share.

/// Gathers what a puzzle has beyond our rules, so that one message can name it all.
class ForeignRules {
 public:
  /// Any key that is not `known` and is not false or empty.
  void note_keys(json::Object object, std::initializer_list<std::string_view> known);
  void note(std::string_view rule);

  /// Throws if anything was noted, or if the rules in words name a rule that the puzzle lacks.
  /// Otherwise it keeps those words as `meta.rules`.
  void settle(Document& document) const;

  std::string in_words;
  /// Then a word for a colour is taken for a rule.
  bool has_coloured_cells = false;

 private:
  std::vector<std::string> names_;
};

/// Takes a text such as `title: One`, which both put in a cage with no cells. False if it is none.
bool read_tag(std::string_view tag, Document& document, ForeignRules& rules);

/// False, null, or an empty list or text.
bool is_unset(json::Value value);

/// A text as it stands, and anything else as JSON.
std::string text_of(json::Value value);

/// From a number or a text. 0 for none.
Digit digit_of(json::Value value, int size, Cell cell);
sudoku::DigitSet digits_of(json::Value list, int size, Cell cell);

/// Nothing for a cage that shows no sum.
std::optional<int> sum_of(std::optional<json::Value> value, ForeignRules& rules);

/// From a character for each cell, or from numbers with commas between them.
void read_solution(std::string_view text, Document& document);

/// The cells of a list of rows, which must make a square, in reading order.
std::vector<json::Object> cells_of(json::Value rows, std::string_view key, int size);

/// Our own rules for the puzzle, as paragraphs.
std::string rules_in_words(const Sudoku& puzzle);

}  // namespace gridsmith::formats

#include "formats/codes/foreign_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/cell_names.hpp"
#include "core/text.hpp"
#include "formats/json/writer.hpp"
#include "formats/rules_text.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::formats {
namespace {

constexpr std::size_t kMostNamed = 8;

/// Many a rule is stated in words alone. Each of these stands for the words that begin with it.
constexpr std::array kRuleWords = std::to_array<std::string_view>(
    {"knight",    "antiknight", "king",        "antiking",       "queen",
     "thermo",    "arrow",      "kropki",      "whisper",        "renban",
     "palindrom", "sandwich",   "consecutive", "nonconsecutive", "little killer",
     "disjoint",  "windoku",    "hyper",       "magic",          "xv",
     "quadruple", "skyscraper", "entrop",      "modular",        "parity",
     "x-sum",     "clone",      "product",     "adjacent",       "neighbo"});
constexpr std::array kColourWords =
    std::to_array<std::string_view>({"shad", "grey", "gray", "colo"});

/// The first word of the text that begins so, or nothing.
std::string_view word_opening(std::string_view text, std::string_view start) {
  for (std::size_t at = text.find(start); at != std::string_view::npos;
       at = text.find(start, at + 1)) {
    if (at > 0 && is_letter(text[at - 1])) continue;
    const std::string_view rest = text.substr(at + start.size());
    return text.substr(at,
                       start.size() + (std::ranges::find_if_not(rest, is_letter) - rest.begin()));
  }
  return {};
}

bool is_negative(std::string_view sentence) {
  const auto is_denial = [](std::string_view word) {
    return word == "no" || word == "not" || word == "cannot" || word == "never" ||
           word == "without" || word.ends_with("'t") || word.ends_with("’t");
  };
  return std::ranges::any_of(words_of(sentence, " ,;:()-"), is_denial);
}

}  // namespace

void ForeignRules::note_keys(json::Object object, std::initializer_list<std::string_view> known) {
  for (const auto [key, value] : object) {
    if (std::ranges::count(known, key) == 0 && !is_unset(value)) note(in_quotes(key));
  }
}

void ForeignRules::note(std::string_view rule) {
  if (names_.size() < kMostNamed && std::ranges::count(names_, rule) == 0)
    names_.emplace_back(rule);
}

void ForeignRules::settle(Document& document) const {
  const std::string text = lowered(in_words);
  std::vector<std::string> words;
  const auto seek = [&](std::string_view start) {
    const std::string_view word = word_opening(text, start);
    if (!word.empty() && word != "diagonally") words.push_back(in_quotes(word));
  };
  std::ranges::for_each(kRuleWords, seek);
  for (const std::string_view sentence : words_of(text, ".\n")) {
    const std::string_view word = word_opening(sentence, "repeat");
    if (!word.empty() && !is_negative(sentence)) words.push_back(in_quotes(word));
  }
  if (!document.sudoku.diagonals) seek("diagonal");
  if (!document.sudoku.diagonals && has_coloured_cells) std::ranges::for_each(kColourWords, seek);
  if (!names_.empty()) {
    throw InvalidPuzzle(fmt::format("the puzzle has {} that gridsmith lacks: {}{}",
                                    names_.size() == 1 ? "a rule" : "rules", listed(names_),
                                    words.empty() ? "" : "; its text speaks of " + listed(words)));
  }
  if (!words.empty()) {
    throw InvalidPuzzle(fmt::format(
        "the puzzle's rules speak of {}, so it seems to have a rule that gridsmith lacks; if it "
        "has none, export it without that text",
        listed(words)));
  }
  if (!in_words.empty() && in_words != rules_in_words(document.sudoku))
    document.meta = fmt::format(R"({{"rules":{}}})", json_string(in_words));
}

bool read_tag(std::string_view tag, Document& document, ForeignRules& rules) {
  const std::size_t colon = tag.find(':');
  if (colon == std::string_view::npos || !std::ranges::all_of(tag.substr(0, colon), is_letter))
    return false;
  const std::string key = lowered(tag.substr(0, colon));
  const std::string_view value = trim(tag.substr(colon + 1));
  if (key == "title") document.name = value;
  if (key == "author") document.author = value;
  if (key == "rules") rules.in_words.append(rules.in_words.empty() ? "" : "\n").append(value);
  if (key == "solution") read_solution(value, document);
  if (value == "true") rules.note(in_quotes(key));
  return true;
}

bool is_unset(json::Value value) {
  const std::string text = text_of(value);
  return text.empty() || text == "false" || text == "null" || text == "[]" || text == "{}";
}

std::string text_of(json::Value value) {
  std::string_view text;
  return value.get(text) == simdjson::SUCCESS ? std::string(text) : simdjson::minify(value);
}

Digit digit_of(json::Value value, int size, Cell cell) {
  if (is_unset(value)) return 0;
  const int digit = to_int(text_of(value)).value_or(0);
  if (digit < 1 || digit > size) json::refuse(cell_name(cell), value, fmt::format("1 to {}", size));
  return static_cast<Digit>(digit);
}

sudoku::DigitSet digits_of(json::Value list, int size, Cell cell) {
  sudoku::DigitSet digits = 0;
  for (const json::Value mark : json::require<json::List>(list, "a cell's marks", "a list")) {
    if (!is_unset(mark)) digits |= sudoku::set_of(digit_of(mark, size, cell));
  }
  return digits;
}

std::optional<int> sum_of(std::optional<json::Value> value, ForeignRules& rules) {
  const std::string text(trim(value ? text_of(*value) : ""));
  const std::optional<int> sum = to_int(text);
  if (!sum && !text.empty() && text != "?") rules.note("a cage marked " + in_quotes(text));
  return sum;
}

void read_solution(std::string_view text, Document& document) {
  const int size = document.sudoku.size();
  const auto cells = has_one_of(text, ",") ? words_of(text, ",[]\" ") : characters_of(text);
  if (std::ssize(cells) != document.sudoku.givens.area()) return;
  Grid solution(size);
  for (int cell = 0; cell < solution.area(); ++cell) {
    const int digit = to_int(cells[cell]).value_or(0);
    // One that hides cells, to check only part of an answer, is no solution to keep.
    if (digit < 1 || digit > size) return;
    solution[cell] = static_cast<Digit>(digit);
  }
  document.solution = std::move(solution);
}

std::vector<json::Object> cells_of(json::Value rows, std::string_view key, int size) {
  const auto list_of_size = [&](json::Value value, const std::string& what) {
    const auto list = json::require<json::List>(value, what, "a list");
    if (std::cmp_equal(list.size(), size)) return list;
    throw InvalidPuzzle(fmt::format("{0} has {1}, and a {2}x{2} grid needs {2}", what,
                                    counted(list.size(), "item"), size));
  };
  std::vector<json::Object> cells;
  for (const json::Value row : list_of_size(rows, std::string(key))) {
    const std::string what = fmt::format("row {} of {}", (cells.size() / size) + 1, key);
    for (const json::Value cell : list_of_size(row, what))
      cells.push_back(json::require<json::Object>(cell, "a cell in " + what, "an object"));
  }
  return cells;
}

std::string rules_in_words(const Sudoku& puzzle) {
  std::string text;
  for (const Rule* rule : rules_of(puzzle))
    text.append(text.empty() ? "" : "\n").append(rule->text);
  return text;
}

}  // namespace gridsmith::formats

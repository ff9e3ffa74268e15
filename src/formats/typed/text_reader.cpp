#include "formats/typed/text_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "formats/json/reader.hpp"
#include "formats/paths/text.hpp"
#include "formats/typed/cells.hpp"
#include "formats/typed/line.hpp"
#include "formats/typed/row.hpp"
#include "formats/typed/text_cages.hpp"
#include "formats/typed/text_fields.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

bool is_block(std::string_view word) {
  return is_among(word, {"givens", "regions", "cages", "sums", "solution"});
}

bool is_field(std::string_view word) {
  return is_among(word,
                  {"name", "author", "size", "boxes", "symbols", "diagonals", "state", "meta"});
}

bool adds_rule(std::string_view word) {
  return is_among(word, {"killer", "jigsaw", "latin", "diagonal", "diagonals", "x"});
}

bool is_plain_word(std::string_view word) {
  return is_among(word, {"sudoku", "classic", "square"});
}

std::vector<std::string> lowered_words(std::string_view line) {
  std::vector<std::string> words;
  for (const std::string_view word : words_of(line.substr(0, line.find('#')), kTextSeparators)) {
    words.push_back(lowered(word));
    if (is_among(words.back(), {"sudoku-x", "x-sudoku"})) {
      words.back() = "sudoku";
      words.emplace_back("x");
    }
  }
  if (words.size() == 1 && is_among(words[0], {"given", "region", "cage", "sum"})) words[0] += 's';
  return words;
}

class TextReader {
 public:
  TextReader(std::string_view text, const ReadOptions& options) {
    document_.symbols = options.symbols;
    int number = 0;
    for (const std::string_view line : lines_of(text)) add_line({line, number++});
  }

  Document read() {
    read_fields();
    document_.sudoku = Sudoku(size_ != 0 ? size_ : size_of_blocks());
    Sudoku& puzzle = document_.sudoku;
    size_ = puzzle.size();
    puzzle.diagonals = has_word("diagonals") || has_word("diagonal") || has_word("x") || diagonals_;
    // The solution has every symbol, so it settles the alphabet for sparse givens.
    if (has("solution")) document_.solution = read_digits("solution");
    if (has("givens")) puzzle.givens = read_digits("givens");
    read_regions();
    if (has("cages")) {
      puzzle.cages = read_cages(JoinedRows(rows_of("cages")), size_,
                                has("sums") ? entries_.at("sums").lines : TextLines());
    }
    if ((has_word("killer") || has("sums")) && !has("cages")) {
      throw InvalidPuzzle("a killer needs a block headed 'cages'");
    }
    return document_;
  }

 private:
  struct Entry {
    int line;
    /// The rest of the heading's line, if any, and then the block.
    TextLines lines;
  };

  [[nodiscard]] bool has(const std::string& heading) const { return entries_.contains(heading); }
  [[nodiscard]] bool has_word(std::string_view word) const {
    return std::ranges::find(genre_words_, word) != genre_words_.end();
  }

  void add_line(NumberedLine line) {
    const TextLine kind = classify_text_line(line.text);
    const std::vector<std::string> words = lowered_words(line.text);
    if (kind == TextLine::kBlockHeading || kind == TextLine::kField) {
      Entry& entry = entries_[words[0]] = {line.number, {}};
      if (words.size() > 1 || kind == TextLine::kField) {
        entry.lines.push_back({value_of(line.text), line.number});
      }
      block_ = kind == TextLine::kBlockHeading ? &entry : nullptr;
    } else if (line.number == 0 && kind != TextLine::kOther) {
      read_genre_line(words);
    } else if (block_ != nullptr) {
      block_->lines.push_back(line);
    } else if (!words.empty()) {
      if (has("givens") || scan_row(line.text, document_.symbols).kind == Row::Kind::kProse) {
        throw InvalidPuzzle("unknown heading " + in_quotes(words[0]), line.number);
      }
      block_ = &(entries_["givens"] = {line.number, {line}});
    }
  }

  void read_genre_line(const std::vector<std::string>& words) {
    genre_words_ = words;
    for (const std::string& word : words) {
      if (dimensions_of(word)) {
        read_size(word);
      } else if (!adds_rule(word) && !is_plain_word(word)) {
        throw InvalidPuzzle(fmt::format(
            "unknown word {} in the genre line; it may hold sudoku, killer, jigsaw, latin, "
            "diagonals and a size",
            in_quotes(word)));
      }
    }
  }

  void read_size(std::string_view word) {
    const auto dimensions = dimensions_of(word);
    if (!dimensions || (*dimensions)[0] != (*dimensions)[1]) {
      throw InvalidPuzzle(fmt::format("the size is {}; a Sudoku is a square of 1 to {} rows",
                                      in_quotes(word), kMaxSudokuSize));
    }
    size_ = (*dimensions)[0];
    sudoku::require_size(size_);
  }

  void read_fields() {
    for (const auto& [heading, entry] : entries_) {
      if (!is_field(heading)) continue;
      const std::string value = unquoted(entry.lines.front().text);
      try {
        if (heading == "name") document_.name = value;
        if (heading == "author") document_.author = value;
        if (heading == "symbols") require_usable_symbols(document_.symbols = value);
        if (heading == "state") document_.state = compact_json_object(value);
        if (heading == "meta") document_.meta = compact_json_object(value);
        if (heading == "size") read_size(lowered(value));
        if (heading == "diagonals") read_diagonals(lowered(value));
      } catch (const InvalidPuzzle& error) {
        throw InvalidPuzzle(error.what(), entry.line);
      }
    }
  }

  void read_diagonals(std::string_view value) {
    diagonals_ = is_among(value, {"", "yes", "true"});
    if (!diagonals_ && !is_among(value, {"no", "false"})) {
      throw InvalidPuzzle(fmt::format("diagonals is {}; expected yes or no", in_quotes(value)));
    }
  }

  [[nodiscard]] std::vector<Row> scan_block(const std::string& heading, int width) const {
    std::vector<Row> rows;
    for (const NumberedLine& line : entries_.at(heading).lines) {
      const std::vector<std::string> words = lowered_words(line.text);
      if (words.size() == 1 && words[0].size() > 3 &&
          scan_row(line.text, document_.symbols).kind == Row::Kind::kProse &&
          std::cmp_not_equal(words[0].size(), width) && width != 0) {
        throw InvalidPuzzle("unknown heading " + in_quotes(words[0]), line.number);
      }
      rows.push_back(scan_labels(line.text, width));
      rows.back().line = line.number;
    }
    return rows;
  }

  /// Blocks of labels come first, as their rows are rarely empty or padded.
  [[nodiscard]] int size_of_blocks() const {
    for (const std::string heading : {"regions", "solution", "cages", "givens"}) {
      if (!has(heading)) continue;
      std::vector<Row> rows = scan_block(heading, 0);
      const auto filled = static_cast<int>(std::ranges::count(rows, Row::Kind::kCells, &Row::kind));
      if (filled == 0) continue;
      if (filled == 1 && is_whole_puzzle(entries_.at(heading).lines.front().text, {})) {
        return static_cast<int>(std::lround(std::sqrt(usual_width(rows))));
      }
      if (filled == 1 && heading == "regions") continue;
      // A spreadsheet pads every row to its widest, which may be the sums.
      const int padded = usual_width(rows);
      rows = scan_block(heading, filled);
      for (Row& row : rows) row.trim_to(filled);
      const auto fitting = std::ranges::count_if(rows, [&](const Row& row) {
        return row.kind == Row::Kind::kCells && row.width() == filled;
      });
      if (fitting == filled) return filled;
      int widest = 0;
      for (const Row& row : rows)
        widest = std::max(widest, row.kind == Row::Kind::kCells ? row.width() : 0);
      return rows.front().delimited && std::ssize(rows) < padded ? widest : padded;
    }
    throw InvalidPuzzle("the puzzle has no grid and no size");
  }

  [[nodiscard]] std::vector<Row> rows_of(const std::string& heading) const {
    std::vector<Row> rows = scan_block(heading, size_);
    // A whole block may stand on one line.
    const auto whole = std::ranges::find(rows, size_ * size_, &Row::width);
    if (size_ > 1 && whole != rows.end() && whole->kind == Row::Kind::kCells &&
        std::ranges::count(rows, Row::Kind::kCells, &Row::kind) == 1) {
      Row all = *whole;
      all.bars.clear();
      rows.assign(size_, all);
      for (std::ptrdiff_t row = 0; row < size_; ++row) {
        rows[row].cells.assign(all.cells.begin() + (row * size_),
                               all.cells.begin() + ((row + 1) * size_));
      }
    }
    keep_square(rows, size_, "the " + heading + " block");
    return rows;
  }

  Grid read_digits(const std::string& heading) {
    const JoinedRows joined(rows_of(heading));
    return read_cells({size_, joined.cells, joined.spaced, joined.lines}, document_.symbols);
  }

  void read_regions() {
    std::optional<Regions>& regions = document_.sudoku.regions;
    const int ways =
        (has_word("latin") ? 1 : 0) + (has("boxes") ? 1 : 0) + (has("regions") ? 1 : 0);
    if (ways > 1) throw InvalidPuzzle("give only one of 'latin', 'boxes' and 'regions'");
    if (has_word("jigsaw") && !has("regions")) {
      throw InvalidPuzzle("a jigsaw needs a block headed 'regions'");
    }
    if (ways == 0 && has("givens")) {
      if (auto drawn = drawn_boxes(rows_of("givens"))) regions = std::move(drawn);
    }
    if (has_word("latin")) regions.reset();
    if (has("boxes")) regions = read_boxes(entries_.at("boxes").lines.front());
    if (!has("regions")) return;
    const TextLines& lines = entries_.at("regions").lines;
    if (!lines.empty() && lowered_words(lines.front().text) == std::vector<std::string>{"none"}) {
      regions.reset();
    } else {
      regions = read_region_labels(JoinedRows(rows_of("regions")), size_);
    }
  }

  [[nodiscard]] Regions read_boxes(NumberedLine line) const {
    const auto [height, width] =
        dimensions_of(lowered(unquoted(line.text))).value_or(std::array{0, 0});
    if (height < 1 || height > size_ || width != size_ / height || size_ % height != 0) {
      throw InvalidPuzzle(fmt::format("boxes is {}; expected ROWSxCOLUMNS with {} cells",
                                      in_quotes(line.text), size_),
                          line.number);
    }
    return boxes(height, width);
  }

  Document document_;
  std::vector<std::string> genre_words_;
  std::map<std::string, Entry> entries_;
  Entry* block_ = nullptr;
  int size_ = 0;
  bool diagonals_ = false;
};

}  // namespace

TextLine classify_text_line(std::string_view line) {
  // Most lines are rows, and this spares splitting them.
  const std::string_view start = trim(line.substr(0, 40), kTextSeparators);
  if (start.empty() || !is_letter(start[0])) return TextLine::kOther;
  const std::vector<std::string> words = lowered_words(line);
  if (words.empty()) return TextLine::kOther;
  const std::string& first = words[0];
  if (is_block(first)) return TextLine::kBlockHeading;
  if (path_genre_of(line)) return TextLine::kGenre;

  const auto is_known = [](const std::string& word) {
    return adds_rule(word) || is_plain_word(word) || dimensions_of(word);
  };
  const bool is_all_known = std::ranges::all_of(words, is_known);
  const bool names_genre = std::ranges::any_of(words, [](const std::string& word) {
    return is_among(word, {"sudoku", "killer", "jigsaw", "latin"});
  });
  if (is_field(first) && !(is_all_known && names_genre)) return TextLine::kField;
  if (!names_genre) return TextLine::kOther;
  if (is_all_known && std::ranges::any_of(words, adds_rule)) return TextLine::kGenre;
  return TextLine::kGenreOrTitle;
}

std::string heading_of(std::string_view line) {
  return lowered_words(line).at(0);
}

Document read_text(std::string_view text, const ReadOptions& options) {
  return TextReader(text, options).read();
}

}  // namespace gridsmith::formats

#include "formats/input/extents.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <set>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "formats/codes/codes.hpp"
#include "formats/files/files.hpp"
#include "formats/paths/cuts.hpp"
#include "formats/typed/csv.hpp"
#include "formats/typed/line.hpp"
#include "formats/typed/row.hpp"
#include "formats/typed/text_reader.hpp"

namespace gridsmith::formats {
namespace {

using enum Row::Kind;

/// Bounds the look-ahead, which would otherwise be quadratic in a run of rules or empty rows.
constexpr std::size_t kMostLinesWithoutCells = 70;

/// Follows braces and strings through the lines of one JSON object.
struct JsonNesting {
  /// The place just past the brace that closes the object, if this line has it.
  std::size_t scan(std::string_view line) {
    bool in_string = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
      const char c = line[at];
      if (c == '\n' || c == '\r') return std::string_view::npos;
      if (c == '"') in_string = !in_string;
      if (in_string && c == '\\') ++at;
      if (!in_string && c == '{') ++depth;
      if (!in_string && c == '}' && --depth == 0) return at + 1;
    }
    if (!trim(line).empty()) awaits_value = !in_string && is_one_of(trim(line).back(), "[,:");
    return std::string_view::npos;
  }

  /// Whether this line is the next puzzle, and the object was never closed.
  [[nodiscard]] bool is_cut_off_by(std::string_view line) const {
    if (!opens_json(line)) {
      const bool is_json = has_one_of(line, "\"[]{}");
      return !is_json &&
             (is_whole_puzzle(line, {}) || classify_text_line(line) != TextLine::kOther);
    }
    const auto has = [&](std::string_view key) { return line.find(key) != std::string_view::npos; };
    return !awaits_value ||
           (line[0] == '{' && (has("\"size\"") || has("\"genre\"") || has("\"status\"")));
  }

  int depth = 0;
  bool awaits_value = false;
};

/// Where another object follows on the line, or 0. Anything else is for the parser to report.
std::size_t next_object(std::string_view text, std::size_t end) {
  const std::size_t next = text.find_first_not_of(" \t,]", end);
  return next != std::string_view::npos && text[next] == '{' ? next : 0;
}

/// Gathers the rows of one bare grid.
class GridScanner {
 public:
  GridScanner(LineReader& reader, std::size_t first, std::string_view symbols)
      : reader_(&reader), first_(first), symbols_(symbols) {}

  GridExtent scan() {
    GridExtent extent{.width = width()};
    for (std::size_t at = 0; extent.sure_rows < extent.width && goes_on_at(at, extent); ++at) {
      const Row& here = *row(at);
      const bool is_decoration = here.kind == kBlank || here.kind == kRule ||
                                 (here.kind == kDoubtful && here.width() != extent.width);
      if (is_decoration) continue;
      take(at, extent);
      if (extent.rows == extent.width && extent.sure_rows < extent.width &&
          !has_next_row(at, extent.width)) {
        // The spacer after it is its own, or the next grid would count it as a row.
        if (row(at + 1) != nullptr && row(at + 1)->kind == kDoubtful) ++extent.lines;
        break;
      }
    }
    return extent;
  }

 private:
  bool goes_on_at(std::size_t at, const GridExtent& extent) {
    if (extent.rows > 2 * extent.width || at - extent.lines > kMostLinesWithoutCells ||
        row(at) == nullptr)
      return false;
    const Row::Kind kind = row(at)->kind;
    if (kind == kBlank) return next_paragraph_fits(at, extent);
    return at == 0 || kind == kRule || kind == kDoubtful || is_row(at, extent.width);
  }

  void take(std::size_t at, GridExtent& extent) {
    if (row(at)->kind == kDoubtful) {
      doubtful_.push_back(row(at));
    } else {
      ++extent.sure_rows;
    }
    std::erase_if(doubtful_, [&](const Row* other) { return is_contradicted(*other, at); });
    extent.rows = extent.sure_rows + static_cast<int>(doubtful_.size());
    extent.lines = at + 1;
  }

  /// Null past the input, and at a line that belongs to another format.
  const Row* row(std::size_t at) {
    while (rows_.size() <= at) {
      const auto line = reader_->peek(first_ + rows_.size());
      if (!line || opens_marked_puzzle(*line) || is_whole_puzzle(*line, symbols_)) return nullptr;
      rows_.push_back(scan_row(*line, symbols_));
    }
    return &rows_[at];
  }

  /// The first width that two rows share, so that one bad row does not upset the rest.
  int width() {
    std::vector<int> widths;
    for (std::size_t at = 0; at < kMostLinesWithoutCells && row(at) != nullptr &&
                             row(at)->kind != kProse && widths.size() < 3;
         ++at) {
      if (row(at)->kind != kCells) continue;
      if (std::ranges::count(widths, row(at)->width()) > 0) return row(at)->width();
      widths.push_back(row(at)->width());
    }
    if (!widths.empty()) return widths[0];
    return row(0) != nullptr ? row(0)->width() : 0;
  }

  /// A row with a slip or two in it still counts, so that the message can name it.
  bool is_row(std::size_t at, int width) {
    const Row* here = row(at);
    if (here == nullptr) return false;
    const int excess = std::abs(here->width() - width);
    if (here->kind == kProse) {
      return excess == 0 && width > 9 && here->cells.size() > 2 &&
             classify_text_line(reader_->peek(first_ + at).value_or("")) == TextLine::kOther;
    }
    return here->kind == kCells && excess <= std::max(2, width / 3);
  }

  bool has_next_row(std::size_t at, int width) {
    const bool is_double_spaced = at > 2 && row(1)->kind == kBlank && row(at - 1)->kind == kBlank;
    return is_row(at + (is_double_spaced ? 2 : 1), width);
  }

  bool is_contradicted(const Row& doubtful, std::size_t last) {
    return std::any_of(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(last) + 1,
                       [&](const Row& other) { return other.contradicts(doubtful); });
  }

  /// A blank line parts bands as well as grids. The rows after it are ours if there is room, or if
  /// they are our last band and then the next grid's first.
  bool next_paragraph_fits(std::size_t blank, const GridExtent& extent) {
    const int room = extent.width - extent.sure_rows;
    int rows = 0;
    for (std::size_t at = blank + 1;
         rows <= 2 * room && at - blank < 4 * kMostLinesWithoutCells && row(at) != nullptr; ++at) {
      if (row(at)->kind == kBlank || row(at)->kind == kProse) break;
      rows += row(at)->kind == kCells ? 1 : 0;
    }
    return rows <= room || (rows == 2 * room && extent.width % room == 0);
  }

  LineReader* reader_;
  std::size_t first_;
  std::string_view symbols_;
  std::deque<Row> rows_;
  /// Those that may yet be rows with no givens.
  std::vector<const Row*> doubtful_;
};

bool heads_a_table(std::string_view line) {
  const std::optional<CsvHeader> header =
      line.size() <= kLongestCsvHeader ? read_csv_header(line) : std::nullopt;
  return header && std::max({header->solution, header->name, header->author}) >= 0;
}

/// Gathers the lines of one puzzle in the text format.
class TextScanner {
 public:
  TextScanner(LineReader& reader, std::string_view symbols) : reader_(&reader), symbols_(symbols) {}

  std::size_t scan() {
    for (std::size_t at = 0; const auto line = reader_->peek(at); ++at) {
      if (at > 0 && is_blank_line(*line) && line->find('\t') == std::string_view::npos) continue;
      if (at > 0 && heads_a_table(*line) && !line->starts_with("name ")) break;
      const TextLine kind = classify_text_line(*line);
      if (kind == TextLine::kBlockHeading || kind == TextLine::kField) {
        // A heading that comes again is the next puzzle's, whose genre line is missing or misspelt.
        heading_ = heading_of(*line);
        if (!headings_.insert(heading_).second) return end_before_prose_;
        rows_ = 0;
      } else if (at > 0 && (kind != TextLine::kOther || opens_another_puzzle(*line, at))) {
        break;
      }
      take(*line, at, kind);
    }
    return end_;
  }

 private:
  void take(std::string_view line, std::size_t at, TextLine kind) {
    const Row row = scan_row(line, symbols_);
    const bool is_body = kind == TextLine::kOther;
    const bool is_stray_word = is_body && row.kind == kProse && has_whole_block(line);
    if (is_body && row.kind != kRule && row.kind != kDoubtful && rows_++ == 0) {
      width_ = scan_labels(line, 0).width();
    }
    // Rows under no block's heading are the givens, so a later `givens` is the next puzzle's.
    if (!is_body) is_in_block_ = kind == TextLine::kBlockHeading;
    if (is_body && !is_in_block_ && row.kind == kCells) headings_.insert("givens");
    end_ = at + 1;
    if (!is_stray_word) end_before_prose_ = end_;
  }

  /// Whether the block has no need of this line.
  [[nodiscard]] bool has_whole_block(std::string_view line) const {
    if (heading_ == "sums") return rows_ > 0 && !has_one_of(line, "=:");
    return rows_ >= width_ && rows_ > 0;
  }

  bool opens_another_puzzle(std::string_view line, std::size_t at) {
    if (opens_marked_puzzle(line)) return true;
    if (line.find('=') != std::string_view::npos) return false;
    const bool follows_heading = rows_ == 0 && !heading_.empty();
    if (!follows_heading && is_whole_puzzle(line, symbols_)) return true;
    if (at == end_) return false;

    // After a blank line: a title and its puzzle, or a bare grid.
    const bool is_title = scan_row(line, symbols_).kind == kProse;
    const std::size_t body = is_title ? skip_blank_lines(*reader_, at + 1) : at;
    const TextLine next = classify_text_line(reader_->peek(body).value_or(""));
    if (next == TextLine::kGenre || next == TextLine::kGenreOrTitle) return true;
    if (!has_whole_block(line) || (is_title && words_of(line, " \t,;").size() == 1)) return false;
    const GridExtent grid = grid_extent(*reader_, body, symbols_);
    return grid.rows == grid.width && grid.width >= 4;
  }

  LineReader* reader_;
  std::string_view symbols_;
  std::set<std::string> headings_;
  std::string heading_;
  bool is_in_block_ = false;
  /// Of the block under the last heading.
  int rows_ = 0;
  int width_ = 0;
  std::size_t end_ = 1;
  std::size_t end_before_prose_ = 1;
};

}  // namespace

bool opens_json(std::string_view line) {
  return trim(line).starts_with('{');
}

bool opens_marked_puzzle(std::string_view line) {
  return opens_json(line) || opens_code(line) || opens_opensudoku(line) || opens_path_puzzle(line);
}

bool is_empty_row(std::string_view line) {
  return is_blank_line(trim(line, " \t,;\""));
}

std::size_t skip_blank_lines(LineReader& reader, std::size_t ahead) {
  for (auto line = reader.peek(ahead); line; line = reader.peek(++ahead)) {
    if (!is_empty_row(*line)) break;
  }
  return ahead;
}

Extent json_extent(LineReader& reader) {
  JsonNesting nesting;
  std::size_t at = 0;
  for (auto line = reader.peek(0); line; line = reader.peek(++at)) {
    if (at > 0 && nesting.is_cut_off_by(*line)) break;
    const std::size_t end = nesting.scan(*line);
    if (end == std::string_view::npos) continue;
    const std::size_t next = next_object(*line, end);
    if (next == 0) return {at + 1, 0};
    return {at,
            static_cast<std::size_t>(&(*line)[next] - reader.unread().data()) - reader.extent(at)};
  }
  return {at, 0};
}

std::size_t distance_to_next_object(std::string_view text) {
  return next_object(text, JsonNesting().scan(text));
}

std::size_t text_extent(LineReader& reader, std::string_view symbols) {
  return TextScanner(reader, symbols).scan();
}

GridExtent grid_extent(LineReader& reader, std::size_t ahead, std::string_view symbols) {
  return GridScanner(reader, ahead, symbols).scan();
}

}  // namespace gridsmith::formats

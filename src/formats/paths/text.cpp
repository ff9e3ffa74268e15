#include "formats/paths/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/cell_names.hpp"
#include "core/text.hpp"
#include "formats/json/reader.hpp"
#include "formats/paths/answer.hpp"
#include "formats/paths/grids.hpp"
#include "formats/typed/cells.hpp"
#include "formats/typed/row.hpp"
#include "formats/typed/text_fields.hpp"
#include "gridsmith/error.hpp"
#include "paths/model.hpp"

namespace gridsmith::formats {
namespace {

using namespace paths;

/// By `Side`.
constexpr std::string_view kCompass = "nesw";

std::string first_word(std::string_view line) {
  const std::string_view start = trim(line.substr(0, 40), kTextSeparators);
  return lowered(start.substr(0, find_one_of(start, kTextSeparators)));
}

class Reader {
 public:
  explicit Reader(std::string_view text) {
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
      try {
        if (number == 0) {
          read_genre_line(line);
        } else {
          add_line({line, number});
        }
      } catch (const InvalidPuzzle& error) {
        throw InvalidPuzzle(error.what(), number);
      }
      ++number;
    }
  }

  PathDocument read() && {
    if (blocks_.contains("regions") != (genre_ == Genre::kWataridori)) {
      throw InvalidPuzzle(genre_ == Genre::kWataridori
                              ? "a wataridori needs a block headed 'regions'"
                              : "only a wataridori has regions");
    }
    if (!blocks_.contains("clues"))
      throw InvalidPuzzle(fmt::format("a {} needs a block headed '{}'", name_of(genre_),
                                      genre_ == Genre::kNumberlink ? "givens" : "circles"));
    // Regions have no empty cells, so they are the surest guide to the size.
    const std::optional<WordGrid> regions =
        genre_ == Genre::kWataridori ? std::optional(grid_of("regions")) : std::nullopt;
    const WordGrid clues = grid_of("clues");
    PathPuzzle& puzzle = document_.puzzle = {genre_, clues.words.rows(), clues.words.columns()};
    puzzle.fill |= fill_;
    puzzle.self_touch = self_touch_;
    if (regions) read_regions(*regions);
    if (genre_ == Genre::kNumberlink) {
      read_labels(clues, document_);
    } else {
      read_circles(clues);
    }
    if (blocks_.contains("solution")) take_answer(read_lines(grid_of("solution")), document_);
    return std::move(document_);
  }

 private:
  void read_genre_line(std::string_view line) {
    genre_ = path_genre_of(line).value_or(Genre::kNumberlink);
    const std::vector<std::string_view> words =
        words_of(line.substr(0, line.find('#')), kTextSeparators);
    for (const std::string_view word : std::span(words).subspan(1)) {
      if (lowered(word) == "fill") {
        fill_ = true;
      } else if (lowered(word) == "no-self-touch") {
        self_touch_ = false;
      } else if (const auto dimensions = dimensions_of(lowered(word))) {
        size_ = {(*dimensions)[0], (*dimensions)[1]};
        require_size((*dimensions)[0], (*dimensions)[1]);
      } else {
        throw InvalidPuzzle(
            fmt::format("unknown word {} in the genre line; it may hold fill, no-self-touch and a "
                        "size such as 10x12",
                        in_quotes(word)));
      }
    }
  }

  void add_line(NumberedLine line) {
    std::string heading = first_word(line.text);
    if (is_among(heading, {"givens", "circles"})) heading = "clues";
    if (is_among(heading, {"name", "author", "symbols", "state", "meta", "size"})) {
      read_field(heading, field_value(line.text));
    } else if (is_among(heading, {"clues", "regions", "solution"})) {
      const auto [block, is_new] = blocks_.try_emplace(heading);
      if (!is_new)
        throw InvalidPuzzle(
            fmt::format("a second block headed {}", in_quotes(first_word(line.text))));
      block_ = &block->second;
    } else if (!is_blank_line(line.text) || (block_ != nullptr && line.text.starts_with('\t'))) {
      // Rows under no heading are the clues.
      if (block_ == nullptr && trim(line.text, kTextSeparators).empty()) return;
      if (block_ == nullptr) block_ = &blocks_["clues"];
      block_->push_back(line);
    }
  }

  void read_field(std::string_view heading, const std::string& value) {
    if (heading == "name") document_.name = value;
    if (heading == "author") document_.author = value;
    if (heading == "symbols") document_.symbols = value;
    if (heading == "state") document_.state = compact_json_object(value);
    if (heading == "meta") document_.meta = compact_json_object(value);
    if (heading != "size") return;
    const auto dimensions = dimensions_of(lowered(value));
    if (!dimensions)
      throw InvalidPuzzle(fmt::format("the size is {}; expected ROWSxCOLUMNS", in_quotes(value)));
    size_ = {(*dimensions)[0], (*dimensions)[1]};
  }

  WordGrid grid_of(const std::string& heading) {
    TextLines& rows = blocks_.at(heading);
    if (heading == "regions")
      std::erase_if(
          rows, [](const NumberedLine& row) { return trim(row.text, kTextSeparators).empty(); });
    WordGrid grid(rows, size_,
                  heading == "clues" ? "the block of clues" : "the " + heading + " block");
    size_ = {grid.words.rows(), grid.words.columns()};
    return grid;
  }

  [[noreturn]] static void refuse(const WordGrid& grid, int cell, std::string_view expected) {
    const Cell place = grid.words.cell_at(cell);
    throw InvalidPuzzle(fmt::format("{} is {}; expected {}", cell_name(place),
                                    in_quotes(grid.words[cell]), expected),
                        grid.lines[place.row]);
  }

  void read_regions(const WordGrid& grid) {
    std::map<std::string_view, Region> numbers;
    for (int cell = 0; cell < grid.words.area(); ++cell) {
      if (is_blank(grid.words[cell])) refuse(grid, cell, "the label of a region");
      document_.puzzle.regions[cell] =
          numbers.try_emplace(grid.words[cell], numbers.size()).first->second;
    }
  }

  void read_circles(const WordGrid& grid) {
    for (int cell = 0; cell < grid.words.area(); ++cell) {
      const std::string_view word = grid.words[cell];
      if (is_blank(word)) continue;
      const bool is_blank_circle = is_among(word, {"o", "O", "?"});
      if (!is_blank_circle && to_int(word).value_or(-1) < 0)
        refuse(grid, cell, "a number, o for a blank circle, or . for none");
      document_.puzzle.clues[cell] = to_int(word).value_or(kBlankCircle);
    }
  }

  static Lines read_lines(const WordGrid& grid) {
    Lines lines(grid.words.rows(), grid.words.columns());
    for (int cell = 0; cell < lines.area(); ++cell) {
      for (const char letter : is_blank(grid.words[cell]) ? "" : lowered(grid.words[cell])) {
        if (!is_one_of(letter, kCompass))
          refuse(grid, cell, "the sides that a line leaves by, such as ns or e");
        lines[cell] |= bit_of(static_cast<Side>(kCompass.find(letter)));
      }
    }
    for (int cell = 0; cell < lines.area(); ++cell) {
      for (const Side side : kSides) {
        const Cell next = beside(lines.cell_at(cell), side);
        if (has(lines[cell], side) && !(lines.contains(next) && has(lines[next], opposite(side))))
          refuse(grid, cell, "only lines that its neighbours go on with");
      }
    }
    return lines;
  }

  PathDocument document_;
  Genre genre_ = Genre::kNumberlink;
  bool fill_ = false;
  bool self_touch_ = true;
  std::optional<Size> size_;
  std::map<std::string, TextLines> blocks_;
  TextLines* block_ = nullptr;
};

template <typename Value, typename Spell>
void write_values(std::string_view heading, const Rectangle<Value>& values, Spell spell,
                  std::string& out) {
  std::vector<std::string> labels(values.area());
  std::ranges::transform(values.values(), labels.begin(), spell);
  write_block(heading, labels, values.columns(), out);
}

std::string spell_sides(Sides sides) {
  std::string letters;
  for (const Side side : {kUp, kDown, kRight, kLeft}) {
    if (has(sides, side)) letters += kCompass[side];
  }
  return letters;
}

}  // namespace

std::optional<Genre> path_genre_of(std::string_view line) {
  const auto* const found = std::ranges::find(kGenreNames, first_word(line));
  const auto genre = static_cast<Genre>(found - kGenreNames.begin());
  return found != kGenreNames.end() && is_path_genre(genre) ? std::optional(genre) : std::nullopt;
}

PathDocument read_path_text(std::string_view text) {
  return Reader(text).read();
}

void write_text(const PathDocument& document, std::string& out) {
  const PathPuzzle& puzzle = document.puzzle;
  const Lines answer = answer_of(document);
  out += fmt::format("{} {}x{}{}{}\n", name_of(puzzle.genre), puzzle.clues.rows(),
                     puzzle.clues.columns(),
                     puzzle.fill && puzzle.genre != Genre::kMintonette ? " fill" : "",
                     puzzle.self_touch ? "" : " no-self-touch");
  write_field("name", document.name, out);
  write_field("author", document.author, out);
  write_field("symbols", document.symbols, out);
  if (puzzle.genre == Genre::kWataridori)
    write_values("regions", pieces_of(puzzle.regions), letter_label, out);
  write_values(
      puzzle.genre == Genre::kNumberlink ? "givens" : "circles", puzzle.clues,
      [&](Clue clue) { return spell_clue(clue, document.symbols); }, out);
  if (document.solution) write_values("solution", answer, spell_sides, out);
  write_field("state", document.state, out);
  write_field("meta", document.meta, out);
  out += '\n';
}

}  // namespace gridsmith::formats

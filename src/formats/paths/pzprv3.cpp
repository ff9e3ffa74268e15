// A header of four lines, then a Wataridori's walls, the cells, and the player's lines.
#include <fmt/format.h>

#include <vector>

#include "core/text.hpp"
#include "formats/paths/answer.hpp"
#include "formats/paths/pzpr.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::formats {
namespace {

using namespace paths;

class Reader {
 public:
  explicit Reader(std::string_view text) {
    const std::vector<std::string_view> lines = lines_of(text);
    for (int number = 0; number < std::ssize(lines); ++number) {
      for (const std::string_view part : words_of(lines[number], "/")) {
        for (const std::string_view word : words_of(part, " \t")) words_.push_back({word, number});
      }
    }
  }

  PathDocument read() {
    const std::string_view version = take();
    const std::string_view genre = take();
    const std::string_view rows = take();
    PathDocument document{pzpr_board(genre, rows, take())};
    PathPuzzle& puzzle = document.puzzle;
    if (genre == "arukone" && peek().ends_with("passallcell"))
      puzzle.fill = take() == "passallcell";
    if (genre == "wataridori") read_regions(version, puzzle);
    for (Clue& clue : puzzle.clues.values()) clue = take_clue(genre);
    settle_pzpr_labels(document, genre);
    if (!peek().empty()) take_answer(take_sides(puzzle.clues), document);
    return document;
  }

 private:
  struct Word {
    std::string_view text;
    int line;
  };

  [[nodiscard]] std::string_view peek() const {
    return next_ < words_.size() ? words_[next_].text : "";
  }

  std::string_view take() {
    if (next_ == words_.size())
      throw InvalidPuzzle("the file is cut off", words_.empty() ? 0 : words_.back().line);
    return words_[next_++].text;
  }

  [[noreturn]] void refuse_last(std::string_view expected) const {
    throw InvalidPuzzle(
        fmt::format("expected {}, not {}", expected, in_quotes(words_[next_ - 1].text)),
        words_[next_ - 1].line);
  }

  [[nodiscard]] int number_of(std::string_view word, int least, std::string_view expected) const {
    const int number = to_int(word).value_or(least - 1);
    if (number < least) refuse_last(expected);
    return number;
  }

  Lines take_sides(const Rectangle<Clue>& board) {
    Lines lines(board.rows(), board.columns());
    for (const Side side : {kRight, kDown}) {
      for_each_inner_side(board.rows(), board.columns(), side, [&](Cell cell) {
        if (number_of(take(), -1, "1, 0 or -1 for a side") == 1) join(lines, cell, side);
      });
    }
    return lines;
  }

  void read_regions(std::string_view version, PathPuzzle& puzzle) {
    if (peek() == "f") puzzle.fill = !take().empty();
    if (version >= "pzprv3.2") {
      puzzle.regions = regions_within(take_sides(puzzle.clues));
      return;
    }
    [[maybe_unused]] const int stated_count = number_of(take(), 1, "the number of regions");
    for (Region& region : puzzle.regions.values())
      region = number_of(take(), 0, "a region's number");
  }

  Clue take_clue(std::string_view genre) {
    std::string_view word = take();
    if (word == ".") return kNoClue;
    if (genre == "mintonette") word.remove_prefix(word.find(',') + 1);
    if (word == "-") return kBlankCircle;
    const std::size_t letter = word.size() == 1 && genre == "arukone" ? kArukoneLetters.find(word)
                                                                      : std::string_view::npos;
    return letter != std::string_view::npos ? static_cast<Clue>(letter + 1)
                                            : number_of(word, 0, "a clue, - or . for a cell");
  }

  std::vector<Word> words_;
  std::size_t next_ = 0;
};

void write_sides(const Lines& lines, std::string& out) {
  for (const Side side : {kRight, kDown}) {
    for (int row = 0; row < lines.rows() - (side == kDown ? 1 : 0); ++row) {
      for (int column = 0; column < lines.columns() - (side == kRight ? 1 : 0); ++column) {
        out += has(lines[Cell{row, column}], side) ? "1 " : "0 ";
      }
      out += '\n';
    }
  }
}

}  // namespace

PathDocument read_pzprv3(std::string_view text) {
  return Reader(text).read();
}

void write_pzprv3(const PathDocument& document, std::string& out) {
  const PathPuzzle& puzzle = document.puzzle;
  const std::string_view genre = pzpr_genre_of(puzzle);
  const Lines answer = answer_of(document);
  const bool has_walls = puzzle.genre == Genre::kWataridori;
  out += fmt::format("pzprv3{}\n{}\n{}\n{}\n", has_walls ? ".2" : "", genre, puzzle.clues.rows(),
                     puzzle.clues.columns());
  if (genre == "arukone") out += "passallcell\n";
  if (has_walls && puzzle.fill) out += "f\n";
  if (has_walls) write_sides(walls_of(puzzle.regions), out);
  for (int cell = 0; cell < puzzle.clues.area(); ++cell) {
    const Clue clue = puzzle.clues[cell];
    if (genre == "mintonette" && clue != kNoClue) out += "0,";
    if (clue < 0) {
      out += clue == kNoClue ? '.' : '-';
    } else {
      out += genre == "arukone" ? std::string(1, kArukoneLetters[clue - 1]) : std::to_string(clue);
    }
    out += (cell + 1) % puzzle.clues.columns() == 0 ? " \n" : " ";
  }
  write_sides(answer, out);
}

}  // namespace gridsmith::formats

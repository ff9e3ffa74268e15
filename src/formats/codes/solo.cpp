// A game ID of Simon Tatham's Solo: parameters, a colon, and then the givens, a jigsaw's walls, and
// a killer's walls and sums, split by commas.
#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "formats/codes/address.hpp"
#include "formats/codes/cage_map.hpp"
#include "formats/codes/codes.hpp"
#include "gridsmith/error.hpp"
#include "paths/model.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

constexpr Capacity kCapacity{
    .format = "solo", .has_regions = true, .has_cages = true, .has_diagonals = true};
constexpr int kLargestSize = 31;
constexpr int kLongestRun = 26;

struct Parameters {
  int height = 0;
  int width = 1;
  /// The letters after the size.
  std::string_view flags;
};

int take_number(std::string_view& text) {
  const std::size_t end = std::ranges::find_if_not(text, is_digit) - text.begin();
  return to_int(std::exchange(text, text.substr(end)).substr(0, end)).value_or(0);
}

Parameters parameters_of(std::string_view text) {
  Parameters parameters{.height = std::min(take_number(text), 1000)};
  if (text.size() > 1 && text[0] == 'x' && is_digit(text[1])) {
    text.remove_prefix(1);
    parameters.width = std::min(take_number(text), 1000);
  } else if (!has_one_of(text, "j")) {
    parameters.width = parameters.height;
  }
  parameters.flags = text;
  return parameters;
}

/// From the address of the game's web page too.
std::string id_in(std::string_view code) {
  const Address address(code);
  return lowered(address.path.ends_with("solo.html") ? unescaped(address.fragment) : code);
}

/// Across each row, and then down each column.
std::vector<Segment> inner_edges(int size) {
  std::vector<Segment> edges;
  for (const bool is_across : {true, false}) {
    for (int line = 0; line < size; ++line) {
      for (int at = 1; at < size; ++at)
        edges.push_back(is_across ? Segment{{{line, at - 1}, {line, at}}}
                                  : Segment{{{at - 1, line}, {at, line}}});
    }
  }
  return edges;
}

/// A letter skips cells, and `_` parts two numbers.
Square<int> read_numbers(std::string_view text, int size, std::string_view what) {
  Square<int> numbers(size);
  int cell = 0;
  while (!text.empty() && cell <= numbers.area()) {
    if (is_digit(text[0])) {
      const int number = take_number(text);
      if (number == 0)
        throw InvalidPuzzle(fmt::format("the Solo ID has a bad number in its {}", what));
      if (cell++ < numbers.area()) numbers[cell - 1] = number;
      continue;
    }
    if (!is_lower(text[0]) && text[0] != '_')
      throw InvalidPuzzle(fmt::format("the Solo ID has {} in its {}", in_quotes(text), what));
    if (text[0] != '_') cell += text[0] - 'a' + 1;
    text.remove_prefix(1);
  }
  if (cell == numbers.area()) return numbers;
  throw InvalidPuzzle(fmt::format("the Solo ID has {} cells in its {} than a {}x{} grid",
                                  cell < numbers.area() ? "fewer" : "more", what, size, size));
}

/// `_` is a wall, and a letter so many open edges and then a wall. `z` is open edges alone: 26 to
/// Solo's reader and 25 to its writer, so the total has to tell.
Square<int> read_walls(std::string_view text, int size, std::string_view what) {
  const std::vector<Segment> edges = inner_edges(size);
  const auto open_edges = [](char mark) { return mark == '_' ? 0 : mark - 'a' + 1; };
  std::ptrdiff_t total = 0;
  for (const char mark : text) {
    if (!is_lower(mark) && mark != '_')
      throw InvalidPuzzle(fmt::format("the Solo ID has {} in its {}", in_quotes({&mark, 1}), what));
    total += std::min(open_edges(mark) + 1, kLongestRun);
  }
  const std::ptrdiff_t excess = total - std::ssize(edges) - 1;
  if ((excess != 0 && excess != std::ranges::count(text, 'z')) || text.ends_with('z'))
    throw InvalidPuzzle(
        fmt::format("the {0} of the Solo ID do not fit a {1}x{1} grid", what, size));
  paths::Lines open(size, size);
  std::size_t edge = 0;
  for (const char mark : text) {
    const int run = open_edges(mark) - (mark == 'z' && excess != 0 ? 1 : 0);
    for (int at = 0; at < run; ++at, ++edge)
      paths::join_cells(open, edges[edge][0], edges[edge][1]);
    if (mark != 'z') ++edge;
  }
  const Rectangle<Region> pieces = paths::pieces_joined_by(open);
  Square<int> labels(size);
  std::ranges::copy(pieces.values(), labels.values().begin());
  return labels;
}

template <typename Number>
std::string numbers_text(const Square<Number>& numbers) {
  std::string text;
  for (const int number : numbers.values()) {
    const char last = text.empty() ? 'z' : text.back();
    if (number != 0) {
      text += fmt::format("{}{}", is_digit(last) ? "_" : "", number);
    } else if (is_lower(last) && last != 'z') {
      ++text.back();
    } else {
      text += 'a';
    }
  }
  return text;
}

std::string walls_text(const Square<int>& labels, std::string_view what) {
  if (!is_each_connected(labels)) kCapacity.refuse(fmt::format("a {} in separate pieces", what));
  std::string text;
  int run = 0;
  const auto add_wall = [&] {
    text.append(run / kLongestRun, 'z');
    text += run % kLongestRun == 0 ? '_' : static_cast<char>('a' + (run % kLongestRun) - 1);
    run = 0;
  };
  for (const auto [one, other] : inner_edges(labels.size())) {
    if (labels[one] == labels[other]) {
      ++run;
    } else {
      add_wall();
    }
  }
  add_wall();
  return text;
}

std::string cages_text(Sudoku puzzle) {
  if (puzzle.size() > sudoku::kClassicSize) kCapacity.refuse("a killer above 9x9");
  for (const Cage& cage : puzzle.cages) {
    if (cage.cells.size() == 1 || std::ssize(cage.cells) > puzzle.size())
      kCapacity.refuse(fmt::format("a cage of {}", counted(cage.cells.size(), "cell")));
  }
  puzzle.givens = Grid(puzzle.size());
  const CageMap map(puzzle, kCapacity);
  map.require_sums(kCapacity, true);
  return fmt::format(",{},{}", walls_text(map.labels, "cage"), numbers_text(map.sums));
}

}  // namespace

bool opens_solo(std::string_view line) {
  if (line.find("solo.html#") != std::string_view::npos) return true;
  const std::size_t end = find_one_of(line, ":#");
  if (!is_digit(line[0]) || end + 1 >= line.size() || end > 12) return false;
  const std::string head = lowered(line.substr(0, end));
  const Parameters parameters = parameters_of(head);
  const auto is_flag = [](char c) { return is_digit(c) || is_one_of(c, "jxkarmdtbieu"); };
  // A title such as `3x3:5` or `9x9#12` is none.
  const std::string_view body = line.substr(end + 1);
  const bool has_body = line[end] == '#' ? body.size() > 3 : !std::ranges::all_of(body, is_digit);
  return has_one_of(head, "xj") && std::ranges::all_of(parameters.flags, is_flag) && has_body &&
         parameters.height * parameters.width <= kLargestSize && !has_one_of(line, ".");
}

AnyDocument read_solo(std::string_view code) {
  const std::string id = id_in(code);
  const std::size_t end = find_one_of(id, ":#");
  if (end == id.size()) throw InvalidPuzzle("expected a Solo ID such as 2x2:a1d2b3d3a");
  if (id[end] == '#') {
    throw InvalidPuzzle(
        "this is a random seed, which only Solo can expand; open it there, and copy the game ID "
        "with a colon from Game > Specific");
  }
  const auto [height, width, flags] = parameters_of(std::string_view(id).substr(0, end));
  const int size = height * width;
  const bool is_jigsaw = has_one_of(flags, "j") || width == 1;
  const bool is_killer = has_one_of(flags, "k");
  Document document{Sudoku(size)};
  Sudoku& puzzle = document.sudoku;
  const auto parts = words_of(std::string_view(id).substr(end + 1), ",");
  const std::size_t needed = 1 + (is_jigsaw ? 1 : 0) + (is_killer ? 2 : 0);
  if (parts.size() != needed) {
    throw InvalidPuzzle(
        fmt::format("the Solo ID has {} after its colon; its parameters call for {}",
                    counted(parts.size(), "part"), needed));
  }
  const Square<int> givens = read_numbers(parts[0], size, "givens");
  if (const int most = std::ranges::max(givens.values()); most > size)
    throw InvalidPuzzle(fmt::format("the Solo ID has the given {}; the most is {}", most, size));
  std::ranges::copy(givens.values(), puzzle.givens.values().begin());
  puzzle.regions = is_jigsaw ? read_walls(parts[1], size, "region walls") : boxes(height, width);
  puzzle.diagonals = has_one_of(flags, "x");
  if (is_killer) {
    CageMap map(size);
    map.labels = read_walls(parts[needed - 2], size, "cage walls");
    map.sums = read_numbers(parts[needed - 1], size, "sums");
    require_sums_everywhere(map);
    map.add_to(puzzle);
  }
  return document;
}

void write_solo(const Document& document, std::string& out) {
  const Sudoku& puzzle = document.sudoku;
  const int size = puzzle.size();
  if (size < 3 || size > kLargestSize) kCapacity.refuse(fmt::format("a {0}x{0} grid", size));
  const Regions regions = regions_or_rows(puzzle);
  const int height = box_height_of(regions);
  const bool has_boxes = height > 1 && height < size;
  out += fmt::format(
      "{}{}{}:{}{}{}\n",
      has_boxes ? fmt::format("{}x{}", height, size / height) : fmt::format("{}j", size),
      puzzle.diagonals ? "x" : "", puzzle.cages.empty() ? "" : "k", numbers_text(puzzle.givens),
      has_boxes ? "" : ',' + walls_text(regions, "region"),
      puzzle.cages.empty() ? "" : cages_text(puzzle));
}

}  // namespace gridsmith::formats

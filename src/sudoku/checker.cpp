#include "sudoku/checker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <map>
#include <numeric>

#include "core/text.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku {
namespace {

/// Holds a grid, full or not, against the rules.
class Checker {
 public:
  /// `subject` opens each message that depends on the grid.
  Checker(const Sudoku& puzzle, const Grid& grid, std::string_view subject)
      : puzzle_(&puzzle), grid_(&grid), size_(puzzle.size()), subject_(subject) {}

  std::vector<Fault> faults() && { return std::move(faults_); }

  void every_cell_has_a_digit() {
    const auto cells = cells_where([&](Cell at) { return digit(at) < 1 || digit(at) > size_; });
    if (cells.empty()) return;
    add("every_cell_has_a_digit", cells,
        fmt::format("{}no digit from 1 to {} is at {}", subject_, size_, cell_names(cells)));
  }

  void givens_stay() {
    const Grid& givens = puzzle_->givens;
    const auto cells =
        cells_where([&](Cell at) { return givens[at] != 0 && givens[at] != digit(at); });
    if (cells.empty()) return;
    add("givens_stay", cells,
        fmt::format("{}the given is not kept at {}", subject_, cell_names(cells)));
  }

  void digits_differ_in_lines() {
    std::vector<Cell> cells(size_);
    for (int line = 0; line < size_; ++line) {
      for (int at = 0; at < size_; ++at) cells[at] = {line, at};
      digits_differ("digits_differ_in_row", cells, "row");
      for (int at = 0; at < size_; ++at) cells[at] = {at, line};
      digits_differ("digits_differ_in_column", cells, "column");
    }
  }

  void digits_differ_in_regions() {
    if (!puzzle_->regions) return;
    std::map<Region, std::vector<Cell>> regions;
    for (const Cell cell : cells_where([](Cell) { return true; })) {
      regions[(*puzzle_->regions)[cell]].push_back(cell);
    }
    const std::string_view kind = has_usual_boxes(*puzzle_) ? "box" : "region";
    for (const auto& [region, cells] : regions) {
      digits_differ("digits_differ_in_region", cells, kind);
    }
  }

  void digits_differ_on_diagonals() {
    if (!puzzle_->diagonals) return;
    for (const auto& cells :
         {cells_where([](Cell at) { return at.row == at.column; }),
          cells_where([&](Cell at) { return at.row + at.column == size_ - 1; })}) {
      digits_differ("digits_differ_in_diagonal", cells, "diagonal");
    }
  }

  void digits_differ_in_cages() {
    for (const Cage& cage : puzzle_->cages) {
      digits_differ("digits_differ_in_cage", cage.cells, "cage");
    }
  }

  void cages_fit() {
    for (const Cage& cage : puzzle_->cages) {
      if (std::ssize(cage.cells) <= size_) continue;
      add("cage_fits", cage.cells,
          fmt::format("{} has {} cells, but there are only {} different digits", name_of(cage),
                      cage.cells.size(), size_));
    }
  }

  void cages_add_up() {
    for (const Cage& cage : puzzle_->cages) {
      if (cage.sum && std::ssize(cage.cells) <= size_) cage_adds_up(cage, *cage.sum);
    }
  }

 private:
  [[nodiscard]] int digit(Cell cell) const { return (*grid_)[cell]; }

  template <typename Predicate>
  [[nodiscard]] std::vector<Cell> cells_where(Predicate holds) const {
    std::vector<Cell> cells;
    for (int row = 0; row < size_; ++row) {
      for (int column = 0; column < size_; ++column) {
        if (holds(Cell{row, column})) cells.push_back({row, column});
      }
    }
    return cells;
  }

  static std::string name_of(const Cage& cage) {
    return "cage at " + cell_name(std::ranges::min(cage.cells));
  }

  void add(std::string_view rule, const std::vector<Cell>& cells, std::string text) {
    faults_.push_back({std::string(rule), cells, std::move(text)});
  }

  void digits_differ(std::string_view rule, const std::vector<Cell>& cells, std::string_view kind) {
    std::bitset<256> seen;
    std::bitset<256> repeated;
    for (const Cell cell : cells) {
      repeated[digit(cell)] = seen[digit(cell)];
      seen[digit(cell)] = true;
    }
    for (int value = 1; value <= size_; ++value) {
      if (!repeated[value]) continue;
      std::vector<Cell> clashing = cells;
      std::erase_if(clashing, [&](Cell cell) { return digit(cell) != value; });
      add(rule, clashing,
          fmt::format("{}{} hold {} in the same {}", subject_, cell_names(clashing), value, kind));
    }
  }

  /// The empty cells must be able to make up the sum from the digits that the cage has not used.
  void cage_adds_up(const Cage& cage, int sum) {
    std::vector<int> unused(size_);
    std::iota(unused.begin(), unused.end(), 1);
    int filled_sum = 0;
    std::ptrdiff_t empty = 0;
    for (const Cell cell : cage.cells) {
      filled_sum += digit(cell);
      empty += digit(cell) == 0 ? 1 : 0;
      std::erase(unused, digit(cell));
    }
    const int least = std::accumulate(unused.begin(), unused.begin() + empty, filled_sum);
    const int most = std::accumulate(unused.end() - empty, unused.end(), filled_sum);
    if (sum >= least && sum <= most) return;

    const std::string text =
        empty == 0 ? fmt::format("{}{} adds up to {}, not {}", subject_, name_of(cage), least, sum)
                   : fmt::format("{} has {} and sum {}; {}the {} is {}", name_of(cage),
                                 counted(cage.cells.size(), "cell"), sum,
                                 filled_sum > 0 ? "with the digits in it " : "",
                                 sum < least ? "least" : "most", sum < least ? least : most);
    add("cage_adds_up", cage.cells, text);
  }

  const Sudoku* puzzle_;
  const Grid* grid_;
  int size_;
  std::string_view subject_;
  std::vector<Fault> faults_;
};

void apply_placement_rules(Checker& checker) {
  checker.digits_differ_in_lines();
  checker.digits_differ_in_regions();
  checker.digits_differ_on_diagonals();
  checker.digits_differ_in_cages();
  checker.cages_add_up();
}

}  // namespace

std::vector<Fault> faults_in_givens(const Sudoku& puzzle) {
  Checker checker(puzzle, puzzle.givens, "");
  checker.cages_fit();
  apply_placement_rules(checker);
  return std::move(checker).faults();
}

std::vector<Fault> faults_in_solution(const Sudoku& puzzle, const Grid& solution) {
  Checker checker(puzzle, solution, "in the stated solution, ");
  checker.every_cell_has_a_digit();
  checker.givens_stay();
  apply_placement_rules(checker);
  return std::move(checker).faults();
}

}  // namespace gridsmith::sudoku

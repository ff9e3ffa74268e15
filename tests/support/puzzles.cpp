#include "support/puzzles.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "formats/input/splitter.hpp"
#include "formats/json/writer.hpp"
#include "formats/table.hpp"
#include "gridsmith/error.hpp"
#include "gridsmith/system.hpp"
#include "sudoku/checker.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::testing {
namespace {

class NaiveSolver {
 public:
  NaiveSolver(const Sudoku& puzzle, std::size_t most)
      : puzzle_(&puzzle),
        most_(most),
        grid_(puzzle.givens),
        cage_of_(puzzle.size()),
        peers_(puzzle.size()) {
    for (const Cage& cage : puzzle.cages) {
      for (const Cell cell : cage.cells) cage_of_[cell] = &cage;
    }
    for (int a = 0; a < grid_.area(); ++a) {
      for (int b = 0; b < grid_.area(); ++b) {
        if (a != b && see_each_other(grid_.cell_at(a), grid_.cell_at(b))) peers_[a].push_back(b);
      }
    }
  }

  std::vector<Grid> solve() {
    for (int cell = 0; cell < grid_.area(); ++cell) {
      if (grid_[cell] != 0 && !fits(cell)) return {};
    }
    fill();
    return solutions_;
  }

 private:
  [[nodiscard]] bool see_each_other(Cell a, Cell b) const {
    const int last = grid_.size() - 1;
    const bool share_diagonal = (a.row == a.column && b.row == b.column) ||
                                (a.row + a.column == last && b.row + b.column == last);
    return a.row == b.row || a.column == b.column || (puzzle_->diagonals && share_diagonal) ||
           (puzzle_->regions && (*puzzle_->regions)[a] == (*puzzle_->regions)[b]) ||
           (cage_of_[a] != nullptr && cage_of_[a] == cage_of_[b]);
  }

  [[nodiscard]] bool fits(int cell) const {
    for (const int peer : peers_[cell]) {
      if (grid_[peer] == grid_[cell]) return false;
    }
    const Cage* cage = cage_of_[cell];
    if (cage == nullptr || !cage->sum) return true;
    int sum = 0;
    int empty = 0;
    for (const Cell member : cage->cells) {
      sum += grid_[member];
      empty += grid_[member] == 0 ? 1 : 0;
    }
    return sum + empty <= *cage->sum && sum + (empty * grid_.size()) >= *cage->sum;
  }

  /// The empty cell that the fewest digits fit, or the area if there is none.
  int tightest_cell() {
    int best = grid_.area();
    int fewest = grid_.size() + 1;
    for (int cell = 0; cell < grid_.area() && fewest > 1; ++cell) {
      if (grid_[cell] != 0) continue;
      int fitting = 0;
      for (grid_[cell] = static_cast<Digit>(grid_.size()); grid_[cell] > 0; --grid_[cell]) {
        fitting += fits(cell) ? 1 : 0;
      }
      if (fitting < fewest) best = cell;
      fewest = std::min(fewest, fitting);
    }
    return best;
  }

  void fill() {
    const int cell = tightest_cell();
    if (cell == grid_.area()) {
      solutions_.push_back(grid_);
      return;
    }
    for (int digit = 1; digit <= grid_.size() && solutions_.size() < most_; ++digit) {
      grid_[cell] = static_cast<Digit>(digit);
      if (fits(cell)) fill();
    }
    grid_[cell] = 0;
  }

  const Sudoku* puzzle_;
  std::size_t most_;
  Grid grid_;
  Square<const Cage*> cage_of_;
  Square<std::vector<int>> peers_;
  std::vector<Grid> solutions_;
};

}  // namespace

std::vector<Grid> naive_solutions(const Sudoku& puzzle, std::size_t most) {
  return NaiveSolver(puzzle, most).solve();
}

Variant RandomPuzzles::variant(int size) {
  const int regions = below(4);
  return {size, regions == 0, regions == 1, below(2) == 0, below(5) == 0};
}

Sudoku RandomPuzzles::puzzle(const Variant& variant, int percent_given) {
  const Grid grid = filled_grid(variant.size);
  Sudoku puzzle(variant.size);
  puzzle.diagonals = variant.diagonals;
  if (variant.jigsaw) bend_regions(grid, *puzzle.regions);
  if (variant.latin) puzzle.regions.reset();
  if (variant.killer) puzzle.cages = cages(grid);
  // The grid ignores the diagonals, so those puzzles keep few digits and are often impossible.
  if (variant.diagonals && variant.size <= 6) percent_given /= 3;
  for (int cell = 0; cell < grid.area(); ++cell) {
    if (below(100) < percent_given) puzzle.givens[cell] = grid[cell];
  }
  if (below(4) != 0) return puzzle;
  if (puzzle.cages.empty() || below(2) == 0) {
    puzzle.givens[below(grid.area())] = static_cast<Digit>(1 + below(variant.size));
  } else if (auto& sum = puzzle.cages[below(static_cast<int>(puzzle.cages.size()))].sum) {
    *sum += below(2) == 0 ? 1 : -1;
  }
  return puzzle;
}

/// A regular pattern, stirred by swapping two digits along one of their closed chains.
Grid RandomPuzzles::scrambled(const Grid& classic) {
  const auto shuffled = [&](int count) {
    std::vector<int> order;
    for (int next = 0; next < count; ++next) order.insert(order.begin() + below(next + 1), next);
    return order;
  };
  std::array<std::vector<int>, 2> lines;
  for (std::vector<int>& order : lines) {
    for (const int band : shuffled(3)) {
      for (const int line : shuffled(3)) order.push_back((3 * band) + line);
    }
  }
  const std::vector<int> labels = shuffled(9);
  const bool transposes = below(2) == 0;
  Grid result(9);
  for (int cell = 0; cell < result.area(); ++cell) {
    const Cell from{lines[0][cell / 9], lines[1][cell % 9]};
    const Digit digit = classic[transposes ? Cell{from.column, from.row} : from];
    result[cell] = static_cast<Digit>(digit == 0 ? 0 : labels[digit - 1] + 1);
  }
  return result;
}

Grid RandomPuzzles::filled_grid(int size) {
  const Regions regions = usual_boxes(size);
  const auto width = static_cast<int>(std::ranges::count(regions.values().first(size), 0));
  const int height = size / width;
  Grid grid(size);
  for (int cell = 0; cell < grid.area(); ++cell) {
    const auto [row, column] = grid.cell_at(cell);
    grid[cell] =
        static_cast<Digit>(1 + (((row % height * width) + (row / height) + column) % size));
  }
  for (int stir = 0; stir < 10 * size; ++stir) {
    const int a = below(size);
    const int b = (a / height * height) + below(height);
    for (int column = below(size); a != b && column >= 0;) {
      std::swap(grid[Cell{a, column}], grid[Cell{b, column}]);
      const int swapped = std::exchange(column, -1);
      for (int other = 0; other < size; ++other) {
        if (other != swapped && grid[Cell{a, other}] == grid[Cell{a, swapped}]) column = other;
      }
    }
    const int left = below(size);
    const int right = (left / width * width) + below(width);
    for (int row = 0; row < size; ++row) std::swap(grid[Cell{row, left}], grid[Cell{row, right}]);
  }
  return grid;
}

/// Cells with the same digit may trade regions. The regions need not stay in one piece.
void RandomPuzzles::bend_regions(const Grid& grid, Regions& regions) {
  for (int trades = 1 + below(grid.size()); trades > 0;) {
    const int a = below(grid.area());
    const int b = below(grid.area());
    if (grid[a] != grid[b]) continue;
    std::swap(regions[a], regions[b]);
    --trades;
  }
}

std::vector<Cage> RandomPuzzles::cages(const Grid& grid) {
  const int size = grid.size();
  const bool is_partial = below(2) == 0;
  std::vector<Cage> cages;
  Square<int> taken(size);
  for (int start = 0; start < grid.area(); ++start) {
    if (taken[start] != 0 || (is_partial && below(4) == 0)) continue;
    Cage cage{{}, 0};
    Cell next = grid.cell_at(start);
    for (int tries = 2 + below(7); tries > 0; --tries) {
      const auto repeats = [&](Cell cell) { return grid[cell] == grid[next]; };
      if (taken[next] == 0 && std::ranges::none_of(cage.cells, repeats)) {
        taken[next] = 1;
        cage.cells.push_back(next);
        *cage.sum += grid[next];
      }
      next = {(cage.cells.back().row + below(2)) % size,
              (cage.cells.back().column + below(2)) % size};
    }
    if (is_partial && below(5) == 0) cage.sum.reset();
    std::ranges::sort(cage.cells);
    cages.push_back(cage);
  }
  std::ranges::sort(cages, {}, [](const Cage& cage) { return cage.cells.front(); });
  return cages;
}

namespace {

formats::AnyDocument any_document_from(std::string_view text) {
  TextSource source("text", std::string(text));
  const formats::ReadOptions options;
  formats::Splitter splitter(source, options);
  formats::Record record;
  if (splitter.next(record, {}) != formats::Splitter::State::kReady) throw Error("no puzzle");
  return formats::read_record(record, splitter.csv_header().get(), options);
}

}  // namespace

Document document_from(std::string_view text) {
  return std::get<Document>(any_document_from(text));
}

PathDocument path_document_from(std::string_view text) {
  return std::get<PathDocument>(any_document_from(text));
}

std::string json_of(const Sudoku& puzzle) {
  std::string text;
  formats::write_json(Document{puzzle}, text);
  return text;
}

bool solves(const Grid& grid, const Sudoku& puzzle) {
  return grid.size() == puzzle.size() && sudoku::faults_in_solution(puzzle, grid).empty();
}

void on_every_simd(const std::function<void()>& test) {
  for (const std::string& name : available_simd()) {
    SCOPED_TRACE(name);
    force_simd(name);
    ASSERT_EQ(chosen_simd(), name);
    test();
  }
  force_simd(available_simd().front());
}

bool is_full_run() {
  return std::getenv("GRIDSMITH_FULL") != nullptr;  // NOLINT(concurrency-mt-unsafe)
}

}  // namespace gridsmith::testing

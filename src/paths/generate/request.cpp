#include <algorithm>
#include <array>

#include "core/grades.hpp"
#include "core/motions.hpp"
#include "core/refuse.hpp"
#include "paths/generate/generator.hpp"

namespace gridsmith::paths {
namespace {

constexpr int kUsualSide = 10;
constexpr int kLargestArea = 2500;

/// Large boards are seldom unique unless their paths are shorter and their circles say more.
struct Habit {
  int largest_area;
  int shortest_in_numberlink;
  int shortest_in_others;
  int blank_percent;
};

constexpr std::array<Habit, 3> kHabits = {
    {{500, 8, 5, 25}, {1225, 6, 4, 10}, {kLargestArea, 4, 3, 10}}};

const Habit& habit_for(int area) {
  return *std::ranges::lower_bound(kHabits, area, {}, &Habit::largest_area);
}

int usual_shortest(Genre genre, int rows, int columns) {
  const Habit& habit = habit_for(rows * columns);
  const int side = (rows + columns) / 2;
  return genre == Genre::kNumberlink ? std::clamp(side - 2, 3, habit.shortest_in_numberlink)
                                     : std::clamp(side - 4, 3, habit.shortest_in_others);
}

}  // namespace

GenerateOptions settled(GenerateOptions options) {
  const bool is_numberlink = options.genre == Genre::kNumberlink;
  refuse_if(options.number == 0, "the number to make must be 1 or more");
  refuse_if(options.layout_only || options.diagonals ||
                options.layout_symmetry != Symmetry::kNone || !options.templates.empty() ||
                options.cage_sizes || !options.cage_limits.empty() || options.diagonal_cages ||
                options.jigsaw || options.clues || options.pattern || !options.needs.empty(),
            "a {} takes no options for Sudoku; it has --size, --grade, --symmetry, --min-length{}",
            name_of(options.genre), is_numberlink ? "" : " and --blanks");
  refuse_if(!is_numberlink && !options.self_touch,
            "only a numberlink can forbid a path to touch itself");
  refuse_if(is_numberlink && options.blank_percent, "a numberlink has no blank circles");

  const int rows = options.size.emplace(options.size.value_or(kUsualSide));
  const int columns = options.columns.emplace(options.columns.value_or(rows));
  refuse_if(std::min(rows, columns) < 1 || rows > kLargestArea / columns || rows * columns < 3,
            "a generated {} may have 3 to {} cells, and {}x{} does not", name_of(options.genre),
            kLargestArea, rows, columns);
  refuse_if(rows == 2 && columns == 2, "a path that fills a 2x2 board ends beside its start");
  refuse_if(rows != columns && swaps_axes(motions_of(options.symmetry).back()),
            "the symmetry {} needs a square", name_of(options.symmetry));

  // Their centres need paths that break the symmetry, which the moves all but never reach.
  refuse_if(options.symmetry == Symmetry::kFull ||
                (options.symmetry == Symmetry::kRotate90 && rows % 2 != 0),
            "path puzzles can be made with any symmetry but full, and with rotate90 only if the "
            "side is even");

  // Short paths and numbered circles make a puzzle easy.
  const bool gentle = is_gentle(options.grade);
  const int shortest = options.shortest_path.emplace(
      options.shortest_path.value_or(gentle ? 3 : usual_shortest(options.genre, rows, columns)));
  refuse_if(shortest < 3 || shortest > rows * columns,
            "the shortest path may have 3 to {} cells, not {}", rows * columns, shortest);
  if (!is_numberlink) {
    const int percent = options.blank_percent.emplace(
        options.blank_percent.value_or(gentle ? 0 : habit_for(rows * columns).blank_percent));
    refuse_if(percent < 0 || percent > 100, "the share of blank circles must be 0 to 100%");
  }
  return options;
}

}  // namespace gridsmith::paths

// A board cut into paths that cover it, and the random moves that improve them.
//
// The main move is a bite: an end steps onto a neighbouring cell and cuts the path there, keeping
// one part as its own continuation. If that cell is an end too, the two paths merge. A split undoes
// that. A move is taken more readily the less it costs, and the costs rise as a run goes on.
//
// With a symmetry a move is made at all its images, where it can be. Near an axis that can leave
// the paths uneven, which is fine as long as their ends are not.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/effort.hpp"
#include "paths/lines.hpp"

namespace gridsmith::paths {

/// What makes a good set of paths.
struct Taste {
  /// In cells. A shorter path is a flaw, and a longer one costs.
  int shortest = 3;
  int longest = 1'000'000;
  /// Whether a path may run beside itself.
  bool may_touch = false;
  /// Of the ends, which no move may spoil.
  Symmetry symmetry = Symmetry::kNone;
};

class Weave {
 public:
  /// Each cell starts as a path of its own.
  Weave(int rows, int columns, const Taste& taste, Effort& effort);

  /// Anneals the whole board.
  void settle();

  /// Anneals the paths near this cell.
  void rework(Cell cell);

  /// Ends up with more paths from now on, as far as the shortest length allows.
  void shorten();

  [[nodiscard]] Paths paths() const;

  /// The ends that are not yet to the taste.
  [[nodiscard]] std::vector<Cell> flawed_cells() const;

 private:
  struct Spot {
    /// -1 in the margin.
    int path = -1;
    int place = 0;
    /// At the cells of its path before this one.
    int turns = 0;
  };

  /// Cuts the line from `target` to `stump`, and then draws one from `end` to `target`. Either part
  /// is left out if its cell is 0.
  struct Move {
    int end;
    int target;
    int stump;
  };

  [[nodiscard]] int index_of(Cell cell) const {
    return ((cell.row + 1) * steps_[kDown]) + cell.column + 1;
  }
  [[nodiscard]] Cell cell_at(int index) const {
    return {(index / steps_[kDown]) - 1, (index % steps_[kDown]) - 1};
  }
  [[nodiscard]] int turns_between(int one, int other) const;
  [[nodiscard]] int cost_of(int length, int turns, int one_end, int other_end) const;
  [[nodiscard]] bool is_flawed(int length, int one_end, int other_end) const;
  [[nodiscard]] int cost_of(int path) const;

  void anneal(std::span<const int> cells);
  [[nodiscard]] Move random_move(std::span<const int> cells);
  [[nodiscard]] bool is_possible(const Move& move) const;
  [[nodiscard]] int rise_of(const Move& move) const;
  [[nodiscard]] bool would_touch(const Move& move) const;
  [[nodiscard]] int direction_of(const Move& move) const;
  void try_with_images(const Move& move, int tolerance);
  void apply(const Move& move);
  void count_ends(int path, int change);
  void renumber(int path, std::size_t from);

  int rows_;
  int columns_;
  Taste taste_;
  Effort* effort_;
  std::array<int, 4> steps_;
  std::vector<Spot> spots_;
  std::vector<int> cells_;
  /// Some are empty, and wait in `spare_paths_`.
  std::vector<std::vector<int>> paths_;
  std::vector<int> spare_paths_;
  /// By cell, its orbit; by orbit, its size and how many of its cells are ends.
  std::vector<int> orbit_of_;
  std::vector<int> orbit_sizes_;
  std::vector<int> orbit_ends_;
  /// By motion and cell.
  std::vector<std::vector<int>> images_;
  /// The paths as they were before a move that may be taken back.
  std::vector<std::pair<int, std::vector<int>>> saved_;
  int unmatched_ends_ = 0;
};

}  // namespace gridsmith::paths

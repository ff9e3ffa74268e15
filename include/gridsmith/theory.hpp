// Sudoku as mathematics: grids that need many clues, the counting bound, and the constraint graph.
// A Sudoku of order n has n×n boxes, so the usual one has order 3. Large numbers are in decimal.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/control.hpp"
#include "gridsmith/document.hpp"
#include "gridsmith/error.hpp"
#include "gridsmith/results.hpp"

namespace gridsmith {

inline constexpr int kMaxOrder = 8;

struct ConstructOptions {
  /// By default that of the squares, or else 3.
  std::optional<int> order;
  std::uint64_t number = 1;
  /// Any text. With none, one is drawn.
  std::optional<std::string> seed;
  /// Latin squares to pack, in turn. By default all are copies of one that needs many clues.
  std::vector<Grid> squares;
  /// Draw each square at random instead.
  bool any_squares = false;
};

/// Shows `visit` filled grids that are packed with Latin squares, each with `meta.lower_bound` and
/// its `meta.certificate`. False if a limit came first, or there are no more. Throws `Error`.
bool construct(const ConstructOptions& options, const std::function<void(const Document&)>& visit,
               const Resources& resources = {});

/// How many grids the packing can make: exact to order 5, and beyond that a lower bound.
CountResult count_packed_grids(int order);

struct CountingBounds {
  struct Row {
    /// No more puzzles than this have so many clues.
    std::string clue_sets;
    /// So they determine no more than this share of the grids. It is rounded up, as `9.821e-1`.
    std::string share;
  };

  int order = 0;
  /// Exact to order 3, and beyond that a lower bound.
  CountResult grids;
  CountResult packed_grids;
  /// Some grid needs this many clues or more.
  int some_grid_needs = 0;
  /// By the number of clues, from 0 to the number of cells.
  std::vector<Row> rows;
};

/// Throws `Error` for an order out of range.
CountingBounds counting_bounds(int order);

/// A vertex for each cell, in reading order, and an edge wherever two cells must differ.
struct ConstraintGraph {
  [[nodiscard]] int vertex_count() const { return static_cast<int>(neighbours.size()); }
  [[nodiscard]] int edge_count() const;
  [[nodiscard]] int least_degree() const;
  [[nodiscard]] int most_degree() const;

  /// By vertex, in rising order.
  std::vector<std::vector<int>> neighbours;
};

/// Cages add their edges, but a graph cannot hold their sums. Throws `InvalidPuzzle`.
ConstraintGraph graph_of(const Sudoku& puzzle);

}  // namespace gridsmith

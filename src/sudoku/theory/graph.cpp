#include <algorithm>

#include "gridsmith/theory.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/general/constraints.hpp"

namespace gridsmith {
namespace {

int degree_of(const std::vector<int>& neighbours) {
  return static_cast<int>(neighbours.size());
}

}  // namespace

int ConstraintGraph::edge_count() const {
  int ends = 0;
  for (const std::vector<int>& some : neighbours) ends += degree_of(some);
  return ends / 2;
}

int ConstraintGraph::least_degree() const {
  return degree_of(*std::ranges::min_element(neighbours, {}, degree_of));
}

int ConstraintGraph::most_degree() const {
  return degree_of(*std::ranges::max_element(neighbours, {}, degree_of));
}

ConstraintGraph graph_of(const Sudoku& puzzle) {
  sudoku::validate(puzzle);
  const sudoku::Constraints rules(puzzle);
  ConstraintGraph graph{std::vector<std::vector<int>>(rules.area)};
  const auto join_all = [&](const auto& cells) {
    for (const int cell : cells)
      std::ranges::remove_copy(cells, std::back_inserter(graph.neighbours[cell]), cell);
  };
  for (int house = 0; house < rules.house_count; ++house) join_all(rules.house(house));
  // The constraints leave out a cage that nothing can fill.
  for (const Cage& cage : puzzle.cages) {
    std::vector<int> cells;
    cells.reserve(cage.cells.size());
    for (const Cell cell : cage.cells) cells.push_back(puzzle.givens.index_of(cell));
    join_all(cells);
  }
  for (std::vector<int>& some : graph.neighbours) {
    std::ranges::sort(some);
    some.erase(std::ranges::unique(some).begin(), some.end());
  }
  return graph;
}

}  // namespace gridsmith

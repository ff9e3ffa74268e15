// The constraint graph for other programs. Vertices are named for their cells, as `r1c1`, and carry
// the digits of a grid. A directed graph has two opposite arcs for each edge.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gridsmith/theory.hpp"

namespace gridsmith::formats {

struct GraphFormat {
  std::string_view name;
  void (*write)(const ConstraintGraph& graph, const Grid& digits, bool is_directed,
                std::string& out);
  /// Whether a file may hold more than one graph.
  bool holds_several;
};

std::span<const GraphFormat> graph_formats();

}  // namespace gridsmith::formats

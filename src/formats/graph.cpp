#include "formats/graph.hpp"

#include <fmt/format.h>

#include <array>
#include <iterator>

#include "core/cell_names.hpp"

namespace gridsmith::formats {
namespace {

template <typename Visit>
void for_each_edge(const ConstraintGraph& graph, bool is_directed, Visit visit) {
  for (int from = 0; from < graph.vertex_count(); ++from) {
    for (const int to : graph.neighbours[from]) {
      if (is_directed || from < to) visit(from, to);
    }
  }
}

std::vector<std::string> names_in(const Grid& grid) {
  std::vector<std::string> names(grid.area());
  for (int cell = 0; cell < grid.area(); ++cell) names[cell] = cell_name(grid.cell_at(cell));
  return names;
}

void write_dot(const ConstraintGraph& graph, const Grid& digits, bool is_directed,
               std::string& out) {
  const auto end = std::back_inserter(out);
  const std::vector<std::string> names = names_in(digits);
  fmt::format_to(end, "{} sudoku {{\n", is_directed ? "digraph" : "graph");
  for (int cell = 0; cell < digits.area(); ++cell) {
    fmt::format_to(end, "  {}{};\n", names[cell],
                   digits[cell] != 0 ? fmt::format(" [digit={}]", digits[cell]) : "");
  }
  for_each_edge(graph, is_directed, [&](int from, int to) {
    fmt::format_to(end, "  {} {} {};\n", names[from], is_directed ? "->" : "--", names[to]);
  });
  out += "}\n";
}

void write_graphml(const ConstraintGraph& graph, const Grid& digits, bool is_directed,
                   std::string& out) {
  const auto end = std::back_inserter(out);
  const std::vector<std::string> names = names_in(digits);
  fmt::format_to(end, R"(<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="digit" for="node" attr.name="digit" attr.type="int"/>
  <graph id="sudoku" edgedefault="{}">
)",
                 is_directed ? "directed" : "undirected");
  for (int cell = 0; cell < digits.area(); ++cell) {
    fmt::format_to(
        end, "    <node id=\"{}\">{}</node>\n", names[cell],
        digits[cell] != 0 ? fmt::format(R"(<data key="digit">{}</data>)", digits[cell]) : "");
  }
  for_each_edge(graph, is_directed, [&](int from, int to) {
    fmt::format_to(end, "    <edge source=\"{}\" target=\"{}\"/>\n", names[from], names[to]);
  });
  out += "  </graph>\n</graphml>\n";
}

/// The colouring challenge's format has no direction, so arcs use that of the shortest-path one.
void write_dimacs(const ConstraintGraph& graph, const Grid& digits, bool is_directed,
                  std::string& out) {
  const auto end = std::back_inserter(out);
  fmt::format_to(end, "c the cells of a {0}x{0} Sudoku, from 1 in reading order\n", digits.size());
  for (int cell = 0; cell < digits.area(); ++cell) {
    if (digits[cell] != 0)
      fmt::format_to(end, "c vertex {} has colour {}\n", cell + 1, digits[cell]);
  }
  fmt::format_to(end, "p {} {} {}\n", is_directed ? "sp" : "edge", graph.vertex_count(),
                 graph.edge_count() * (is_directed ? 2 : 1));
  for_each_edge(graph, is_directed, [&](int from, int to) {
    fmt::format_to(end, "{} {} {}{}\n", is_directed ? 'a' : 'e', from + 1, to + 1,
                   is_directed ? " 1" : "");
  });
}

constexpr std::array<GraphFormat, 3> kGraphFormats = {
    {{"dot", write_dot, true}, {"graphml", write_graphml, false}, {"dimacs", write_dimacs, false}}};

}  // namespace

std::span<const GraphFormat> graph_formats() {
  return kGraphFormats;
}

}  // namespace gridsmith::formats

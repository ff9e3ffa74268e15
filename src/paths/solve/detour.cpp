#include "paths/solve/detour.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "paths/model.hpp"

namespace gridsmith::paths {
namespace {

/// Two cells of one path that lie side by side with no line between them.
std::optional<Path> find_touch(const Lines& lines, const Rectangle<Region>& pieces) {
  for (int row = 0; row < lines.rows(); ++row) {
    for (int column = 0; column < lines.columns(); ++column) {
      const Cell cell{row, column};
      for (const Side side : {kRight, kDown}) {
        const Cell other = beside(cell, side);
        if (lines.contains(other) && !has(lines[cell], side) && pieces[other] == pieces[cell])
          return Path{cell, other};
      }
    }
  }
  return std::nullopt;
}

/// The other way round a corner, if that cell is empty. Unlike most bypasses, this keeps a path
/// from touching itself.
std::optional<Path> find_flip(const Lines& lines) {
  for (int index = 0; index < lines.area(); ++index) {
    for (const Side side : kSides) {
      const Side next = kSides[(side + 1) % 4];
      if (lines[index] != (bit_of(side) | bit_of(next))) continue;
      const Cell corner = lines.cell_at(index);
      const Cell inside = beside(beside(corner, side), next);
      if (lines[inside] == 0) return Path{beside(corner, side), inside, beside(corner, next)};
    }
  }
  return std::nullopt;
}

/// A shortest route of empty cells from beside `from` to beside `to`, with those two. There must be
/// one.
Path route_between(const Lines& lines, Cell from, Cell to) {
  Rectangle<int> earlier(lines.rows(), lines.columns(), -1);
  std::vector<Cell> reached = {from};
  for (std::size_t at = 0; earlier[to] < 0; ++at) {
    for (const Side side : kSides) {
      const Cell next = beside(reached[at], side);
      if (!lines.contains(next) || earlier[next] >= 0 ||
          (lines[next] != 0 && (next != to || at == 0)))
        continue;
      earlier[reached.emplace_back(next)] = lines.index_of(reached[at]);
    }
  }
  Path route = {to};
  while (route.back() != from) route.push_back(lines.cell_at(earlier[route.back()]));
  return route;
}

/// Floods each area of empty cells, until one meets a path at two of its cells.
std::optional<Path> find_bypass(const Lines& lines, const Rectangle<Region>& pieces) {
  Rectangle<char> is_flooded(lines.rows(), lines.columns());
  std::vector<Cell> area;
  for (int start = 0; start < lines.area(); ++start) {
    if (lines[start] != 0 || is_flooded[start] != 0) continue;
    std::unordered_map<Region, Cell> shores;
    area.assign(1, lines.cell_at(start));
    is_flooded[start] = 1;
    for (std::size_t at = 0; at < area.size(); ++at) {
      for (const Side side : kSides) {
        const Cell next = beside(area[at], side);
        if (!lines.contains(next) || is_flooded[next] != 0) continue;
        if (lines[next] == 0) {
          is_flooded[area.emplace_back(next)] = 1;
        } else if (const Cell first = shores.emplace(pieces[next], next).first->second;
                   first != next) {
          return route_between(lines, first, next);
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Lines> with_a_detour(const Lines& solution) {
  const Rectangle<Region> pieces = pieces_joined_by(solution);
  std::optional<Path> route = find_touch(solution, pieces);
  if (!route) route = find_flip(solution);
  if (!route) route = find_bypass(solution, pieces);
  if (!route) return std::nullopt;
  Paths paths = paths_of(solution);
  for (Path& path : paths) {
    const auto one = std::ranges::find(path, route->front());
    if (one == path.end()) continue;
    const auto other = std::ranges::find(path, route->back());
    if (other < one) std::ranges::reverse(*route);
    path.insert(path.erase(std::min(one, other), std::max(one, other) + 1), route->begin(),
                route->end());
    break;
  }
  return lines_of(paths, solution.rows(), solution.columns());
}

bool touches_itself(const Lines& solution) {
  return find_touch(solution, pieces_joined_by(solution)).has_value();
}

}  // namespace gridsmith::paths

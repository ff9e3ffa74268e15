#include "paths/solve/router.hpp"

#include <algorithm>
#include <cstdlib>
#include <queue>
#include <tuple>
#include <unordered_map>

namespace gridsmith::paths {

Router::Router(const Rectangle<Clue>& clues)
    : clues_(&clues),
      users_(clues.rows(), clues.columns()),
      disputes_(users_),
      visited_(clues.rows(), clues.columns()) {
  std::unordered_map<Clue, Cell> firsts;
  for (int cell = 0; cell < clues.area(); ++cell) {
    if (clues[cell] == kNoClue) continue;
    const auto [first, is_new] = firsts.emplace(clues[cell], clues.cell_at(cell));
    if (!is_new) pairs_.emplace_back(first->second, clues.cell_at(cell));
  }
  routes_.resize(pairs_.size());
}

std::optional<Lines> Router::run(std::uint64_t budget, const Limits& limits) {
  for (const std::uint64_t start = visits_; content_ < pairs_.size();
       next_pair_ = (next_pair_ + 1) % pairs_.size()) {
    if (visits_ - start >= budget || limits.reached()) return std::nullopt;
    const Path& old = routes_[next_pair_];
    visits_ += old.size();
    if (!old.empty() && std::ranges::all_of(old, [&](Cell cell) { return users_[cell] == 1; })) {
      ++content_;
      continue;
    }
    content_ = 0;
    if (!route(next_pair_)) return std::nullopt;
  }
  return lines_of(routes_, clues_->rows(), clues_->columns());
}

bool Router::route(std::size_t pair) {
  Path& path = routes_[pair];
  for (const Cell cell : path) disputes_[cell] += static_cast<int>(--users_[cell] > 0);
  path.clear();
  const auto [start, goal] = pairs_[pair];
  // A* search. Of equal prospects, the one nearer the goal goes first.
  using Entry = std::tuple<std::int64_t, int, Cell>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  visited_[start] = {++searches_};
  for (queue.emplace(0, 0, start); !queue.empty() && std::get<Cell>(queue.top()) != goal;
       ++visits_) {
    const Cell cell = std::get<Cell>(queue.top());
    queue.pop();
    for (const Side side : kSides) {
      const Cell next = beside(cell, side);
      if (!clues_->contains(next) || ((*clues_)[next] != kNoClue && next != goal)) continue;
      const std::int64_t cost =
          visited_[cell].cost +
          ((1 + std::int64_t{disputes_[next]}) *
           (1 + (users_[next] * (4 + static_cast<std::int64_t>(searches_ / pairs_.size())))));
      if (visited_[next].search == searches_ && visited_[next].cost <= cost) continue;
      visited_[next] = {searches_, cost, opposite(side)};
      const int distance = std::abs(next.row - goal.row) + std::abs(next.column - goal.column);
      queue.emplace(cost + distance, distance, next);
    }
  }
  if (queue.empty()) return false;
  for (path.push_back(goal); path.back() != start;)
    path.push_back(beside(path.back(), visited_[path.back()].from));
  for (const Cell cell : path) ++users_[cell];
  return true;
}

}  // namespace gridsmith::paths

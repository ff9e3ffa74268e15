#include "paths/solve/clauses.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace gridsmith::paths {

void Agenda::move_to_front(int variable) {
  Link& link = links_[variable];
  link.stamp = ++stamps_;
  if (variable == front_) return;
  if (variable == cursor_) cursor_ = link.newer;
  if (link.older >= 0) links_[link.older].newer = link.newer;
  if (link.newer >= 0) links_[link.newer].older = link.older;
  link.older = front_;
  link.newer = -1;
  if (front_ >= 0) links_[front_].newer = variable;
  front_ = variable;
}

Clauses::Id Clauses::add(std::span<const Literal> literals, int glue) {
  const auto id = static_cast<Id>(pool_.size());
  pool_.push_back(static_cast<int>(literals.size()));
  pool_.push_back(glue);
  pool_.insert(pool_.end(), literals.begin(), literals.end());
  watch(literals[0], {id, literals[1]});
  watch(literals[1], {id, literals[0]});
  count_ += glue > 0 ? 1 : 0;
  return id;
}

void Clauses::watch(Literal literal, Watch watch) {
  if (watch_lists_[literal] < 0) {
    watch_lists_[literal] = static_cast<int>(watches_.size());
    watches_.emplace_back();
  }
  watches_[watch_lists_[literal]].push_back(watch);
}

void Clauses::forget_the_worst() {
  const std::vector<int> old = std::exchange(pool_, {});
  // Of equal glue, the newer is kept.
  std::vector<std::pair<int, Id>> ranking;
  for (Id id = 0; id < std::ssize(old); id += kHeaderLength + old[id])
    ranking.emplace_back(old[id + 1], -id);
  std::ranges::sort(ranking);
  ranking.resize(ranking.size() - (count_ / 2));
  for (std::vector<Watch>& list : watches_) list.clear();
  count_ = 0;
  for (const auto& [glue, negated] : ranking)
    add(std::span(old).subspan(kHeaderLength - negated, old[-negated]), glue);
}

}  // namespace gridsmith::paths

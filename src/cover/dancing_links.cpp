#include "cover/dancing_links.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridsmith::cover {
namespace {

constexpr int kDeadEnd = -1;
constexpr int kNoBranch = -1;

}  // namespace

DancingLinks::DancingLinks(const CoverProblem& problem, const CoverFilter& filter)
    : filter_(&filter),
      nodes_(problem.items().size() + problem.entry_count() + problem.option_count() + 1),
      items_(problem.items().size() + 1) {
  int last_primary = root();
  for (int item = 0; item < root(); ++item) {
    const CoverProblem::Item& bounds = problem.items()[item];
    nodes_[item] = {item, item, item, 0};
    items_[item] = {item, item, bounds.least, bounds.most};
    if (!bounds.is_primary) continue;
    items_[item].previous = last_primary;
    last_primary = items_[last_primary].next = item;
  }
  items_[last_primary].next = root();
  items_[root()].previous = last_primary;

  int spacer = root();
  for (int option = 0; option < problem.option_count(); ++option) {
    int node = spacer;
    for (const auto [item, colour] : problem.option(option)) {
      nodes_[++node] = {nodes_[item].up, item, item, colour};
      relink(node);
    }
    nodes_[spacer].item = ~option;
    nodes_[spacer].down = node;
    nodes_[node + 1] = {spacer + 1, 0, ~0, 0};
    spacer = node + 1;
  }
}

Halt DancingLinks::run(std::uint64_t node_budget, const Limits& limits, Findings& findings) {
  // Large problems have slow nodes, so they look at the clock more often.
  const std::uint64_t nodes_per_check = std::clamp<std::size_t>((1 << 22) / nodes_.size(), 1, 1024);
  for (std::uint64_t spent = 0, unchecked = 0; !is_finished_; ++spent, ++visited_) {
    if (spent == node_budget) return Halt::kPaused;
    if (++unchecked == nodes_per_check) {
      limits.report_nodes(std::exchange(unchecked, 0));
      if (limits.reached()) return Halt::kInterrupted;
    }
    const bool has_new_option = !levels_.empty() && levels_.back().node != levels_.back().item;
    const int item =
        has_new_option && *filter_ && !(*filter_)(chosen_) ? kDeadEnd : tightest_item();
    if (item != kDeadEnd && item != root()) {
      descend(item);
      continue;
    }
    const bool wants_more = item == kDeadEnd || findings.add(chosen_);
    advance();
    if (!wants_more) return Halt::kSatisfied;
  }
  return Halt::kExhausted;
}

DancingLinks DancingLinks::split() {
  DancingLinks other = *this;
  const auto shared = std::ranges::find_if(
      levels_, [&](const Level& level) { return next_branch(level) != kNoBranch; });
  for (auto depth = shared - levels_.begin() + 1; depth < std::ssize(levels_); ++depth) {
    other.levels_[depth].is_last = true;
  }
  if (shared != levels_.end()) shared->is_last = true;
  other.advance();
  return other;
}

int DancingLinks::option_of(int node) const {
  while (nodes_[node].item >= 0) --node;
  return ~nodes_[node].item;
}

/// The root if no item is open.
int DancingLinks::tightest_item() const {
  int best = root();
  int fewest = std::numeric_limits<int>::max();
  for (int item = items_[root()].next; item != root(); item = items_[item].next) {
    const int ways = nodes_[item].colour + 1 - std::max(items_[item].least, 0);
    if (ways <= 1) return ways == 1 ? item : kDeadEnd;
    best = ways < fewest ? item : best;
    fewest = std::min(fewest, ways);
  }
  return best;
}

int DancingLinks::next_branch(const Level& level) const {
  if (level.is_last || level.node == level.item) return kNoBranch;
  if (level.single >= 0) return level.item;
  const int below = nodes_[level.node].down;
  return below != level.item || items_[level.item].least <= 0 ? below : kNoBranch;
}

void DancingLinks::descend(int item) {
  const int first = nodes_[item].down;
  const bool takes_several = items_[item].most > 1 && first != item;
  if (takes_several) {
    unlink(first);
    hide(first);
  } else {
    cover(item);
  }
  enter(levels_.emplace_back(Level{item, first, takes_several ? first : -1, false}));
}

/// Moves on to the next branch, at the deepest level that has one.
void DancingLinks::advance() {
  for (; !levels_.empty(); levels_.pop_back()) {
    Level& level = levels_.back();
    leave(level);
    level.node = next_branch(level);
    if (level.node != kNoBranch) {
      enter(level);
      return;
    }
    if (level.single >= 0) {
      unhide(level.single);
      relink(level.single);
    } else {
      uncover(level.item);
    }
  }
  is_finished_ = true;
}

void DancingLinks::enter(const Level& level) {
  if (level.node == level.item) return;
  chosen_.push_back(option_of(level.node));
  if (level.single >= 0) commit(level.node);
  for_each_other(level.node, [this](int other) { commit(other); });
}

void DancingLinks::leave(const Level& level) {
  if (level.node == level.item) return;
  chosen_.pop_back();
  for_each_other_backwards(level.node, [this](int other) { uncommit(other); });
  if (level.single >= 0) uncommit(level.node);
}

template <typename Visit>
void DancingLinks::for_each_other(int node, Visit visit) {
  for (int other = node + 1; other != node;) {
    if (nodes_[other].item < 0) {
      other = nodes_[other].up;
    } else {
      visit(other++);
    }
  }
}

template <typename Visit>
void DancingLinks::for_each_other_backwards(int node, Visit visit) {
  for (int other = node - 1; other != node;) {
    if (nodes_[other].item < 0) {
      other = nodes_[other].down;
    } else {
      visit(other--);
    }
  }
}

inline void DancingLinks::unlink(int node) {
  const auto [up, down, item, colour] = nodes_[node];
  if (colour == kAgreed) return;
  nodes_[up].down = down;
  nodes_[down].up = up;
  --nodes_[item].colour;
}

inline void DancingLinks::relink(int node) {
  const auto [up, down, item, colour] = nodes_[node];
  if (colour == kAgreed) return;
  nodes_[up].down = node;
  nodes_[down].up = node;
  ++nodes_[item].colour;
}

/// Takes the node's option out of the lists of its other items.
inline void DancingLinks::hide(int node) {
  for_each_other(node, [this](int other) { unlink(other); });
}

inline void DancingLinks::unhide(int node) {
  for_each_other_backwards(node, [this](int other) { relink(other); });
}

void DancingLinks::cover(int item) {
  items_[items_[item].previous].next = items_[item].next;
  items_[items_[item].next].previous = items_[item].previous;
  for (int node = nodes_[item].down; node != item; node = nodes_[node].down) hide(node);
}

void DancingLinks::uncover(int item) {
  for (int node = nodes_[item].up; node != item; node = nodes_[node].up) unhide(node);
  items_[items_[item].previous].next = item;
  items_[items_[item].next].previous = item;
}

/// Uses the node's item once, or gives it the node's colour.
void DancingLinks::commit(int node) {
  const int item = nodes_[node].item;
  const int colour = nodes_[node].colour;
  if (colour == 0) {
    --items_[item].least;
    if (--items_[item].most == 0) cover(item);
  } else if (colour != kAgreed) {
    for (int other = nodes_[item].down; other != item; other = nodes_[other].down) {
      if (nodes_[other].colour == colour) {
        nodes_[other].colour = kAgreed;
      } else {
        hide(other);
      }
    }
  }
}

void DancingLinks::uncommit(int node) {
  const int item = nodes_[node].item;
  const int colour = nodes_[node].colour;
  if (colour == 0) {
    if (items_[item].most++ == 0) uncover(item);
    ++items_[item].least;
  } else if (colour != kAgreed) {
    for (int other = nodes_[item].up; other != item; other = nodes_[other].up) {
      if (nodes_[other].colour == kAgreed) {
        nodes_[other].colour = colour;
      } else {
        unhide(other);
      }
    }
  }
}

}  // namespace gridsmith::cover

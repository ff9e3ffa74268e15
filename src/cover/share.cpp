#include "cover/share.hpp"

#include <algorithm>
#include <string>

#include "core/counting.hpp"
#include "core/shares.hpp"

namespace gridsmith::cover {
namespace {

/// A cut stops growing here, whatever the number of shards.
constexpr std::size_t kMostBranches = 1 << 20;

/// The branches at this depth and the solutions above it, in the order of the search.
std::vector<std::vector<int>> cut_at(const CoverProblem& problem, std::size_t depth,
                                     Control* control) {
  std::vector<std::vector<int>> branches;
  const auto keep = [&](const Cover& path) {
    branches.emplace_back(path.begin(), path.end());
    return true;
  };
  for_each_cover(problem, keep,
                 [&](const Cover& path) { return path.size() < depth || !keep(path); },
                 {.control = control});
  return branches;
}

}  // namespace

SearchShare::SearchShare(const CoverProblem& problem, Shard shard, bool in_order, Control* control)
    : problem_(&problem) {
  const std::size_t wanted = std::min(kPiecesPerShard * shard.count, kMostBranches);
  const auto is_at_cut = [this](const Path& path) { return path.size() == depth_; };
  std::vector<Path> branches;
  do {
    // Long runs of forced moves would otherwise be walked once for each of their steps.
    depth_ += 1 + (branches.size() == 1 ? depth_ / 2 : 0);
    branches = cut_at(problem, depth_, control);
  } while (branches.size() < wanted && std::ranges::any_of(branches, is_at_cut));

  const Share share = share_of(branches.size(), shard);
  const auto is_ours = [&](std::size_t at) {
    return in_order ? share.contains(at) : is_dealt_to(at, shard);
  };
  ways_.insert(Path());
  for (std::size_t at = 0; at < branches.size(); ++at) {
    for (Path way = branches[at]; is_ours(at) && ways_.insert(way).second;) way.pop_back();
  }
  for (std::size_t at = 0; at < branches.size(); ++at) {
    if (!is_ours(at) && ways_.contains(branches[at])) others_.insert(branches[at]);
  }
}

CoverFilter SearchShare::filter() const {
  return [this](const Cover& path) {
    return path.size() > depth_ || ways_.contains({path.begin(), path.end()});
  };
}

bool SearchShare::for_each_cover(const CoverVisitor& visit, const Resources& resources) const {
  const auto visit_ours = [&](const Cover& cover) {
    return (cover.size() < depth_ && others_.contains({cover.begin(), cover.end()})) ||
           visit(cover);
  };
  return gridsmith::for_each_cover(*problem_, visit_ours, filter(), resources);
}

CountResult SearchShare::count(const CountOptions& options, const Resources& resources) const {
  const std::uint64_t limit = limit_of(options);
  CountResult result =
      count_covers(*problem_, {std::min(limit, kUnlimited - others_.size()) + others_.size()},
                   filter(), resources);
  const std::uint64_t found = std::stoull(result.count);
  result.count = std::to_string(found - std::min<std::uint64_t>(found, others_.size()));
  return result;
}

}  // namespace gridsmith::cover

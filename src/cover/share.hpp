// One shard's part of an exact-cover search. The tree is cut at the first depth that has enough
// branches, and each shard takes some of them, so their lists join into that of a whole search.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "gridsmith/cover.hpp"
#include "gridsmith/shard.hpp"

namespace gridsmith::cover {

class SearchShare {
 public:
  /// With `in_order` it takes neighbouring branches, and otherwise ones dealt out in turn, which
  /// even out better. Cancellation may leave it incomplete.
  SearchShare(const CoverProblem& problem, Shard shard, bool in_order, Control* control);

  [[nodiscard]] bool for_each_cover(const CoverVisitor& visit, const Resources& resources) const;
  [[nodiscard]] CountResult count(const CountOptions& options, const Resources& resources) const;

 private:
  using Path = std::vector<int>;

  [[nodiscard]] CoverFilter filter() const;

  const CoverProblem* problem_;
  std::size_t depth_ = 0;
  /// Our branches, and the ways down to them.
  std::set<Path> ways_;
  /// The solutions above the cut that lie on those ways, but belong to another shard.
  std::set<Path> others_;
};

}  // namespace gridsmith::cover

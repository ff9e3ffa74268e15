// Redelmeier's method: lists each connected set of a graph's nodes once. A set grows by one of its
// untried neighbours at a time, and a neighbour that has had its turn stays out of later branches.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace gridsmith::tiling {

class Growth {
 public:
  explicit Growth(std::vector<std::vector<int>> neighbours)
      : neighbours_(std::move(neighbours)),
        is_met_(neighbours_.size()),
        untried_(neighbours_.size() + 1),
        set_(neighbours_.size()) {}

  /// Visits the sets whose lowest node is `root`. `visit(set, ways)` is told in how many ways the
  /// set can grow by one node, and returns whether it should.
  template <typename Visit>
  void grow_from(int root, Visit visit) {
    std::ranges::fill(is_met_, 0);
    std::fill_n(is_met_.begin(), root + 1, 1);
    untried_[0] = root;
    grow(0, 1, 0, visit);
  }

 private:
  template <typename Visit>
  void grow(int first, int end, std::size_t size, Visit& visit) {
    for (int at = first; at < end; ++at) {
      set_[size] = untried_[at];
      int new_end = end;
      for (const int neighbour : neighbours_[untried_[at]]) {
        untried_[new_end] = neighbour;
        new_end += 1 - is_met_[neighbour];
      }
      if (!visit(std::span<const int>(set_.data(), size + 1), new_end - at - 1)) continue;
      for (int met = end; met < new_end; ++met) is_met_[untried_[met]] = 1;
      grow(at + 1, new_end, size + 1, visit);
      for (int met = end; met < new_end; ++met) is_met_[untried_[met]] = 0;
    }
  }

  /// Each without repeats.
  std::vector<std::vector<int>> neighbours_;
  std::vector<int> is_met_;
  std::vector<int> untried_;
  std::vector<int> set_;
};

}  // namespace gridsmith::tiling

// One job cut into parts that can run anywhere. docs/cluster.md says how each verb is cut.
#pragma once

namespace gridsmith {

inline constexpr int kMaxShards = 1'000'000;

struct Shard {
  /// From 1 to `count`.
  int number = 1;
  int count = 1;
};

}  // namespace gridsmith

// Finding the shards of one job among some inputs, which may each hold several, in any order.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "api/pipeline/sharding.hpp"

namespace gridsmith::api {

struct StoredShard {
  formats::ShardHead head;
  Summary summary;
  /// Where its head is, for messages.
  std::string place;
  Source* source = nullptr;
  /// The bytes between its marks.
  std::uint64_t start = 0;
  std::uint64_t end = 0;

  /// Shows `visit` its results, several whole lines at a time. Throws `Interrupted`.
  void read(const Resources& resources, const std::function<void(std::string_view)>& visit) const;
};

/// In order. Throws `Error` unless they are all those of one job, each once and whole. The sources
/// must be able to seek.
std::vector<StoredShard> find_shards(const std::vector<Source*>& sources,
                                     const Resources& resources);

}  // namespace gridsmith::api

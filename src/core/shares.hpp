// Which part of a job is a shard's.
#pragma once

#include <cstdint>

#include "gridsmith/shard.hpp"

namespace gridsmith {

/// From `first` up to `end`.
struct Share {
  std::uint64_t first = 0;
  std::uint64_t end = 0;

  [[nodiscard]] bool contains(std::uint64_t item) const { return item >= first && item < end; }
};

/// The shares follow one another, and the earlier take what is left over.
constexpr Share share_of(std::uint64_t items, Shard shard) {
  const auto start = [&](std::uint64_t before) {
    const std::uint64_t left_over = items % shard.count;
    return (before * (items / shard.count)) + (before < left_over ? before : left_over);
  };
  return {start(shard.number - 1), start(shard.number)};
}

/// For pieces of a search whose order does not matter. Dealt out in turn, they even out.
constexpr bool is_dealt_to(std::uint64_t piece, Shard shard) {
  return piece % shard.count == static_cast<std::uint64_t>(shard.number - 1);
}

/// A search is cut into at least so many pieces for each shard, if it has them.
inline constexpr std::uint64_t kPiecesPerShard = 64;

}  // namespace gridsmith

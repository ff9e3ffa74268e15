// A shard's results stand between two lines of JSON, which say what job they are of and that they
// are whole. In the line format these open with `#`. The readers of puzzles skip them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gridsmith/stream.hpp"

namespace gridsmith::formats {

/// How the shards' results make those of one run.
enum class Joining : std::uint8_t {
  kInTurn,
  /// In turn, without puzzles that have come before, or that are equivalent to ones that have.
  kDistinct,
  kInequivalent,
  /// One list of solutions.
  kCovers,
  // Each shard has a result for each puzzle.
  kCounts,
  kBounds,
};

struct ShardHead {
  Shard shard;
  /// The same for the shards of one job: a digest of the release, the options and the input.
  std::string job;
  std::string format;
  Joining joining = Joining::kInTurn;
  /// Of a count or a list, or the number of clues that was asked about.
  std::optional<std::uint64_t> limit;
};

struct ShardFoot {
  Summary summary;
  /// Of the lines between the marks.
  std::string checksum;
};

/// In a part of a search for the fewest clues, this key of `meta` bounds only that part.
inline constexpr std::string_view kPartBoundKey = "lower_bound_in_shard";

bool is_shard_mark(std::string_view line);

std::string head_line(const ShardHead& head);
std::string foot_line(const ShardHead& head, const ShardFoot& foot);

// For a mark. They give nothing if it is the other one, and throw `Error` if it is damaged.
std::optional<ShardHead> read_head(std::string_view line);
std::optional<ShardFoot> read_foot(std::string_view line);

}  // namespace gridsmith::formats

// What all the engines that explore a tree have in common.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>

#include "gridsmith/results.hpp"

namespace gridsmith {

inline constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

/// Where an engine reports its solutions.
template <typename Solution>
struct FindingsOf {
  /// Counts a solution, and says whether to look for more.
  bool add() { return ++count < limit; }
  bool add(const Solution& solution) { return (!visit || visit(solution)) && add(); }

  std::uint64_t count = 0;
  std::uint64_t limit = 0;
  /// Sees each solution, and returns false to stop. Leave it empty just to count.
  std::function<bool(const Solution&)> visit;
};

/// Why an engine returned.
enum class Halt : std::uint8_t {
  /// Nothing is left to explore.
  kExhausted,
  /// The findings want no more.
  kSatisfied,
  /// The node budget is spent. The engine can go on.
  kPaused,
  /// A time limit or cancellation.
  kInterrupted,
};

/// What a search comes to that found this many solutions.
constexpr Status status_of(std::uint64_t solutions, bool finished, bool first) {
  if (solutions >= 2) return Status::kMultiple;
  if (first && solutions == 1) return Status::kSolved;
  if (!finished) return Status::kUnknown;
  return solutions == 1 ? Status::kUnique : Status::kNone;
}

}  // namespace gridsmith

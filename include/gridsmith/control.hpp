#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

namespace gridsmith {

/// Lets another thread, or a signal handler, watch a running job and stop it.
struct Control {
  /// Set this to end the job. Searches soon notice, and answer `unknown`.
  /// A stream sets it too, when its sink throws.
  std::atomic<bool> cancelled = false;

  std::atomic<std::uint64_t> puzzles_done = 0;
  /// The input that the finished puzzles took up.
  std::atomic<std::uint64_t> bytes_done = 0;
  /// Search nodes, which keep growing while one long puzzle holds up the other figures.
  std::atomic<std::uint64_t> nodes = 0;
  /// The latest bounds from a search for the fewest clues.
  std::atomic<int> lower_bound = 0;
  std::atomic<int> upper_bound = 0;
};

/// What a job may spend.
struct Resources {
  /// Seconds per puzzle.
  std::optional<double> time_limit;
  /// 0 is one per core, which is also the most.
  int threads = 0;
  Control* control = nullptr;
};

}  // namespace gridsmith

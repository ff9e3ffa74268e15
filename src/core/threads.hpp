#pragma once

#include <cstddef>
#include <functional>

namespace gridsmith {

/// How many threads a request comes to: 0 is one per core, and no more than that run.
int usable_threads(int requested);

/// Runs `job` so that the parallel work in it uses `threads` threads.
void with_threads(int threads, const std::function<void()>& job);

/// Calls `job` for each number below `count`, on this thread and any that are idle.
void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& job);

/// The same, but on this thread alone if `threads` is 1.
void for_each_number(std::size_t count, int threads, const std::function<void(std::size_t)>& job);

/// The three stages of `run_in_order`. Each is told which slot holds its piece of work.
struct OrderedStages {
  /// Puts the next piece in the slot, or returns false. One call at a time.
  std::function<bool(int slot)> produce;
  /// Many calls at a time.
  std::function<void(int slot)> process;
  /// One call at a time, in the order of `produce`.
  std::function<void(int slot)> consume;
};

/// Streams pieces of work through the stages. `slots` bounds how many are under way, and so how
/// far the others may run ahead of a slow one.
void run_in_order(int threads, int slots, const OrderedStages& stages);

}  // namespace gridsmith

#pragma once

#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <utility>

#include "core/limits.hpp"
#include "core/search.hpp"

namespace gridsmith {

/// Counts the rest of a search's tree on several threads. A search pauses every few milliseconds,
/// and if a thread may be short of work, splits off part of what it has left.
template <typename Engine, typename Findings>
class ParallelCount {
 public:
  ParallelCount(int threads, std::uint64_t nodes_per_slice, const Limits& limits,
                Findings& findings)
      : threads_(threads),
        nodes_per_slice_(nodes_per_slice),
        limits_(&limits),
        findings_(&findings),
        count_(findings.count) {}

  Halt run(Engine engine) {
    // Isolated, so that a waiting thread does not wander off into another puzzle's batch.
    tbb::this_task_arena::isolate([&] {
      spawn(std::move(engine));
      tasks_.wait();
    });
    findings_->count = count_;
    if (count_ >= findings_->limit) return Halt::kSatisfied;
    return interrupted_ ? Halt::kInterrupted : Halt::kExhausted;
  }

 private:
  void spawn(Engine engine) {
    ++unfinished_;
    tasks_.run([this, owned = std::make_shared<Engine>(std::move(engine))] {
      finish(*owned);
      --unfinished_;
    });
  }

  void finish(Engine& engine) {
    while (count_ < findings_->limit) {
      Findings slice{.limit = findings_->limit};
      const Halt halt = engine.run(nodes_per_slice_, *limits_, slice);
      // It must not wrap, as an engine may find many solutions at a stroke.
      for (std::uint64_t old = count_; !count_.compare_exchange_weak(
               old, old + std::min(slice.count, findings_->limit - old));) {
      }
      if (halt == Halt::kInterrupted) interrupted_ = true;
      if (halt != Halt::kPaused) return;
      if (unfinished_ < 2 * threads_) spawn(engine.split());
    }
  }

  int threads_;
  std::uint64_t nodes_per_slice_;
  const Limits* limits_;
  Findings* findings_;
  std::atomic<std::uint64_t> count_;
  std::atomic<int> unfinished_ = 0;
  std::atomic<bool> interrupted_ = false;
  tbb::task_group tasks_;
};

}  // namespace gridsmith

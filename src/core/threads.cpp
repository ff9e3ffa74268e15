#include "core/threads.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <mutex>
#include <vector>

namespace gridsmith {

int usable_threads(int requested) {
  if (requested == 1) return 1;
  const int cores = tbb::info::default_concurrency();
  return requested <= 0 ? cores : std::min(requested, cores);
}

void with_threads(int threads, const std::function<void()>& job) {
  if (threads == 1) {
    job();
  } else {
    tbb::task_arena(threads).execute(job);
  }
}

void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& job) {
  // Isolated, so that this thread does not start on another batch while it waits.
  tbb::this_task_arena::isolate(
      [&] { tbb::parallel_for(std::size_t{0}, count, job, tbb::simple_partitioner()); });
}

void for_each_number(std::size_t count, int threads, const std::function<void(std::size_t)>& job) {
  if (threads > 1) {
    for_each_in_parallel(count, job);
    return;
  }
  for (std::size_t number = 0; number < count; ++number) job(number);
}

void run_in_order(int threads, int slots, const OrderedStages& stages) {
  if (threads == 1) {
    while (stages.produce(0)) {
      stages.process(0);
      stages.consume(0);
    }
    return;
  }

  // The slot freed last is reused first, as its memory is warm.
  std::mutex mutex;
  std::vector<int> free_slots;
  for (int slot = slots - 1; slot >= 0; --slot) free_slots.push_back(slot);

  const auto produce = [&](tbb::flow_control& flow) {
    std::unique_lock lock(mutex);
    const int slot = free_slots.back();
    free_slots.pop_back();
    lock.unlock();
    if (!stages.produce(slot)) flow.stop();
    return slot;
  };
  const auto process = [&](int slot) {
    stages.process(slot);
    return slot;
  };
  const auto consume = [&](int slot) {
    stages.consume(slot);
    const std::lock_guard lock(mutex);
    free_slots.push_back(slot);
  };
  using enum tbb::filter_mode;
  tbb::parallel_pipeline(slots, tbb::make_filter<void, int>(serial_in_order, produce) &
                                    tbb::make_filter<int, int>(parallel, process) &
                                    tbb::make_filter<int, void>(serial_in_order, consume));
}

}  // namespace gridsmith

// Each puzzle of a generation has a slot, with tries of its own, and is the first of them that
// works. So any range of slots can be made without the others. This says which tries to start, and
// gives them back slot by slot, whenever they were made.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <mutex>
#include <utility>
#include <vector>

#include "core/shares.hpp"

namespace gridsmith::api {

struct Ticket {
  std::uint64_t slot = 0;
  std::uint64_t attempt = 0;

  /// Picks its random stream. The stride is odd and vast, so that no two tickets of a run meet.
  [[nodiscard]] std::uint64_t stream() const { return slot + (attempt * 0x9E3779B97F4A7C15); }
};

/// One thread may plan while another takes.
template <typename Try>
class Slots {
 public:
  Slots(Share share, int threads) : first_(share.first), end_(share.end), threads_(threads) {}

  /// At most `most` tickets; none if those under way should be enough. `is_futile` ones are
  /// skipped.
  template <typename IsFutile>
  std::vector<Ticket> plan(std::uint64_t most, IsFutile is_futile) {
    const std::lock_guard lock(mutex_);
    const double per_puzzle = static_cast<double>(tried_ + 1) / static_cast<double>(hits_ + 1);
    const auto lacking = static_cast<double>(std::max<std::uint64_t>(end_ - first_ - held_, 1));
    const double fill_threads = std::max(static_cast<double>(most) / 8, 1.0) * threads_ / lacking;
    // Tries beyond a slot's first hit are wasted, so it gets few at once, unless threads would
    // idle.
    const auto quota = static_cast<std::uint64_t>(
        std::max({1.0, per_puzzle / 16, std::min(per_puzzle, fill_threads)}));
    most = static_cast<std::uint64_t>(
        std::min(static_cast<double>(most), 1 + (lacking * static_cast<double>(quota) / threads_)));
    std::vector<Ticket> tickets;
    for (std::uint64_t at = 0; tickets.size() < most && at < std::min(end_ - first_, kMostOpen);
         ++at) {
      Slot& slot = at < open_.size() ? open_[at] : open_.emplace_back();
      for (; slot.hits == 0 && slot.under_way < quota && tickets.size() < most; ++slot.under_way) {
        while (is_futile(Ticket{first_ + at, slot.planned})) ++slot.planned;
        tickets.push_back({first_ + at, slot.planned++});
      }
    }
    return tickets;
  }

  /// Takes the tries of a plan. Plans must come back in their order.
  void file(std::vector<Try>& tries) {
    const std::lock_guard lock(mutex_);
    for (Try& one : tries) {
      ++tried_;
      hits_ += one.is_hit ? 1 : 0;
      if (one.ticket.slot < first_) continue;
      Slot& slot = open_[one.ticket.slot - first_];
      --slot.under_way;
      if (one.is_hit && slot.hits++ == 0) ++held_;
      slot.tries.push_back(std::move(one));
    }
  }

  /// The next try of the first slot, if it has come back.
  Try* next() {
    const std::lock_guard lock(mutex_);
    if (open_.empty() || open_.front().judged == open_.front().tries.size()) return nullptr;
    return &open_.front().tries[open_.front().judged];
  }

  /// The first slot has its puzzle.
  void accept() {
    const std::lock_guard lock(mutex_);
    open_.pop_front();
    ++first_;
    --held_;
  }

  void reject() {
    const std::lock_guard lock(mutex_);
    Slot& slot = open_.front();
    if (slot.tries[slot.judged++].is_hit) {
      --hits_;
      if (--slot.hits == 0) --held_;
    }
    if (slot.judged < slot.tries.size()) return;
    slot.tries.clear();
    slot.judged = 0;
  }

 private:
  /// Bounds the puzzles that wait in memory for an earlier one.
  static constexpr std::uint64_t kMostOpen = 1 << 15;

  struct Slot {
    std::uint64_t planned = 0;
    std::uint64_t under_way = 0;
    std::vector<Try> tries;
    std::size_t judged = 0;
    /// Among the tries that are still to be judged.
    int hits = 0;
  };

  std::mutex mutex_;
  std::deque<Slot> open_;
  std::uint64_t first_;
  std::uint64_t end_;
  int threads_;
  std::uint64_t tried_ = 0;
  std::uint64_t hits_ = 0;
  /// The open slots that have a hit.
  std::uint64_t held_ = 0;
};

}  // namespace gridsmith::api

#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <optional>

#include "gridsmith/control.hpp"

namespace gridsmith {

using Clock = std::chrono::steady_clock;

/// Unwinds a search that is too deep to hand a limit back from call to call. No verb lets it out.
class LimitReached : public std::exception {};

/// Tells a search when to give up: at cancellation, or when one puzzle has had its time.
class Limits {
 public:
  Limits() = default;
  /// The clock starts now.
  explicit Limits(const Resources& resources)
      : seconds_(resources.time_limit), control_(resources.control) {
    if (seconds_) start_ = Clock::now();
  }

  [[nodiscard]] bool cancelled() const {
    return control_ != nullptr && control_->cancelled.load(std::memory_order_relaxed);
  }

  [[nodiscard]] bool has_time_limit() const { return seconds_.has_value(); }

  /// For an engine that runs many puzzles at once and so keeps count of the time itself.
  [[nodiscard]] bool too_long(Clock::duration elapsed) const {
    return seconds_ && std::chrono::duration<double>(elapsed).count() >= *seconds_;
  }

  [[nodiscard]] bool reached() const {
    return cancelled() || (seconds_ && too_long(Clock::now() - start_));
  }

  void throw_if_reached() const {
    if (reached()) throw LimitReached();
  }

  void report_bounds(int lower, int upper) const {
    if (control_ == nullptr) return;
    control_->lower_bound = lower;
    control_->upper_bound = upper;
  }

  void report_nodes(std::uint64_t nodes) const {
    if (control_ != nullptr) control_->nodes.fetch_add(nodes, std::memory_order_relaxed);
  }

 private:
  std::optional<double> seconds_;
  Control* control_ = nullptr;
  Clock::time_point start_;
};

}  // namespace gridsmith

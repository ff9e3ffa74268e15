#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "gridsmith/stream.hpp"
#include "output.hpp"

namespace gridsmith::cli {

/// Sends results to the output and messages to standard error, where it also keeps a progress bar
/// out of their way.
class Console : public Sink {
 public:
  Console(Output& output, bool quiet) : output_(&output), quiet_(quiet) {}

  /// Draws the bar from now on, if standard error is a terminal and the job takes a while.
  /// It fills as `done` rises to `total`.
  void show_progress(const Control& control, const std::atomic<std::uint64_t>& done,
                     std::optional<std::uint64_t> total);
  void end_progress();

  void begin() override { output_->open_partial_file(); }
  void write(std::string_view results) override;
  void report(std::string_view message) override;
  void note(std::string_view message) override {
    if (!quiet_) report(message);
  }

  /// How many things got each status, and in what time.
  void summarise(const Summary& summary, std::string_view noun);

 private:
  [[nodiscard]] double seconds() const;
  void erase_bar();

  Output* output_;
  bool quiet_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  bool bar_is_shown_ = false;
  std::condition_variable_any wake_;
  std::jthread painter_;
};

}  // namespace gridsmith::cli

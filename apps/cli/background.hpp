#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "job.hpp"

namespace gridsmith::cli {

/// A command on a thread of its own, which gets only a little ahead of whoever takes its output.
/// The Python package and the server run these. It is cancelled when it is destroyed.
class Background : private Sink {
 public:
  /// No work is done until the first `wait`.
  Background(Command command, const Texts& texts);
  ~Background() override;
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;

  /// Whether `take` would now give output, or say that there is no more.
  bool wait(std::chrono::milliseconds patience);

  /// Whole results, or nothing at the end. Throws what the command threw.
  std::optional<std::string> take();

  /// From any thread.
  void cancel();

  [[nodiscard]] const Control& control() const { return control_; }

  /// The first thousand.
  [[nodiscard]] std::vector<std::string> messages() const;
  [[nodiscard]] int exit_status() const;

 private:
  void begin() override { job_.output().open_partial_file(); }
  void write(std::string_view results) override;
  void report(std::string_view message) override;
  void work();

  Job job_;
  Control control_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::string output_;
  std::vector<std::string> messages_;
  std::exception_ptr failure_;
  int exit_status_ = 0;
  bool is_over_ = false;
  std::thread thread_;
};

}  // namespace gridsmith::cli

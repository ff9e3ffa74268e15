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

namespace gridsmith::python {

/// A command on a thread of its own, which gets only a little ahead of whoever takes its output.
/// It knows nothing of Python, so it never needs the interpreter's lock.
class Run : private Sink {
 public:
  /// Throws `Error` for arguments that make no command. No work is done until the first `wait`.
  Run(const std::vector<std::string>& arguments, const cli::Texts& texts);
  ~Run() override;
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  /// Whether `take` would now give output, or say that there is no more.
  bool wait(std::chrono::milliseconds patience);

  /// Whole results, or nothing at the end. Throws what the command threw.
  std::optional<std::string> take();

  /// From any thread.
  void cancel();

  /// The first thousand.
  [[nodiscard]] std::vector<std::string> messages() const;
  [[nodiscard]] int exit_status() const;

 private:
  void begin() override { job_.output().open_partial_file(); }
  void write(std::string_view results) override;
  void report(std::string_view message) override;
  void work();

  cli::Job job_;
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

}  // namespace gridsmith::python

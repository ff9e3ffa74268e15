#include "run.hpp"

#include <utility>

namespace gridsmith::python {
namespace {

constexpr std::size_t kMostBytesAhead = 4096;
constexpr std::size_t kMostMessages = 1000;

}  // namespace

Run::Run(const std::vector<std::string>& arguments, const cli::Texts& texts)
    : job_(cli::parse_command(arguments), texts) {}

Run::~Run() {
  cancel();
  if (thread_.joinable()) thread_.join();
}

bool Run::wait(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  if (!thread_.joinable()) thread_ = std::thread(&Run::work, this);
  return changed_.wait_for(lock, patience, [this] { return is_over_ || !output_.empty(); });
}

std::optional<std::string> Run::take() {
  const std::lock_guard lock(mutex_);
  changed_.notify_all();
  if (!output_.empty()) return std::exchange(output_, {});
  if (failure_) std::rethrow_exception(failure_);
  return std::nullopt;
}

void Run::cancel() {
  const std::lock_guard lock(mutex_);
  control_.cancelled = true;
  changed_.notify_all();
}

std::vector<std::string> Run::messages() const {
  const std::lock_guard lock(mutex_);
  return messages_;
}

int Run::exit_status() const {
  const std::lock_guard lock(mutex_);
  return exit_status_;
}

void Run::write(std::string_view results) {
  if (!job_.command().output.empty()) {
    job_.output().write(results);
    return;
  }
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return output_.size() < kMostBytesAhead || control_.cancelled; });
  output_ += results;
  changed_.notify_all();
}

void Run::report(std::string_view message) {
  const std::lock_guard lock(mutex_);
  if (messages_.size() < kMostMessages) messages_.emplace_back(message);
}

void Run::work() {
  int status = 0;
  std::exception_ptr failure;
  try {
    status = job_.run(*this, control_).exit_status;
  } catch (...) {
    failure = std::current_exception();
  }
  const std::lock_guard lock(mutex_);
  exit_status_ = status;
  failure_ = failure;
  is_over_ = true;
  changed_.notify_all();
}

}  // namespace gridsmith::python

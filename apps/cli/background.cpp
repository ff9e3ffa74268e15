#include "background.hpp"

#include <utility>

namespace gridsmith::cli {
namespace {

constexpr std::size_t kMostBytesAhead = 4096;
constexpr std::size_t kMostMessages = 1000;

}  // namespace

Background::Background(Command command, const Texts& texts) : job_(std::move(command), texts) {}

Background::~Background() {
  cancel();
  if (thread_.joinable()) thread_.join();
}

bool Background::wait(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  if (!thread_.joinable()) thread_ = std::thread(&Background::work, this);
  return changed_.wait_for(lock, patience, [this] { return is_over_ || !output_.empty(); });
}

std::optional<std::string> Background::take() {
  const std::lock_guard lock(mutex_);
  changed_.notify_all();
  if (!output_.empty()) return std::exchange(output_, {});
  if (failure_) std::rethrow_exception(failure_);
  return std::nullopt;
}

void Background::cancel() {
  const std::lock_guard lock(mutex_);
  control_.cancelled = true;
  changed_.notify_all();
}

std::vector<std::string> Background::messages() const {
  const std::lock_guard lock(mutex_);
  return messages_;
}

int Background::exit_status() const {
  const std::lock_guard lock(mutex_);
  return exit_status_;
}

void Background::write(std::string_view results) {
  if (!job_.command().output.empty()) {
    job_.output().write(results);
    return;
  }
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return output_.size() < kMostBytesAhead || control_.cancelled; });
  output_ += results;
  changed_.notify_all();
}

void Background::report(std::string_view message) {
  const std::lock_guard lock(mutex_);
  if (messages_.size() < kMostMessages) messages_.emplace_back(message);
}

void Background::work() {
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

}  // namespace gridsmith::cli

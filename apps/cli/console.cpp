#include "console.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

namespace gridsmith::cli {
namespace {

constexpr std::chrono::milliseconds kRepaintEvery(250);
constexpr std::size_t kBarWidth = 20;
constexpr std::string_view kEraseLine = "\r\x1b[K";

void print(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

std::string rounded(std::uint64_t count) {
  if (count < 1'000'000) return std::to_string(count);
  const double millions = static_cast<double>(count) / 1e6;
  return millions < 1000 ? fmt::format("{:.1f}M", millions)
                         : fmt::format("{:.1f}G", millions / 1000);
}

std::string progress_line(const Control& control, std::uint64_t done,
                          std::optional<std::uint64_t> total, double seconds) {
  std::string line;
  if (total && *total > 0) {
    const double share = static_cast<double>(done) / static_cast<double>(*total);
    const auto filled = std::min(kBarWidth, static_cast<std::size_t>(share * kBarWidth));
    line = fmt::format("[{:<{}}] {:3.0f}%  ", std::string(filled, '#'), kBarWidth, 100 * share);
  }
  line += fmt::format("{} done, {} nodes, {:.0f} s", rounded(control.puzzles_done),
                      rounded(control.nodes), seconds);
  if (control.upper_bound > 0)
    line += fmt::format(", {} to {} clues", control.lower_bound.load(), control.upper_bound.load());
  // A line that wraps cannot be erased.
  winsize window{};
  if (ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
    line.resize(std::min<std::size_t>(line.size(), window.ws_col - 1U));
  }
  return line;
}

}  // namespace

void Console::show_progress(const Control& control, const std::atomic<std::uint64_t>& done,
                            std::optional<std::uint64_t> total) {
  if (isatty(STDERR_FILENO) == 0) return;
  painter_ = std::jthread([this, &control, &done, total](const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    std::uint64_t last_work = 0;
    while (!wake_.wait_for(lock, stop, kRepaintEvery, [&] { return stop.stop_requested(); })) {
      // While nothing runs we are waiting for input, which someone may be typing on this line.
      const std::uint64_t work = control.nodes + control.puzzles_done;
      const bool is_running = work != std::exchange(last_work, work);
      if (isatty(STDIN_FILENO) != 0 && !total && (!is_running || control.nodes < 100'000)) {
        erase_bar();
        continue;
      }
      print(std::string(kEraseLine) + progress_line(control, done, total, seconds()));
      bar_is_shown_ = true;
    }
    erase_bar();
  });
}

void Console::end_progress() {
  painter_ = {};
}

void Console::write(std::string_view results) {
  // Through a pipe too, results may well end up on the terminal.
  std::unique_lock lock(mutex_);
  if (output_->partial_path().empty()) erase_bar();
  if (!output_->is_terminal()) lock.unlock();
  output_->write(results);
}

void Console::report(std::string_view message) {
  const std::lock_guard lock(mutex_);
  erase_bar();
  print(std::string(message) + '\n');
}

void Console::summarise(const Summary& summary, std::string_view noun) {
  const std::uint64_t total = summary.total();
  std::vector<std::string> parts;
  for (std::size_t status = 0; status < summary.puzzles.size(); ++status) {
    const std::uint64_t count = summary.puzzles[status];
    if (count > 0) parts.push_back(fmt::format("{} {}", count, kStatusNames[status]));
  }
  report(fmt::format("{} {}{} in {:.3f} s{}{}", total, noun, total == 1 ? "" : "s", seconds(),
                     total == 0 ? "" : ": ", fmt::join(parts, ", ")));
}

double Console::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Console::erase_bar() {
  if (std::exchange(bar_is_shown_, false)) print(kEraseLine);
}

}  // namespace gridsmith::cli

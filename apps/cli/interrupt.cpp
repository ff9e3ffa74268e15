#include "interrupt.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

namespace gridsmith::cli {
namespace {

constexpr suseconds_t kGraceMicroseconds = 900'000;

Control control;
std::atomic<int> exit_status = kInterruptedExitStatus;

extern "C" void exit_now(int /*signal*/) {
  _exit(exit_status);
}

extern "C" void cancel(int signal) {
  if (control.cancelled.exchange(true)) return;
  exit_status = kInterruptedExitStatus - SIGINT + signal;
  const itimerval grace{.it_interval = {},
                        .it_value = {.tv_sec = 0, .tv_usec = kGraceMicroseconds}};
  setitimer(ITIMER_REAL, &grace, nullptr);
}

void handle(int signal, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  sigaction(signal, &action, nullptr);
}

}  // namespace

Control& interruptible_control() {
  handle(SIGALRM, exit_now);
  handle(SIGINT, cancel);
  handle(SIGTERM, cancel);
  // A write past `ulimit -f` then fails as one to a full disk does.
  handle(SIGXFSZ, SIG_IGN);
  return control;
}

int interrupted_exit_status() {
  return exit_status;
}

}  // namespace gridsmith::cli

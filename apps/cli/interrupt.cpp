#include "interrupt.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <csignal>

namespace gridsmith::cli {
namespace {

constexpr suseconds_t kGraceMicroseconds = 900'000;

Control control;

extern "C" void exit_now(int /*signal*/) {
  _exit(kInterruptedExitStatus);
}

extern "C" void cancel(int /*signal*/) {
  if (control.cancelled.exchange(true)) return;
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
  return control;
}

}  // namespace gridsmith::cli

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <string_view>

#include "command.hpp"
#include "console.hpp"
#include "gridsmith/system.hpp"
#include "interrupt.hpp"
#include "job.hpp"
#include "posix.hpp"

namespace gridsmith::cli {
namespace {

/// Empty if it is not set.
std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets any
  return value != nullptr ? value : "";
}

/// If it were closed, the output file would take its number and receive the messages.
void keep_standard_error_open() {
  if (fcntl(STDERR_FILENO, F_GETFD) >= 0) return;
  if (const int null = open("/dev/null", O_WRONLY); null >= 0) dup2(null, STDERR_FILENO);
}

int run(Command given) {
  Job job(std::move(given));
  const Command& command = job.command();
  Output& output = job.output();
  if (command.output.empty()) widen_pipe(STDOUT_FILENO);
  if (output.is_terminal()) job.suit_terminal(environment("NO_COLOR").empty());
  Control& control = interruptible_control();

  Console console(output, command.quiet);
  const auto tell_where_results_are = [&] {
    if (!output.partial_path().empty()) console.report("results are in " + output.partial_path());
  };
  if (!command.quiet) {
    console.show_progress(
        control, command.expected_results ? control.puzzles_done : control.bytes_done,
        command.expected_results ? command.expected_results : job.inputs().total_bytes());
  }
  Job::Ending ending;
  try {
    ending = job.run(console, control);
  } catch (...) {
    console.end_progress();
    tell_where_results_are();
    throw;
  }
  console.end_progress();
  if (!command.quiet) console.summarise(ending.summary, command.noun);
  tell_where_results_are();
  return ending.exit_status == kInterruptedExitStatus ? interrupted_exit_status()
                                                      : ending.exit_status;
}

}  // namespace
}  // namespace gridsmith::cli

int main(int argc, char** argv) {
  using namespace gridsmith::cli;
  keep_standard_error_open();
  try {
    if (const auto simd = environment("GRIDSMITH_SIMD"); !simd.empty()) gridsmith::force_simd(simd);
    return run(parse_command({argv + 1, argv + argc}));
  } catch (const Usage& usage) {
    std::fputs(usage.what(), usage.was_asked_for ? stdout : stderr);
    return usage.was_asked_for ? 0 : kBadUsageExitStatus;
  } catch (const std::bad_alloc&) {
    std::fputs("gridsmith: out of memory\n", stderr);
    return kUndecidedExitStatus;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "gridsmith: %s\n", error.what());
    return kBadUsageExitStatus;
  }
}

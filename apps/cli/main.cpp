#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <string_view>

#include "command.hpp"
#include "console.hpp"
#include "gridsmith/error.hpp"
#include "gridsmith/system.hpp"
#include "inputs.hpp"
#include "interrupt.hpp"
#include "output.hpp"
#include "pictures.hpp"

namespace gridsmith::cli {
namespace {

constexpr int kFaultExitStatus = 1;
constexpr int kUndecidedExitStatus = 3;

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

int exit_status(const Summary& summary, const Control& control) {
  if (control.cancelled) return kInterruptedExitStatus;
  if (summary.undecided) return kUndecidedExitStatus;
  if (summary[Status::kInvalid] > 0) return kBadUsageExitStatus;
  return summary[Status::kFault] > 0 ? kFaultExitStatus : 0;
}

void settle_format(Command& command, bool is_terminal) {
  std::string& format = command.options.format;
  if (format.empty() && !command.output.empty() && command.output != "-")
    format = format_for_file(command.output);
  if (format.empty() && command.writes_a_book) format = "pdf";
  if (command.writes_a_book && format != "pdf") throw Error("a book is a PDF; give -o FILE.pdf");
  if (format.empty()) format = command.writes_only_pictures ? "svg" : "line";
  if (command.writes_only_pictures && format != "pretty" && !picture_format(format)) {
    throw Error(
        "render writes svg, png, pdf or pretty; give --format, or a file name that ends in .svg, "
        ".png or .pdf");
  }
  if (picture_format(format) && command.drawing == Drawing::kNone && !command.writes_a_book) {
    throw Error("cannot write ." + format +
                " files here, as the results are not puzzles; give --format to write text");
  }
  const bool styles_a_picture = command.picture.figure.with_candidates ||
                                command.picture.figure.large_print || command.picture.pages.paper ||
                                command.picture.pages.per_page;
  if (styles_a_picture && !picture_format(format))
    throw Error("these options are for pictures; give -o FILE.pdf, .png or .svg");
  if (is_terminal && picture_format(format) && format != "svg")
    throw Error("a terminal cannot show a " + format + " file; give -o FILE");
}

Summary run_verb(const Command& command, const Inputs& inputs, const Stream& stream) {
  const std::optional<PictureFormat> format = picture_format(stream.options.format);
  RenderOptions picture = command.picture;
  picture.figure.with_solution = command.drawing == Drawing::kSolutions;
  if (format) {
    picture.make_painter = load_painter();
    picture.format = *format;
  }
  if (!is_for_each(command.output))
    return format && !command.writes_a_book ? render_results(stream, command.verb, picture)
                                            : command.verb(stream);
  if (command.drawing != Drawing::kPuzzles && (!format || command.writes_a_book))
    throw Error("{n} makes a file for each puzzle or picture, and this verb writes neither");
  const auto write = [&](std::uint64_t number, std::string_view bytes) {
    write_numbered_file(command.output, number, bytes, inputs);
  };
  return format ? render_each(stream, command.verb, picture, write)
                : write_each(stream, command.verb, write);
}

int run(Command command) {
  StreamOptions& options = command.options;
  const Inputs inputs(command.inputs);
  Output output(is_for_each(command.output) ? "" : command.output, inputs);
  if (output.replaces_input() && !command.may_replace_input)
    throw Error(command.output +
                " is an input, and its puzzles would be lost; write to another file");
  if (options.format.empty() && command.output.empty() && output.is_terminal() && !options.echo &&
      !command.writes_a_book)
    options.format = "pretty";
  settle_format(command, output.is_terminal() && !is_for_each(command.output));
  options.styled = output.is_terminal() && environment("NO_COLOR").empty();
  Control& control = interruptible_control();
  options.resources.control = &control;

  Console console(output, command.quiet);
  const auto tell_where_results_are = [&] {
    if (!output.partial_path().empty()) console.report("results are in " + output.partial_path());
  };
  if (!command.quiet) {
    console.show_progress(
        control, command.expected_results ? control.puzzles_done : control.bytes_done,
        command.expected_results ? command.expected_results : inputs.total_bytes());
  }
  Summary summary;
  try {
    summary = run_verb(command, inputs, {inputs.sources(), &console, options});
  } catch (const Interrupted&) {
    console.end_progress();
  } catch (...) {
    console.end_progress();
    tell_where_results_are();
    throw;
  }
  console.end_progress();

  const int status = exit_status(summary, control);
  // A verb that writes puzzles has put a bare status in the place of these.
  const bool has_gaps = command.drawing == Drawing::kPuzzles &&
                        summary[Status::kNone] + summary[Status::kMultiple] > 0;
  if (output.replaces_input() ? status == 0 && !has_gaps : status != kInterruptedExitStatus)
    output.commit();
  if (!command.quiet) console.summarise(summary, command.noun);
  tell_where_results_are();
  return status;
}

}  // namespace
}  // namespace gridsmith::cli

int main(int argc, char** argv) {
  using namespace gridsmith::cli;
  keep_standard_error_open();
  try {
    if (const auto simd = environment("GRIDSMITH_SIMD"); !simd.empty()) gridsmith::force_simd(simd);
    auto parsed = parse_command(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) return *status;
    return run(std::get<Command>(std::move(parsed)));
  } catch (const std::bad_alloc&) {
    std::fputs("gridsmith: out of memory\n", stderr);
    return kUndecidedExitStatus;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "gridsmith: %s\n", error.what());
    return kBadUsageExitStatus;
  }
}

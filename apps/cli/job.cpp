#include "job.hpp"

#include <algorithm>
#include <utility>

#include "gridsmith/error.hpp"
#include "interrupt.hpp"
#include "plugins.hpp"

namespace gridsmith::cli {
namespace {

/// Nothing if the format is one of text.
std::optional<PictureFormat> picture_format(std::string_view format) {
  const auto* const found = std::ranges::find(kPictureFormatNames, format);
  if (found == kPictureFormatNames.end()) return std::nullopt;
  return static_cast<PictureFormat>(found - kPictureFormatNames.begin());
}

int exit_status(const Summary& summary, const Control& control) {
  if (control.cancelled) return kInterruptedExitStatus;
  if (summary.undecided) return kUndecidedExitStatus;
  if (summary[Status::kInvalid] > 0) return kBadUsageExitStatus;
  return summary[Status::kFault] > 0 ? kFaultExitStatus : 0;
}

void settle_format(Command& command) {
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
}

bool loses_puzzles(const Command& command) {
  const StreamOptions& options = command.options;
  const std::string format =
      options.format.empty() ? format_for_file(command.output) : options.format;
  const bool holds_results =
      format == "line" || format == "json" || format == "csv" || format == "pretty";
  const bool passes_inputs = options.echo || !options.only.empty() || !options.only_grades.empty();
  return !command.may_replace_input || (command.only_reports && holds_results && !passes_inputs);
}

Summary run_verb(const Command& command, const Inputs& inputs, const Stream& stream) {
  const std::optional<PictureFormat> format = picture_format(stream.options.format);
  RenderOptions picture = command.picture;
  picture.figure.with_candidates |= command.drawing == Drawing::kCandidates;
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

}  // namespace

Job::Job(Command command, const Texts& texts)
    : command_(std::move(command)),
      inputs_(command_.inputs, texts),
      output_(is_for_each(command_.output) ? "" : command_.output, inputs_) {
  if (output_.replaces_input() && loses_puzzles(command_))
    throw Error(command_.output +
                " is an input, and its puzzles would be lost; write to another file");
}

void Job::suit_terminal(bool styled) {
  if (is_for_each(command_.output)) return;
  StreamOptions& options = command_.options;
  if (options.format.empty() && command_.output.empty() && !options.echo && !options.shard &&
      !command_.writes_a_book && !command_.keeps_format)
    options.format = "pretty";
  options.styled = styled;
  settle_format(command_);
  if (picture_format(options.format) && options.format != "svg")
    throw Error("a terminal cannot show a " + options.format + " file; give -o FILE");
}

Job::Ending Job::run(Sink& sink, Control& control) {
  settle_format(command_);
  command_.options.resources.control = &control;
  Summary summary;
  try {
    summary = run_verb(command_, inputs_, {inputs_.sources(), &sink, command_.options});
  } catch (const Interrupted&) {
    control.cancelled = true;
  }
  const int status = exit_status(summary, control);
  // A verb that writes puzzles has put a bare status in the place of these.
  const bool has_gaps = command_.drawing == Drawing::kPuzzles &&
                        summary[Status::kNone] + summary[Status::kMultiple] > 0;
  if (output_.replaces_input() ? status == 0 && !has_gaps : status != kInterruptedExitStatus)
    output_.commit();
  return {summary, status};
}

}  // namespace gridsmith::cli

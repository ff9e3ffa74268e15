#include "options.hpp"

#include <utility>

#include "gridsmith/picture.hpp"

namespace gridsmith::cli {

std::optional<int> whole_number(std::string_view text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value < 0) return std::nullopt;
  return value;
}

CLI::App& add_verb(CLI::App& app, Command& command, const std::string& name,
                   const std::string& help, Drawing drawing, std::function<void()> choose,
                   std::vector<std::string> formats) {
  CLI::App& verb = *app.add_subcommand(name, help);
  verb.callback([&command, &verb, drawing, choose = std::move(choose)] {
    command.drawing = drawing;
    if (verb.get_option_no_throw("input") != nullptr && command.inputs.empty())
      command.inputs = {"-"};
    choose();
  });
  const std::vector<std::string> usual = output_formats();
  formats.insert(formats.begin(), usual.begin(), usual.end());
  if (drawing != Drawing::kNone)
    formats.insert(formats.end(), kPictureFormatNames.begin(), kPictureFormatNames.end());
  verb.add_option("-o,--output", command.output,
                  drawing == Drawing::kNone
                      ? "Write here; the extension picks the format"
                      : "Write here; the extension picks the format, and {n} makes a file for each")
      ->type_name("FILE");
  verb.add_option("--format", command.options.format, "Default: pretty on a terminal, else line")
      ->transform(CLI::IsMember(formats, CLI::ignore_case))
      ->type_name("");
  add_positive(verb, "-j,--threads", command.threads, "Default: all cores");
  add_positive(verb, "--time-limit", command.options.resources.time_limit, "Per puzzle")
      ->type_name("SECONDS");
  verb.add_flag("-q,--quiet", command.quiet, "No progress bar and no summary");
  return verb;
}

void add_inputs(CLI::App& verb, Command& command, const std::string& help) {
  verb.add_option("input", command.inputs, help)->type_name("");
}

void add_reading_options(CLI::App& verb, Command& command) {
  verb.add_option("--from", command.options.from, "The input's format")
      ->transform(CLI::IsMember(input_formats(), CLI::ignore_case))
      ->type_name("");
  verb.add_flag("--fill", command.options.fill, "Add the rule that paths cover every cell");
  verb.add_flag("--no-self-touch", command.options.no_self_touch,
                "Add the rule that no Numberlink path runs beside itself");
  verb.add_option("--symbols", command.options.symbols, "The characters for 1, 2, 3 and so on");
}

CLI::App& add_puzzle_verb(CLI::App& app, Command& command, const std::string& name,
                          const std::string& help, Drawing drawing, std::function<void()> choose,
                          std::vector<std::string> formats) {
  CLI::App& verb =
      add_verb(app, command, name, help, drawing, std::move(choose), std::move(formats));
  add_inputs(verb, command, "Files, - for standard input, or typed puzzles");
  add_reading_options(verb, command);
  return verb;
}

void add_filters(CLI::App& verb, StreamOptions& options) {
  std::vector<std::string> statuses(kStatusNames.begin(), kStatusNames.end());
  statuses.insert(statuses.end(), kGradeNames.begin(), kGradeNames.end());
  const auto store = [&options](const std::vector<std::string>& names) {
    for (const std::string& name : names) {
      if (const auto* grade = std::ranges::find(kGradeNames, name); grade != kGradeNames.end()) {
        options.only_grades.push_back(static_cast<Grade>(grade - kGradeNames.begin()));
      } else {
        options.only.push_back(
            static_cast<Status>(std::ranges::find(kStatusNames, name) - kStatusNames.begin()));
      }
    }
  };
  CLI::Option* echo = verb.add_flag("--echo", options.echo, "Put the input before each result");
  verb.add_option_function<std::vector<std::string>>(
          "--only", store, "Write the inputs that get this status, unchanged")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->transform(CLI::IsMember(statuses, CLI::ignore_case).description(""))
      ->type_name("STATUS")
      ->excludes(echo);
}

void add_shard(CLI::App& verb, StreamOptions& options) {
  const auto store = [&options](const std::string& text) {
    const std::size_t slash = text.find('/');
    const Shard shard{whole_number(text.substr(0, slash)).value_or(0),
                      whole_number(text.substr(slash + 1)).value_or(0)};
    if (slash == std::string::npos || shard.number < 1 || shard.number > shard.count)
      throw CLI::ValidationError(
          "--shard", fmt::format("expected I/N with I from 1 to N, such as 1/4, not '{}'", text));
    options.shard = shard;
  };
  verb.add_option_function<std::string>("--shard", store,
                                        "Do part I of N, from 1, for merge to join")
      ->type_name("I/N");
}

}  // namespace gridsmith::cli

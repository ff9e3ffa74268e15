#include "command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>

#include <cstdint>
#include <optional>

#include "gridsmith/system.hpp"

namespace gridsmith::cli {
namespace {

/// CLI11's own checks let `-1` wrap around, read `010` as octal and print 300-digit bounds.
template <typename Number>
CLI::Option* add_positive(CLI::App& app, const std::string& name, std::optional<Number>& target,
                          const std::string& help) {
  const auto store = [&target, name](const std::string& text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !(value > 0)) {
      throw CLI::ValidationError(
          name, fmt::format("expected a {}number above 0, not '{}'{}",
                            std::is_integral_v<Number> ? "whole " : "", text,
                            error == std::errc::result_out_of_range ? ", which is too large" : ""));
    }
    target = value;
  };
  return app.add_option_function<std::string>(name, store, help)->type_name("N");
}

/// CLI11 would take a typed puzzle that opens with `-` for an option, and split one in brackets.
constexpr char kShield = '\x01';

bool needs_shield(std::string_view argument) {
  if (argument.starts_with('[')) return true;
  return argument.size() >= 16 && argument[0] == '-' &&
         std::ranges::none_of(argument.substr(0, 16), [](char c) { return c >= 'a' && c <= 'z'; });
}

class Parser {
 public:
  Parser() {
    command_.options.format.clear();
    app_.require_subcommand(0, 1);
    app_.set_version_flag("--version", [] {
      return fmt::format("gridsmith {}\ninstruction sets: {}\nchosen: {}", version(),
                         fmt::join(available_simd(), " "), chosen_simd());
    });
    app_.footer("'gridsmith VERB --help' lists a verb's options.");
    add_solve();
    add_count();
    add_verb("check", "Say whether each puzzle and its stated solution are right, and if not, why",
             [](const Stream& stream) { return check(stream); });
    add_verb("convert", "Write each puzzle in another format",
             [](const Stream& stream) { return convert(stream); });
  }

  std::variant<Command, int> parse(int argc, const char* const* argv) {
    std::vector<std::string> reversed;
    for (int at = argc - 1; at > 0; --at) {
      reversed.push_back(needs_shield(argv[at]) ? kShield + std::string(argv[at]) : argv[at]);
    }
    try {
      app_.parse(reversed);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : kBadUsageExitStatus;
    }
    if (!command_.verb) {
      fmt::print(stderr, "{}", app_.help());
      return kBadUsageExitStatus;
    }
    const auto unshield = [](std::string& text) {
      text.erase(0, text.starts_with(kShield) ? 1 : 0);
    };
    std::ranges::for_each(command_.inputs, unshield);
    unshield(command_.output);
    command_.options.resources.threads = threads_.value_or(0);
    for (const std::string& name : only_) {
      const auto place = std::ranges::find(kStatusNames, name) - kStatusNames.begin();
      command_.options.only.push_back(static_cast<Status>(place));
    }
    return command_;
  }

 private:
  void add_solve() {
    CLI::App& verb = add_verb("solve", "Solve each puzzle and prove it unique", {});
    CLI::Option* first = verb.add_flag("--first", solve_.first, "Stop at one solution");
    CLI::Option* all = verb.add_flag("--all", all_, "List every solution")->excludes(first);
    add_positive(verb, "-n,--number", most_listed_, "With --all, list at most this many")
        ->needs(all);
    verb.callback([this] {
      command_.verb = [all = all_, options = solve_, most = most_listed_](const Stream& stream) {
        return all ? list_solutions(stream, most) : solve(stream, options);
      };
    });
  }

  void add_count() {
    CLI::App& verb = add_verb("count", "Count the solutions of each puzzle exactly", {});
    add_positive(verb, "--limit", count_.limit, "Stop at this many, and write >=N");
    verb.callback([this] {
      command_.verb = [options = count_](const Stream& stream) { return count(stream, options); };
    });
  }

  CLI::App& add_verb(const std::string& name, const std::string& help,
                     const std::function<Summary(const Stream&)>& run) {
    CLI::App& verb = *app_.add_subcommand(name, help);
    verb.callback([this, run] { command_.verb = run; });
    StreamOptions& options = command_.options;
    verb.add_option("input", command_.inputs, "Files, - for standard input, or typed puzzles")
        ->type_name("");
    verb.add_option("-o,--output", command_.output, "Write here; the extension picks the format")
        ->type_name("FILE");
    verb.add_option("--format", options.format, "Default: pretty on a terminal, else line")
        ->transform(CLI::IsMember(output_formats(), CLI::ignore_case))
        ->type_name("");
    verb.add_option("--from", options.from, "The input's format")
        ->transform(CLI::IsMember(input_formats(), CLI::ignore_case))
        ->type_name("");
    verb.add_option("--symbols", options.symbols, "The characters for 1, 2, 3 and so on");
    CLI::Option* echo = verb.add_flag("--echo", options.echo, "Put the input before each result");
    verb.add_option("--only", only_, "Write the inputs that get this status, unchanged")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(
            CLI::IsMember(std::vector<std::string>(kStatusNames.begin(), kStatusNames.end()),
                          CLI::ignore_case)
                .description(""))
        ->type_name("STATUS")
        ->excludes(echo);
    add_positive(verb, "-j,--threads", threads_, "Default: all cores");
    add_positive(verb, "--time-limit", options.resources.time_limit, "Per puzzle; then: unknown")
        ->type_name("SECONDS");
    verb.add_flag("-q,--quiet", command_.quiet, "No progress bar and no summary");
    return verb;
  }

  CLI::App app_{"Solves, counts and checks Sudoku of any size: classic, jigsaw, killer, diagonal.",
                "gridsmith"};
  Command command_;
  SolveOptions solve_;
  CountOptions count_;
  bool all_ = false;
  std::optional<std::uint64_t> most_listed_;
  std::optional<int> threads_;
  std::vector<std::string> only_;
};

}  // namespace

std::variant<Command, int> parse_command(int argc, const char* const* argv) {
  return Parser().parse(argc, argv);
}

}  // namespace gridsmith::cli

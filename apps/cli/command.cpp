#include "command.hpp"

#include <algorithm>

#include "gridsmith/system.hpp"
#include "options.hpp"

namespace gridsmith::cli {
namespace {

/// CLI11 would take a typed puzzle that opens with `-` for an option, and split one in brackets.
constexpr char kShield = '\x01';

bool needs_shield(std::string_view argument) {
  if (argument.starts_with('[')) return true;
  return argument.size() >= 16 && argument[0] == '-' &&
         std::ranges::none_of(argument.substr(0, 16),
                              [](char c) { return c >= 'a' && c <= 'z' && c != 'x'; });
}

}  // namespace

std::string unshielded(const std::string& argument) {
  return argument.substr(argument.starts_with(kShield) ? 1 : 0);
}

std::variant<Command, int> parse_command(int argc, const char* const* argv) {
  Command command;
  command.options.format.clear();
  CLI::App app(
      "Solves, checks, generates, grades and draws Sudoku, Numberlink, Wataridori and Mintonette.",
      "gridsmith");
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", [] {
    return fmt::format("gridsmith {}\ninstruction sets: {}\nchosen: {}", version(),
                       fmt::join(available_simd(), " "), chosen_simd());
  });
  app.footer("'gridsmith VERB --help' lists a verb's options.");
  add_solving_verbs(app, command);
  add_making_verbs(app, command);
  add_printing_verbs(app, command);
  add_grading_verbs(app, command);
  add_clue_verbs(app, command);
  add_theory_verbs(app, command);
  add_covering_verbs(app, command);

  std::vector<std::string> reversed;
  for (int at = argc - 1; at > 0; --at) {
    reversed.push_back(needs_shield(argv[at]) ? kShield + std::string(argv[at]) : argv[at]);
  }
  try {
    app.parse(reversed);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kBadUsageExitStatus;
  }
  if (!command.verb) {
    fmt::print(stderr, "{}", app.help());
    return kBadUsageExitStatus;
  }
  std::ranges::transform(command.inputs, command.inputs.begin(), unshielded);
  command.output = unshielded(command.output);
  command.options.resources.threads = command.threads.value_or(0);
  return command;
}

}  // namespace gridsmith::cli

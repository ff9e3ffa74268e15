#include "command.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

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

struct Family {
  void (*add)(CLI::App&, Command&);
  /// Those that need no other family defined, each between spaces.
  std::string_view verbs;
};

constexpr std::array<Family, 9> kFamilies = {{
    {add_solving_verbs, " solve count check convert reduce merge "},
    {add_making_verbs, " generate layout "},
    {add_printing_verbs, " render book "},
    {add_grading_verbs, " grade hint "},
    {add_clue_verbs, " minimize repair candidates canon "},
    {add_theory_verbs, " construct bounds graph "},
    {add_covering_verbs, " cover polyominoes "},
    {add_serving_verbs, " serve "},
    {add_describing_verbs, ""},
}};

}  // namespace

std::string unshielded(const std::string& argument) {
  return argument.substr(argument.starts_with(kShield) ? 1 : 0);
}

Command parse_command(const std::vector<std::string>& arguments) {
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
  // Defining the options of all the verbs takes longer than most verbs do.
  const auto* const family = std::ranges::find_if(kFamilies, [&](const Family& one) {
    return !arguments.empty() &&
           one.verbs.find(' ' + arguments.front() + ' ') != std::string_view::npos;
  });
  for (const Family& one : kFamilies) {
    if (family == kFamilies.end() || family == &one) one.add(app, command);
  }

  std::vector<std::string> reversed(arguments.rbegin(), arguments.rend());
  for (std::string& argument : reversed) {
    if (needs_shield(argument)) argument.insert(0, 1, kShield);
  }
  try {
    app.parse(reversed);
  } catch (const CLI::ParseError& error) {
    std::ostringstream text;
    const bool was_asked_for = app.exit(error, text, text) == 0;
    throw Usage(text.str(), was_asked_for);
  }
  if (!command.verb) throw Usage(app.help(), false);
  std::ranges::transform(command.inputs, command.inputs.begin(), unshielded);
  command.output = unshielded(command.output);
  command.options.resources.threads = command.threads.value_or(0);
  return command;
}

}  // namespace gridsmith::cli

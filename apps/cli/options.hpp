// The kinds of option that the verbs are made of.
#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"

namespace gridsmith::cli {

/// Nothing unless it is one from 0.
std::optional<int> whole_number(std::string_view text);

/// CLI11's own checks let `-1` wrap around, read `010` as octal and print 300-digit bounds.
template <typename Number>
CLI::Option* add_number(CLI::App& app, const std::string& name, std::optional<Number>& target,
                        bool may_be_zero, const std::string& help) {
  const auto store = [&target, name, may_be_zero](const std::string& text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() ||
        !(value > 0 || (may_be_zero && value == 0))) {
      throw CLI::ValidationError(
          name,
          fmt::format("expected a {}number {} 0, not '{}'{}",
                      std::is_integral_v<Number> ? "whole " : "", may_be_zero ? "from" : "above",
                      text, error == std::errc::result_out_of_range ? ", which is too large" : ""));
    }
    target = value;
  };
  return app.add_option_function<std::string>(name, store, help)->type_name("N");
}

template <typename Number>
CLI::Option* add_positive(CLI::App& app, const std::string& name, std::optional<Number>& target,
                          const std::string& help) {
  return add_number(app, name, target, false, help);
}

/// An enumerator by its name in `names`, in any letter case. Those before `first` are not offered.
template <typename Target, typename Names, typename Enum = Target>
CLI::Option* add_choice(CLI::App& app, const std::string& name, Target& target, const Names& names,
                        const std::string& help, int first = 0) {
  const std::vector<std::string> choices(names.begin() + first, names.end());
  const auto store = [&target, choices, first](const std::string& text) {
    target = static_cast<Enum>(first + (std::ranges::find(choices, text) - choices.begin()));
  };
  return app.add_option_function<std::string>(name, store, help)
      ->transform(CLI::IsMember(choices, CLI::ignore_case))
      ->type_name("");
}

/// A subcommand with the options that every verb has. Once it has been parsed, `choose` sets the
/// command's verb. It takes these `formats` beside the usual ones.
CLI::App& add_verb(CLI::App& app, Command& command, const std::string& name,
                   const std::string& help, Drawing drawing, std::function<void()> choose,
                   std::vector<std::string> formats = {});

/// The same, with inputs and the options that say how to read them.
CLI::App& add_puzzle_verb(CLI::App& app, Command& command, const std::string& name,
                          const std::string& help, Drawing drawing, std::function<void()> choose,
                          std::vector<std::string> formats = {});

/// Lets a verb take files, or else standard input.
void add_inputs(CLI::App& verb, Command& command, const std::string& help);

/// The options that say how to read puzzles.
void add_reading_options(CLI::App& verb, Command& command);

/// `--echo` and `--only`.
void add_filters(CLI::App& verb, StreamOptions& options);

void add_shard(CLI::App& verb, StreamOptions& options);

/// Any text, as it was typed.
template <typename Text>
CLI::Option* add_text(CLI::App& verb, const std::string& name, Text& target,
                      const std::string& help) {
  return verb.add_option_function<std::string>(
      name, [&target](const std::string& text) { target = unshielded(text); }, help);
}

// Each adds a family of verbs, whose options live as long as `app` does.
void add_solving_verbs(CLI::App& app, Command& command);
void add_making_verbs(CLI::App& app, Command& command);
void add_printing_verbs(CLI::App& app, Command& command);
void add_grading_verbs(CLI::App& app, Command& command);
void add_clue_verbs(CLI::App& app, Command& command);
void add_theory_verbs(CLI::App& app, Command& command);
void add_covering_verbs(CLI::App& app, Command& command);
void add_serving_verbs(CLI::App& app, Command& command);
void add_describing_verbs(CLI::App& app, Command& command);

}  // namespace gridsmith::cli

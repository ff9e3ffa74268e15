// The verbs that reason as people do.
#include <memory>

#include "options.hpp"

namespace gridsmith::cli {
namespace {

void add_grade(CLI::App& app, Command& command) {
  const auto options = std::make_shared<GradeOptions>();
  CLI::App& verb = add_puzzle_verb(
      app, command, "grade", "Say how hard each puzzle is for a person", Drawing::kPuzzles,
      [&command, options] {
        command.verb = [options](const Stream& stream) { return grade(stream, *options); };
        command.only_reports = true;
      });
  add_filters(verb, command.options);
  verb.get_option("--only")->description(
      "Write the inputs that get this grade or status, unchanged");
  verb.add_flag("--steps", options->steps, "Also give the way to the solution");
}

void add_hint(CLI::App& app, Command& command) {
  const auto options = std::make_shared<HintOptions>();
  CLI::App& verb = add_puzzle_verb(
      app, command, "hint", "Give a mistake in a player's state, or the next step",
      Drawing::kPuzzles, [&command, options] {
        command.verb = [options](const Stream& stream) { return hint(stream, *options); };
        command.only_reports = !options->applies;
      });
  add_filters(verb, command.options);
  verb.add_option("--level", options->level,
                  "1: where to look; 2: which technique; 3, the default: the whole step")
      ->check(CLI::IsMember({1, 2, 3}))
      ->type_name("");
  verb.add_flag("--apply", options->applies, "Write the puzzle with the hint added to its state");
}

}  // namespace

void add_grading_verbs(CLI::App& app, Command& command) {
  add_grade(app, command);
  add_hint(app, command);
}

}  // namespace gridsmith::cli

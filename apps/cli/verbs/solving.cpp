// The verbs that take puzzles.
#include <memory>

#include "options.hpp"

namespace gridsmith::cli {
namespace {

void add_method(CLI::App& verb, Method& method) {
  add_choice(verb, "--method", method, kMethodNames, "For a Sudoku; all but auto are for study");
}

void add_solve(CLI::App& app, Command& command) {
  struct Choices {
    SolveOptions options;
    bool all = false;
    std::optional<std::uint64_t> most;
  };
  const auto choices = std::make_shared<Choices>();
  CLI::App& verb = add_puzzle_verb(app, command, "solve", "Solve each puzzle and prove it unique",
                                   Drawing::kSolutions, [&command, choices] {
                                     command.verb = [choices](const Stream& stream) {
                                       return choices->all ? list_solutions(stream, choices->most,
                                                                            choices->options.method)
                                                           : solve(stream, choices->options);
                                     };
                                   });
  add_filters(verb, command.options);
  add_shard(verb, command.options);
  add_method(verb, choices->options.method);
  CLI::Option* first = verb.add_flag("--first", choices->options.first, "Stop at one solution");
  CLI::Option* all = verb.add_flag("--all", choices->all, "List every solution")->excludes(first);
  add_positive(verb, "-n,--number", choices->most, "With --all, list at most this many")
      ->needs(all);
}

void add_count(CLI::App& app, Command& command) {
  const auto options = std::make_shared<CountOptions>();
  CLI::App& verb = add_puzzle_verb(
      app, command, "count", "Count the solutions of each puzzle exactly", Drawing::kNone,
      [&command, options] {
        command.verb = [options](const Stream& stream) { return count(stream, *options); };
        command.only_reports = true;
      });
  add_filters(verb, command.options);
  add_shard(verb, command.options);
  add_method(verb, options->method);
  add_positive(verb, "--limit", options->limit, "Stop at this many, and write >=N");
}

void add_reduce(CLI::App& app, Command& command) {
  const auto goes_back = std::make_shared<bool>(false);
  CLI::App& verb = add_puzzle_verb(
      app, command, "reduce", "Turn a Numberlink into a Wataridori that is just as solvable",
      Drawing::kPuzzles, [&command, goes_back] {
        command.verb = [goes_back](const Stream& stream) { return reduce(stream, *goes_back); };
      });
  verb.add_flag("--back", *goes_back, "Turn such a Wataridori and its solution back");
}

void add_merge(CLI::App& app, Command& command) {
  CLI::App& verb =
      add_verb(app, command, "merge", "Join the shards of a job into the result of one run",
               Drawing::kNone, [&command] {
                 command.verb = merge;
                 command.keeps_format = true;
                 command.may_replace_input = false;
                 command.noun = "result";
               });
  add_inputs(verb, command, "The outputs of all the shards, in any order");
  for (const char* unused : {"--format", "--threads", "--time-limit"})
    verb.get_option(unused)->group("");
}

}  // namespace

void add_solving_verbs(CLI::App& app, Command& command) {
  add_solve(app, command);
  add_count(app, command);
  add_filters(
      add_puzzle_verb(app, command, "check",
                      "Say whether each puzzle and its stated solution are right, and if not, why",
                      Drawing::kNone,
                      [&command] {
                        command.verb = [](const Stream& stream) { return check(stream); };
                        command.only_reports = true;
                      }),
      command.options);
  add_filters(add_puzzle_verb(
                  app, command, "convert", "Write each puzzle in another format", Drawing::kPuzzles,
                  [&command] { command.verb = convert; }, export_formats()),
              command.options);
  add_reduce(app, command);
  add_merge(app, command);
}

}  // namespace gridsmith::cli

// The verbs for exact cover and its pieces.
#include <memory>

#include "options.hpp"

namespace gridsmith::cli {
namespace {

void add_cover(CLI::App& app, Command& command) {
  struct Choices {
    ListCoverOptions list;
    CountOptions count;
    std::optional<std::uint64_t> number;
    bool all = false;
    bool counts = false;
  };
  const auto choices = std::make_shared<Choices>();
  CLI::App& verb = add_verb(app, command, "cover", "Solve exact-cover problems in Knuth's format",
                            Drawing::kNone, [&command, choices] {
                              if (choices->all || choices->number)
                                choices->list.most = choices->number;
                              command.noun = "problem";
                              command.verb = [choices](const Stream& stream) {
                                return choices->counts ? count_covers(stream, choices->count)
                                                       : list_covers(stream, choices->list);
                              };
                            });
  add_inputs(verb, command, "Files of one problem each, or - for standard input");
  CLI::Option* first = verb.add_flag("--first")->description("Stop at one solution, as by default");
  CLI::Option* all = verb.add_flag("--all", choices->all, "List every solution")->excludes(first);
  CLI::Option* number =
      add_positive(verb, "-n,--number", choices->number, "List at most this many")->excludes(first);
  CLI::Option* random = verb.add_flag("--random", choices->list.random,
                                      "Shuffle the items and options for each solution");
  CLI::Option* seed = add_text(verb, "--seed", choices->list.seed, "Any text; implies --random");
  CLI::Option* count =
      verb.add_flag("--count", choices->counts, "Write only the number of solutions")
          ->excludes(first, all, number, random, seed);
  add_positive(verb, "--limit", choices->count.limit, "Stop counting at this many, and write >=N")
      ->needs(count);
  add_shard(verb, command.options);
}

void add_polyominoes(CLI::App& app, Command& command) {
  static constexpr std::array<std::string_view, 3> kKindNames = {"fixed", "one-sided", "free"};
  struct Choices {
    PolyominoOptions options;
    std::optional<int> cells;
    std::optional<std::uint64_t> number;
    bool counts = false;
  };
  const auto choices = std::make_shared<Choices>();
  PolyominoOptions& options = choices->options;
  CLI::App& verb = add_verb(
      app, command, "polyominoes", "List or count the pieces of so many cells", Drawing::kNone,
      [&command, choices] {
        choices->options.cells = choices->cells.value_or(0);
        command.noun = choices->counts ? "count" : "piece";
        command.verb = [choices](const Stream& stream) {
          return choices->counts ? count_polyominoes(stream, choices->options)
                                 : list_polyominoes(stream, choices->options, choices->number);
        };
      });
  add_positive(verb, "cells,--size", choices->cells, "How many cells a piece has")->required();
  add_choice(verb, "--kind", options.kind, kKindNames,
             "Which pieces are the same: shifted, also turned, or also flipped; default: free");
  verb.add_flag("--diagonal", options.corners, "Cells also join at corners");
  verb.add_flag_callback(
      "--no-holes", [&options] { options.allow_holes = false; }, "Leave out pieces with holes");
  CLI::Option* number =
      add_positive(verb, "-n,--number", choices->number, "List at most this many");
  verb.add_flag("--count", choices->counts, "Write only the number of pieces")->excludes(number);
}

}  // namespace

void add_covering_verbs(CLI::App& app, Command& command) {
  add_cover(app, command);
  add_polyominoes(app, command);
}

}  // namespace gridsmith::cli

// The verbs that take clues away, add them, and compare puzzles.
#include <filesystem>
#include <memory>

#include "options.hpp"

namespace gridsmith::cli {
namespace {

struct MinimizeChoices {
  Symmetry symmetry = Symmetry::kNone;
  std::optional<std::string> seed;
  bool redundant = false;
  bool fewest = false;
  FewestOptions search;
  bool all = false;
  bool unavoidable = false;
  std::optional<int> most_cells;
  std::optional<std::uint64_t> number;
};

constexpr int kUsualMostCells = 12;

Summary run(MinimizeChoices choices, const Stream& stream) {
  choices.search.seed = choices.seed.value_or("");
  if (choices.redundant) return list_redundant_clues(stream, choices.symmetry);
  if (choices.unavoidable)
    return list_unavoidable_sets(stream, choices.most_cells.value_or(kUsualMostCells),
                                 choices.number);
  if (choices.all) return list_puzzles(stream, choices.search, choices.number);
  if (choices.fewest || choices.search.clues) return fewest_clues(stream, choices.search);
  return minimize(stream, {choices.symmetry, choices.search.seed});
}

void choose(const MinimizeChoices& choices, Command& command) {
  namespace fs = std::filesystem;
  const std::string& checkpoint = choices.search.checkpoint;
  if (choices.number && !choices.all && !choices.unavoidable)
    throw CLI::ValidationError("--number", "it needs --all or --unavoidable");
  if (!checkpoint.empty() && !choices.fewest && !choices.all && !choices.search.clues)
    throw CLI::ValidationError("--checkpoint", "it needs --fewest");
  if (!checkpoint.empty() && !command.output.empty() &&
      fs::weakly_canonical(fs::absolute(checkpoint)) ==
          fs::weakly_canonical(fs::absolute(command.output)))
    throw CLI::ValidationError("--checkpoint", "it cannot be the output file too");
  if (choices.redundant) command.drawing = Drawing::kNone;
  if (choices.unavoidable) command.drawing = Drawing::kSolutions;
  command.verb = [choices](const Stream& stream) { return run(choices, stream); };
}

void add_minimize(CLI::App& app, Command& command) {
  const auto choices = std::make_shared<MinimizeChoices>();
  CLI::App& verb = add_puzzle_verb(
      app, command, "minimize", "Drop redundant clues, or find the fewest that a grid needs",
      Drawing::kPuzzles, [&command, choices] { choose(*choices, command); });
  CLI::Option* symmetry = add_choice(verb, "--symmetry", choices->symmetry, kSymmetryNames,
                                     "Keep this symmetry of the clues");
  add_text(verb, "--seed", choices->seed, "Any text; another may give another puzzle");
  CLI::Option* redundant =
      verb.add_flag("--redundant", choices->redundant, "Only list the clues that could each go");
  CLI::Option* fewest = verb.add_flag("--fewest", choices->fewest,
                                      "Find the smallest puzzle for the solution, and prove it");
  CLI::Option* clues = add_number(verb, "--clues", choices->search.clues, true,
                                  "Ask only whether a puzzle of at most so many exists");
  CLI::Option* all = verb.add_flag("--all", choices->all, "List every such puzzle");
  verb.add_option("--checkpoint", choices->search.checkpoint,
                  "Keep the progress here, and resume from it")
      ->type_name("FILE");
  CLI::Option* unavoidable =
      verb.add_flag("--unavoidable", choices->unavoidable, "List the solution's unavoidable sets")
          ->excludes(symmetry, redundant, clues, all);
  add_positive(verb, "--max-size", choices->most_cells, "The most cells in such a set; default: 12")
      ->needs(unavoidable);
  add_positive(verb, "-n,--number", choices->number, "List at most this many for each grid");
  add_shard(verb, command.options);
  for (CLI::Option* search : {fewest, clues, all}) search->excludes(symmetry, redundant);
}

void add_repair(CLI::App& app, Command& command) {
  const auto options = std::make_shared<RepairOptions>();
  CLI::App& verb = add_puzzle_verb(
      app, command, "repair", "Add the fewest clues that leave one solution", Drawing::kPuzzles,
      [&command, options] {
        command.verb = [options](const Stream& stream) { return repair(stream, *options); };
      });
  verb.add_flag("--any", options->to_any, "Toward any solution, even if one is stated");
}

void add_candidates(CLI::App& app, Command& command) {
  add_puzzle_verb(app, command, "candidates", "Find the digits that each cell has in some solution",
                  Drawing::kCandidates, [&command] {
                    command.keeps_format = true;
                    command.may_replace_input = false;
                    command.verb = candidates;
                  });
}

void add_canon(CLI::App& app, Command& command) {
  const auto dedupes = std::make_shared<bool>(false);
  CLI::App& verb =
      add_puzzle_verb(app, command, "canon", "Write the one form that all equivalent puzzles share",
                      Drawing::kPuzzles, [&command, dedupes] {
                        command.verb = *dedupes ? dedupe : canon;
                        if (!*dedupes) return;
                        command.drawing = Drawing::kNone;
                        command.noun = "different puzzle";
                      });
  verb.add_flag("--dedupe", *dedupes, "Write the first puzzle of each class, unchanged")
      ->excludes(verb.add_flag("--echo", command.options.echo, "Put the input before each result"));
}

}  // namespace

void add_clue_verbs(CLI::App& app, Command& command) {
  add_minimize(app, command);
  add_repair(app, command);
  add_candidates(app, command);
  add_canon(app, command);
}

}  // namespace gridsmith::cli

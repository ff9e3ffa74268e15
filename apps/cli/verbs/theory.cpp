// The verbs about Sudoku of an order, rather than about one puzzle.
#include <memory>

#include "options.hpp"

namespace gridsmith::cli {
namespace {

CLI::Option* add_order(CLI::App& verb, std::optional<int>& order) {
  return add_positive(verb, "--order", order, "The side of a box, so 3 for a 9x9");
}

void add_construct(CLI::App& app, Command& command) {
  struct Choices {
    ConstructOptions options;
    std::optional<std::uint64_t> number;
    bool counts = false;
  };
  const auto choices = std::make_shared<Choices>();
  ConstructOptions& options = choices->options;
  CLI::App& verb = add_verb(
      app, command, "construct", "Make filled grids that provably need many clues",
      Drawing::kPuzzles, [&command, choices] {
        choices->options.number = choices->number.value_or(1);
        command.noun = choices->counts ? "count" : "grid";
        if (choices->counts) command.drawing = Drawing::kNone;
        command.verb = [choices](const Stream& stream) {
          return choices->counts ? count_packed_grids(stream, choices->options.order.value_or(3))
                                 : construct(stream, choices->options);
        };
      });
  add_order(verb, options.order);
  CLI::Option* number = add_positive(verb, "-n,--number", choices->number, "How many; default: 1");
  CLI::Option* seed =
      add_text(verb, "--seed", options.seed, "Any text; default: a random one, which is reported");
  CLI::Option* squares =
      verb.add_option("--squares", command.inputs, "Pack these Latin squares, in turn")
          ->allow_extra_args(false)
          ->type_name("FILE");
  CLI::Option* any =
      verb.add_flag("--any", options.any_squares, "Draw each square at random")->excludes(squares);
  verb.add_flag("--count", choices->counts, "Write only how many packed grids there are")
      ->excludes(number, seed, squares, any);
  add_reading_options(verb, command);
}

void add_bounds(CLI::App& app, Command& command) {
  const auto order = std::make_shared<std::optional<int>>();
  CLI::App& verb =
      add_verb(app, command, "bounds", "Bound the share of grids that so many clues can determine",
               Drawing::kNone, [&command, order] {
                 command.noun = "table";
                 command.verb = [order](const Stream& stream) {
                   return counting_bounds(stream, order->value_or(3));
                 };
               });
  add_order(verb, *order);
}

struct GraphChoices {
  GraphOptions options;
  std::optional<int> order;
  std::optional<int> size;
};

void choose(const GraphChoices& choices, Command& command) {
  if (choices.order || choices.size) {
    const long long order = choices.order.value_or(0);
    command.inputs = {
        fmt::format(R"({{"size":{}}})", choices.size ? *choices.size : order * order)};
  }
  command.noun = "graph";
  command.picture.as_graphs = true;
  if (choices.options.solves) command.drawing = Drawing::kSolutions;
  command.verb = [options = choices.options](const Stream& stream) {
    // A picture is drawn from the documents.
    if (!stream.options.feeds_pictures) return graph(stream, options);
    return options.solves ? solve(stream) : convert(stream);
  };
}

void add_graph(CLI::App& app, Command& command) {
  const auto choices = std::make_shared<GraphChoices>();
  CLI::App& verb = add_verb(
      app, command, "graph", "Measure, export or draw the constraint graph", Drawing::kPuzzles,
      [&command, choices] { choose(*choices, command); }, graph_formats());
  add_inputs(verb, command, "Files, - for standard input, or typed puzzles");
  add_reading_options(verb, command);
  CLI::Option* order = add_order(verb, choices->order)->excludes("input");
  add_positive(verb, "--size", choices->size, "An empty grid with this side")
      ->excludes("input")
      ->excludes(order);
  verb.add_flag("--directed", choices->options.directed, "Two opposite arcs for each edge");
  verb.add_flag("--solution", choices->options.solves, "Colour it by the solution, not the givens");
}

}  // namespace

void add_theory_verbs(CLI::App& app, Command& command) {
  add_construct(app, command);
  add_bounds(app, command);
  add_graph(app, command);
}

}  // namespace gridsmith::cli

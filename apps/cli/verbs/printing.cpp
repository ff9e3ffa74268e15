// The verbs that draw puzzles.
#include <memory>

#include "gridsmith/book.hpp"
#include "gridsmith/error.hpp"
#include "options.hpp"
#include "plugins.hpp"

namespace gridsmith::cli {
namespace {

void add_page_options(CLI::App& verb, PageOptions& pages, bool& large_print) {
  verb.add_option_function<std::string>(
          "--paper", [&pages](const std::string& name) { pages.paper = paper_named(name); },
          "a4, a5, letter, inches such as 6x9, or 170x240mm")
      ->type_name("SIZE");
  add_positive(verb, "--per-page", pages.per_page,
               "1, 2, 4 or 6 puzzles; dense ones get more room");
  verb.add_flag("--large-print", large_print, "Type of 16 points or more");
}

void add_render(CLI::App& app, Command& command) {
  const auto solves = std::make_shared<bool>(false);
  const auto step = std::make_shared<std::optional<int>>();
  CLI::App& verb = add_puzzle_verb(
      app, command, "render", "Draw puzzles, layouts or solutions as SVG, PNG or PDF",
      Drawing::kPuzzles, [&command, solves, step] {
        command.writes_only_pictures = true;
        command.verb = convert;
        if (*step)
          command.verb = [number = **step](const Stream& stream) {
            return show_step(stream, number);
          };
        if (!*solves) return;
        command.drawing = Drawing::kSolutions;
        command.verb = [](const Stream& stream) { return solve(stream); };
      });
  verb.get_option("--format")->description("Default: pretty on a terminal, else svg");
  verb.add_flag("--solution,--solutions", *solves, "Solve each puzzle, and draw it filled in");
  add_positive(verb, "--step", *step, "Draw this step of grade --steps")->excludes("--solution");
  verb.add_flag("--candidates", command.picture.figure.with_candidates,
                "Show the digits that each empty cell can take")
      ->excludes("--solution", "--step");
  add_page_options(verb, command.picture.pages, command.picture.figure.large_print);
  verb.get_option("--step")->excludes("--paper", "--per-page");
}

void add_book(CLI::App& app, Command& command) {
  const auto options = std::make_shared<BookOptions>();
  CLI::App& verb = add_puzzle_verb(
      app, command, "book", "Typeset puzzles as a PDF book that is ready to print", Drawing::kNone,
      [&command, options] {
        command.writes_a_book = true;
        command.may_replace_input = false;
        command.verb = [options](const Stream& stream) {
          options->make_painter = load_painter();
          return book(stream, *options);
        };
      },
      {"pdf"});
  verb.get_option("--format")->group("");
  verb.get_option("--output")->description("The PDF to write");
  add_text(verb, "--title", options->title, "Default: Puzzles");
  add_text(verb, "--subtitle", options->subtitle, "Default: the number of puzzles");
  add_text(verb, "--author", options->author, "For the title page");
  add_page_options(verb, options->pages, options->large_print);
}

}  // namespace

void add_printing_verbs(CLI::App& app, Command& command) {
  add_render(app, command);
  add_book(app, command);
}

}  // namespace gridsmith::cli

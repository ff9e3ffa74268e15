// The verbs that make puzzles and layouts.
#include <cmath>
#include <memory>
#include <span>
#include <utility>

#include "options.hpp"

namespace gridsmith::cli {
namespace {

struct Choices {
  GenerateOptions options;
  std::optional<std::uint64_t> number;
  std::vector<std::string> layouts;
  std::optional<std::string> pattern;
  std::vector<std::string> excluded;
  bool counts = false;
};

/// `5`, `2-7` or `6+`.
std::optional<Range> range_of(std::string_view text) {
  const bool is_open = text.ends_with('+');
  const std::size_t dash = is_open ? text.size() - 1 : text.find('-');
  const std::optional<int> least = whole_number(text.substr(0, dash));
  const std::optional<int> most = is_open ? Range::kOpenEnd : whole_number(text.substr(dash + 1));
  if (!least || !most || *least > *most) return std::nullopt;
  return Range{*least, *most};
}

[[noreturn]] void refuse(const std::string& name, std::string_view expected,
                         std::string_view text) {
  throw CLI::ValidationError(name, fmt::format("expected {}, not '{}'", expected, text));
}

void add_range(CLI::App& verb, const std::string& name, std::optional<Range>& target,
               const std::string& help) {
  const auto store = [&target, name](const std::string& text) {
    target = range_of(text);
    if (!target) refuse(name, "a number or a rising range such as 2-7", text);
  };
  verb.add_option_function<std::string>(name, store, help)->type_name("RANGE");
}

void add_size(CLI::App& verb, GenerateOptions& options) {
  const auto store = [&options](const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    options.size = whole_number(text.substr(0, cross));
    options.columns = whole_number(text.substr(cross + 1));
    if (!options.size || !options.columns)
      refuse("--size", "a side such as 9, or rows and columns such as 10x12", text);
  };
  verb.add_option_function<std::string>("--size", store, "Default: 9, or 10 for a path puzzle")
      ->type_name("N|RxC");
}

/// As `25`, `25%` or `0.25`.
void add_blanks(CLI::App& verb, std::optional<int>& percent) {
  const auto store = [&percent](const std::string& text) {
    const std::string_view number =
        std::string_view(text).substr(0, text.size() - (text.ends_with('%') ? 1 : 0));
    double value = -1;
    const char* const end =
        std::from_chars(number.data(), number.data() + number.size(), value).ptr;
    if (!text.ends_with('%') && text.find('.') != std::string::npos && value <= 1) value *= 100;
    const bool is_share = end == number.data() + number.size() && value >= 0 && value <= 100;
    if (!is_share) refuse("--blanks", "a share such as 25% or 0.25", text);
    percent = static_cast<int>(std::lround(value));
  };
  verb.add_option_function<std::string>("--blanks", store,
                                        "The share of circles with no number; usually 25%")
      ->type_name("SHARE");
}

void add_cage_limits(CLI::App& verb, std::vector<CageLimit>& limits) {
  const auto store = [&limits](const std::vector<std::string>& texts) {
    for (const std::string_view text : texts) {
      const std::size_t colon = text.find(':');
      const std::optional<int> count = whole_number(text.substr(0, colon));
      const std::optional<Range> sizes = range_of(text.substr(colon + 1));
      if (colon == std::string_view::npos || !count || !sizes)
        refuse("--at-most", "COUNT:SIZES, such as 4:6+, 2:5 or 6:4-5", text);
      limits.push_back({*count, *sizes});
    }
  };
  verb.add_option_function<std::vector<std::string>>("--at-most", store,
                                                     "4:6+ allows four cages of six cells or more")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("COUNT:SIZES");
}

void add_shared_options(CLI::App& verb, Choices& choices, const std::string& symmetry_help) {
  GenerateOptions& options = choices.options;
  const std::span<const std::string_view> genres = kGenreNames;
  add_choice(verb, "genre", options.genre, genres.first(options.layout_only ? 3 : genres.size()),
             "What to make", options.layout_only ? 1 : 0)
      ->required();
  add_positive(verb, "-n,--number", choices.number, "How many; default: 1");
  add_text(verb, "--seed", options.seed, "Any text; default: a random one, which is reported");
  add_size(verb, options);
  add_choice(verb, "--symmetry", options.symmetry, kSymmetryNames, symmetry_help);
  verb.add_flag("--diagonals", options.diagonals, "Both long diagonals hold each digit once");
  add_range(verb, "--cage-sizes", options.cage_sizes, "Default: 2-5");
  add_cage_limits(verb, options.cage_limits);
  verb.add_flag("--diagonal-cages", options.diagonal_cages, "Cages may hang together by corners");
}

/// The stream's sources are the layouts, the pattern, and then the puzzles to exclude.
Summary run(Choices choices, Stream stream) {
  if (!choices.excluded.empty()) {
    const auto classes = std::make_shared<ClassKeys>();
    for (std::size_t file = 0; file < choices.excluded.size(); ++file, stream.sources.pop_back())
      read_classes(*stream.sources.back(), stream.options, *classes);
    choices.options.excluded = classes;
  }
  if (choices.pattern) {
    choices.options.pattern = read_pattern(*stream.sources.back(), stream.options);
    stream.sources.pop_back();
  }
  return choices.counts ? count_layouts(stream, choices.options)
                        : generate(stream, choices.options);
}

void choose(Choices& choices, Command& command) {
  choices.options.number = choices.number.value_or(1);
  command.inputs = choices.layouts;
  if (choices.pattern) command.inputs.push_back(*choices.pattern);
  command.inputs.insert(command.inputs.end(), choices.excluded.begin(), choices.excluded.end());
  command.may_replace_input = choices.excluded.empty();
  if (choices.options.layout_only) command.noun = choices.counts ? "count" : "layout";
  if (choices.counts) {
    command.drawing = Drawing::kNone;
  } else {
    command.expected_results =
        choices.options.number / command.options.shard.value_or(Shard()).count;
  }
  command.verb = [choices](const Stream& stream) { return run(choices, stream); };
}

void add_generate(CLI::App& app, Command& command) {
  const auto choices = std::make_shared<Choices>();
  GenerateOptions& options = choices->options;
  CLI::App& verb = add_verb(app, command, "generate", "Make puzzles, each proved unique",
                            Drawing::kPuzzles, [&command, choices] { choose(*choices, command); });
  add_shared_options(verb, *choices, "Of a killer's cages, or else of the clues");
  add_choice<std::optional<Grade>, decltype(kGradeNames), Grade>(
      verb, "--grade", options.grade, kGradeNames, "How hard for a person");
  verb.add_option("--needs", options.needs, "A technique that its steps must have, such as x-wing")
      ->transform(CLI::IsMember(technique_names(), CLI::ignore_case).description(""))
      ->type_name("TECHNIQUE");
  verb.add_flag("--jigsaw", options.jigsaw, "A killer on jigsaw regions");
  add_choice(verb, "--layout-symmetry", options.layout_symmetry, kSymmetryNames,
             "Of jigsaw regions");
  verb.add_option("--layout", choices->layouts, "Take cages or regions from these templates")
      ->allow_extra_args(false)
      ->type_name("FILE");
  add_range(verb, "--clues", options.clues, "So many givens, such as 28-32; default: minimal");
  verb.add_option_function<std::string>(
          "--pattern", [choices](const std::string& text) { choices->pattern = text; },
          "Givens in just the cells marked x here")
      ->type_name("FILE");
  verb.add_option("--exclude", choices->excluded, "Make none that is equivalent to a puzzle here")
      ->allow_extra_args(false)
      ->type_name("FILE");
  add_positive(verb, "--min-length", options.shortest_path,
               "The fewest cells in a path; the default suits the size");
  add_blanks(verb, options.blank_percent);
  add_shard(verb, command.options);
  add_reading_options(verb, command);
}

void add_layout(CLI::App& app, Command& command) {
  const auto choices = std::make_shared<Choices>();
  choices->options.layout_only = true;
  CLI::App& verb =
      add_verb(app, command, "layout", "Make killer cages or jigsaw regions, without digits",
               Drawing::kPuzzles, [&command, choices] { choose(*choices, command); });
  add_shared_options(verb, *choices, "Of the cages or regions");
  verb.add_flag("--count", choices->counts,
                "Count the layouts, whether or not digits can fill them")
      ->excludes("--number", "--seed");
}

}  // namespace

void add_making_verbs(CLI::App& app, Command& command) {
  add_generate(app, command);
  add_layout(app, command);
}

}  // namespace gridsmith::cli

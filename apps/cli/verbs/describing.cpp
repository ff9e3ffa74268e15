// The manual page and the shells' completions, made from the definitions of the other verbs.
#include <fmt/ranges.h>

#include <memory>

#include "gridsmith/system.hpp"
#include "options.hpp"

namespace gridsmith::cli {
namespace {

struct OptionNote {
  /// With their dashes; none for an argument that goes by its place.
  std::vector<std::string> names;
  /// What its value is called; empty for a flag.
  std::string value;
  /// With spaces between them.
  std::string choices;
  std::string help;
};

struct VerbNote {
  std::string name;
  std::string help;
  std::vector<OptionNote> options;
};

OptionNote note_of(const CLI::Option& option) {
  OptionNote note{.help = option.get_description()};
  for (const std::string& name : option.get_snames()) note.names.push_back('-' + name);
  for (const std::string& name : option.get_lnames()) note.names.push_back("--" + name);
  if (option.get_expected_max() == 0) return note;
  // CLI11 tells the choices only as part of this: `NAME:{a,b}`.
  const std::string type = option.get_type_name();
  if (const std::size_t open = type.find('{'); open != std::string::npos)
    note.choices = type.substr(open + 1, type.find('}') - open - 1);
  std::ranges::replace(note.choices, ',', ' ');
  note.value = note.names.empty() ? option.get_name()
                                  : type.substr(0, std::min(type.find(":{"), type.find('{')));
  if (note.value.empty()) note.value = "NAME";
  return note;
}

std::vector<VerbNote> notes_of(const CLI::App& app) {
  std::vector<VerbNote> verbs;
  for (const CLI::App* verb : app.get_subcommands(nullptr)) {
    verbs.push_back({verb->get_name(), verb->get_description()});
    for (const CLI::Option* option : verb->get_options()) {
      if (!option->get_group().empty()) verbs.back().options.push_back(note_of(*option));
    }
  }
  return verbs;
}

/// Puts `escape` before each of these characters.
std::string escaped(std::string_view text, std::string_view characters,
                    std::string_view escape = "\\") {
  std::string safe;
  for (const char character : text) {
    if (characters.find(character) != std::string_view::npos) safe += escape;
    safe += character;
  }
  return safe;
}

std::string manual(const CLI::App& app) {
  const auto roff = [](std::string_view text) { return "\\&" + escaped(text, "-\\"); };
  std::string page = fmt::format(R"(.TH GRIDSMITH 1 "" "gridsmith {}" "User Commands"
.SH NAME
gridsmith \- solve, generate, grade and print pencil puzzles
.SH SYNOPSIS
.B gridsmith
.I VERB
.RI [ INPUT ...]
.RI [ options ]
.SH DESCRIPTION
{}
.PP
An input is a file, \- for standard input, a link, or a puzzle typed as the argument.
Results go to standard output in input order, and messages to standard error.
.SH VERBS
)",
                                 version(), roff(app.get_description()));
  for (const VerbNote& verb : notes_of(app)) {
    page += fmt::format(".SS {}\n{}.\n", verb.name, roff(verb.help));
    for (const auto& [names, value, choices, help] : verb.options) {
      if (!names.empty() && names.back() == "--help") continue;
      page += fmt::format(".TP\n\\fB{}\\fR{}\\fI{}\\fR\n{}\n",
                          roff(fmt::to_string(fmt::join(names, ", "))), names.empty() ? "" : " ",
                          roff(value), roff(help));
      if (!choices.empty()) page += fmt::format(".br\nOne of: {}\n", roff(choices));
    }
  }
  return page + R"(.SH EXIT STATUS
0 when done; 1 if check found a fault; 2 for bad usage or invalid input;
3 if a limit left something undecided; 130 after Ctrl\-C.
.SH ENVIRONMENT
.TP
.B GRIDSMITH_SIMD
Forces one of the instruction sets that \-\-version lists.
.TP
.B NO_COLOR
Turns off bold givens on a terminal.
.SH SEE ALSO
The full manual is in share/doc/gridsmith.
)";
}

std::string bash_completions(const std::vector<VerbNote>& verbs) {
  std::string names;
  std::string cases;
  for (const VerbNote& verb : verbs) {
    names += verb.name + ' ';
    std::string flags;
    std::string arguments;
    for (const OptionNote& option : verb.options) {
      if (option.names.empty()) arguments += option.choices;
      for (const std::string& name : option.names) {
        flags += name + ' ';
        if (!option.value.empty())
          cases += fmt::format("    {}:{}:*) words='{}' ;;\n", verb.name, name, option.choices);
      }
    }
    cases += fmt::format("    {0}:*:-*) words='{1}' ;;\n    {0}:{0}:*) words='{2}' ;;\n", verb.name,
                         flags, arguments);
  }
  return fmt::format(R"(_gridsmith() {{
  local words=
  case ${{COMP_WORDS[1]}}:$3:$2 in
{}  esac
  ((COMP_CWORD > 1)) || words='{}--help --version'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _gridsmith gridsmith
)",
                     cases, names);
}

std::string zsh_completions(const std::vector<VerbNote>& verbs) {
  const auto quoted = [](std::string_view text) { return '"' + escaped(text, "\"$`") + '"'; };
  std::string names;
  std::string cases;
  for (const VerbNote& verb : verbs) {
    names += "  " + quoted(verb.name + ':' + verb.help) + '\n';
    cases += fmt::format("  {}) _arguments", verb.name);
    for (const auto& [flags, value, choices, help] : verb.options) {
      const std::string action =
          value.empty() ? ""
                        : fmt::format(":{}:{}", escaped(value, ":"),
                                      choices.empty() ? "_files" : '(' + choices + ')');
      if (flags.empty()) cases += " \\\n    " + quoted((choices.empty() ? '*' : '1') + action);
      for (const std::string& flag : flags)
        cases += " \\\n    " + quoted(fmt::format("{}[{}]{}", flag, escaped(help, "[]"), action));
    }
    cases += " ;;\n";
  }
  return fmt::format(R"(#compdef gridsmith
local -a verbs=(
{})
if ((CURRENT == 2)); then
  _describe verb verbs
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     names, cases);
}

std::string fish_completions(const std::vector<VerbNote>& verbs) {
  std::string script;
  for (const VerbNote& verb : verbs) {
    script += fmt::format("complete -c gridsmith -n __fish_use_subcommand -f -a {} -d '{}'\n",
                          verb.name, escaped(verb.help, "'\\"));
    for (const auto& [flags, value, choices, help] : verb.options) {
      if (flags.empty() && choices.empty()) continue;
      script += fmt::format("complete -c gridsmith -n '__fish_seen_subcommand_from {}'", verb.name);
      for (const std::string& flag : flags)
        script += flag.starts_with("--") ? " -l " + flag.substr(2) : " -s " + flag.substr(1);
      if (!value.empty() && !flags.empty()) script += " -r";
      if (!choices.empty()) script += fmt::format(" -f -a '{}'", choices);
      script += fmt::format(" -d '{}'\n", escaped(help, "'\\"));
    }
  }
  return script;
}

}  // namespace

void add_describing_verbs(CLI::App& app, Command& command) {
  const auto kind = std::make_shared<std::string>();
  CLI::App& verb =
      *app.add_subcommand("describe", "Write the manual page, or a shell's completions");
  verb.add_option("kind", *kind, "What to write")
      ->check(CLI::IsMember({"man", "bash", "zsh", "fish"}))
      ->required();
  verb.add_option("-o,--output", command.output, "Write here")->type_name("FILE");
  verb.callback([&app, &command, kind] {
    std::string text = manual(app);
    if (*kind == "bash") text = bash_completions(notes_of(app));
    if (*kind == "zsh") text = zsh_completions(notes_of(app));
    if (*kind == "fish") text = fish_completions(notes_of(app));
    command.quiet = true;
    command.verb = [text](const Stream& stream) {
      stream.sink->begin();
      stream.sink->write(text);
      return Summary();
    };
  });
}

}  // namespace gridsmith::cli

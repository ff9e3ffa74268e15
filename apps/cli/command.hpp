#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/picture.hpp"
#include "gridsmith/stream.hpp"

namespace gridsmith::cli {

inline constexpr int kBadUsageExitStatus = 2;

/// What a picture of a verb's results shows.
enum class Drawing : std::uint8_t { kNone, kPuzzles, kSolutions, kCandidates };

/// What the command line asks for.
struct Command {
  StreamVerb verb;
  std::vector<std::string> inputs;
  std::string output;
  /// Its format is empty unless one was named.
  StreamOptions options;
  std::optional<int> threads;
  bool quiet = false;
  Drawing drawing = Drawing::kNone;
  /// False if its output is no successor of its inputs.
  bool may_replace_input = true;
  /// In a format for results, it writes no puzzle or solution.
  bool only_reports = false;
  /// Its painter and format are set once they are known.
  RenderOptions picture;
  bool writes_a_book = false;
  bool writes_only_pictures = false;
  /// A terminal does not make its format `pretty`.
  bool keeps_format = false;
  /// What the summary counts.
  std::string noun = "puzzle";
  /// For the progress bar, if it is known in advance.
  std::optional<std::uint64_t> expected_results;
};

/// An argument as it was typed, rather than as CLI11 was given it.
std::string unshielded(const std::string& argument);

/// The arguments make no command. The text is the help, the version, or what is wrong with them.
class Usage : public Error {
 public:
  Usage(const std::string& text, bool asked_for) : Error(text), was_asked_for(asked_for) {}

  bool was_asked_for;
};

/// Throws `Usage`.
Command parse_command(const std::vector<std::string>& arguments);

}  // namespace gridsmith::cli

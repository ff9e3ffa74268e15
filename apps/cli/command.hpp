#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gridsmith/picture.hpp"
#include "gridsmith/stream.hpp"

namespace gridsmith::cli {

inline constexpr int kBadUsageExitStatus = 2;

/// What a picture of a verb's results shows.
enum class Drawing : std::uint8_t { kNone, kPuzzles, kSolutions };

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
  /// Its painter and format are set once they are known.
  RenderOptions picture;
  bool writes_a_book = false;
  bool writes_only_pictures = false;
  /// What the summary counts.
  std::string noun = "puzzle";
  /// For the progress bar, if it is known in advance.
  std::optional<std::uint64_t> expected_results;
};

/// An argument as it was typed, rather than as CLI11 was given it.
std::string unshielded(const std::string& argument);

/// A command to run, or else the exit status after printing help, the version or a usage error.
std::variant<Command, int> parse_command(int argc, const char* const* argv);

}  // namespace gridsmith::cli

#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "gridsmith/stream.hpp"

namespace gridsmith::cli {

inline constexpr int kBadUsageExitStatus = 2;

/// What the command line asks for.
struct Command {
  std::function<Summary(const Stream&)> verb;
  std::vector<std::string> inputs;
  std::string output;
  /// Its format is empty unless one was named.
  StreamOptions options;
  bool quiet = false;
};

/// A command to run, or else the exit status after printing help, the version or a usage error.
std::variant<Command, int> parse_command(int argc, const char* const* argv);

}  // namespace gridsmith::cli

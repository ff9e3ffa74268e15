#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/stream.hpp"

namespace gridsmith::cli {

/// Inputs that are in memory, by the names that stand for them among the arguments.
using Texts = std::map<std::string, std::string>;

/// The inputs that the command line names.
class Inputs {
 public:
  /// Each argument is a file, `-` or a typed puzzle. Throws `Error` for a file that is missing,
  /// before any work is done.
  Inputs(const std::vector<std::string>& arguments, const Texts& texts);

  [[nodiscard]] std::vector<Source*> sources() const;

  /// Unknown if one is a pipe or a terminal.
  [[nodiscard]] std::optional<std::uint64_t> total_bytes() const { return total_bytes_; }

  /// Whether the file at `path` is one of them, under any name.
  [[nodiscard]] bool include(const std::string& path) const;

 private:
  void add(const std::string& argument);

  std::vector<std::unique_ptr<Source>> sources_;
  std::vector<std::string> paths_;
  std::optional<std::uint64_t> total_bytes_ = 0;
};

}  // namespace gridsmith::cli

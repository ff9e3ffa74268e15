// The real puzzles, which are not in the repository.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace gridsmith::testing {

inline std::filesystem::path data_folder() {
  namespace fs = std::filesystem;
  const char* setting = std::getenv("GRIDSMITH_DATA");  // NOLINT(concurrency-mt-unsafe)
  return setting != nullptr ? fs::path(setting) : fs::path(GRIDSMITH_ROOT) / "../shared/data";
}

/// Without comments. None if the file is not there.
inline std::vector<std::string> lines_in(const std::string& file) {
  std::vector<std::string> lines;
  std::ifstream in(data_folder() / file);
  for (std::string line; std::getline(in, line);) {
    if (!line.starts_with('#')) lines.push_back(line);
  }
  return lines;
}

}  // namespace gridsmith::testing

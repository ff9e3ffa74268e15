#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "core/limits.hpp"
#include "formats/checkpoint.hpp"

namespace gridsmith::api {

/// Keeps the searches of any number of grids and threads. A search that this run does not ask about
/// stays in it. All calls throw `Error` if the file cannot be used.
class CheckpointFile {
 public:
  /// Reads the file if it is there, and makes sure that it can be written.
  explicit CheckpointFile(std::string path);

  std::optional<sudoku::fewest::Progress> find(const std::string& question, int cell_count);

  /// Does nothing while the last write is recent, unless the search has ended.
  void note(const std::string& question, const sudoku::fewest::Progress& progress, bool has_ended);

  void write();

 private:
  std::string path_;
  std::recursive_mutex mutex_;
  formats::Checkpoint searches_;
  Clock::time_point next_write_;
  /// By question, when its progress is next worth noting.
  std::map<std::string, Clock::time_point> next_notes_;
};

}  // namespace gridsmith::api

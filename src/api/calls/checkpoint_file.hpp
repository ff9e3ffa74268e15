#pragma once

#include <cstdio>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "core/limits.hpp"
#include "formats/json/checkpoint.hpp"

namespace gridsmith::api {

/// Keeps the searches of one job, which may have many grids. All calls throw `Error` if the file
/// cannot be used, or if another run has it.
class CheckpointFile {
 public:
  /// Reads the file if it is there, and makes sure that it can be written.
  explicit CheckpointFile(std::string path);

  /// A file that has searches, but not the first that it is asked for, is from another job.
  std::optional<sudoku::fewest::Progress> find(const std::string& question, int cell_count);

  /// Does nothing while the last write is recent, unless the search has ended.
  void note(const std::string& question, const sudoku::fewest::Progress& progress, bool has_ended);

  void write();

 private:
  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  using File = std::unique_ptr<std::FILE, Closer>;

  std::string path_;
  /// Open for the sake of its lock.
  File file_;
  bool has_been_asked_ = false;
  std::recursive_mutex mutex_;
  formats::Checkpoint searches_;
  Clock::time_point next_write_;
  /// By question, when its progress is next worth noting.
  std::map<std::string, Clock::time_point> next_notes_;
};

}  // namespace gridsmith::api

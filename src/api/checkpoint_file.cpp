#include "api/checkpoint_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <system_error>
#include <utility>

#include "core/refuse.hpp"
#include "core/text.hpp"

namespace gridsmith::api {
namespace {

namespace fs = std::filesystem;

/// Saving takes no more than a fiftieth of the time.
Clock::time_point next_turn(Clock::time_point start) {
  const Clock::time_point now = Clock::now();
  return now + std::max<Clock::duration>(std::chrono::seconds(1), 50 * (now - start));
}

/// The old file stays until the new one is whole and on the disk.
bool replace_file(const std::string& path, const std::string& text) {
  const std::string draft = fmt::format("{}.{}.new", path, getpid());
  std::FILE* const file = std::fopen(draft.c_str(), "wb");
  if (file == nullptr) return false;
  const bool is_whole = std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                        std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  if (std::fclose(file) == 0 && is_whole && std::rename(draft.c_str(), path.c_str()) == 0)
    return true;
  const int cause = errno;
  std::remove(draft.c_str());
  errno = cause;
  return false;
}

template <typename Read>
auto reading(const std::string& path, Read read) {
  try {
    return read();
  } catch (const Error& error) {
    throw Error(fmt::format("cannot resume from {}: {}; name another file for --checkpoint",
                            printable(path), error.what()));
  }
}

}  // namespace

CheckpointFile::CheckpointFile(std::string path) : path_(std::move(path)) {
  if (fs::exists(path_)) {
    searches_ = reading(path_, [&] {
      refuse_if(!fs::is_regular_file(path_), "it is not a file");
      std::ifstream file(path_, std::ios::binary);
      refuse_if(!file, "it cannot be read");
      const std::string text(std::istreambuf_iterator<char>(file), {});
      return text.empty() ? formats::Checkpoint() : formats::read_checkpoint(text);
    });
    path_ = fs::canonical(path_);
  }
  write();
}

std::optional<sudoku::fewest::Progress> CheckpointFile::find(const std::string& question,
                                                             int cell_count) {
  const std::lock_guard lock(mutex_);
  const auto found = searches_.find(question);
  if (found == searches_.end()) return std::nullopt;
  return reading(path_, [&] { return formats::read_progress(found->second, cell_count); });
}

void CheckpointFile::note(const std::string& question, const sudoku::fewest::Progress& progress,
                          bool has_ended) {
  const std::lock_guard lock(mutex_);
  const Clock::time_point start = Clock::now();
  if (start < next_notes_[question] && !has_ended) return;
  searches_[question] = formats::progress_json(progress);
  next_notes_[question] = next_turn(start);
  if (start >= next_write_) write();
}

void CheckpointFile::write() {
  const std::lock_guard lock(mutex_);
  const Clock::time_point start = Clock::now();
  if (!replace_file(path_, formats::checkpoint_text(searches_))) {
    throw Error(fmt::format("cannot write {}: {}", printable(path_),
                            std::generic_category().message(errno)));
  }
  next_write_ = next_turn(start);
}

}  // namespace gridsmith::api

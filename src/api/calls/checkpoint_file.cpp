#include "api/calls/checkpoint_file.hpp"

#include <fmt/format.h>
#include <sys/file.h>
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

bool lock_file(std::FILE* file) {
  return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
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
      file_.reset(std::fopen(path_.c_str(), "rbe"));
      refuse_if(!file || !file_, "it cannot be read");
      refuse_if(!lock_file(file_.get()), "another run is using it");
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
  const bool is_first = !std::exchange(has_been_asked_, true);
  return reading(path_, [&]() -> std::optional<sudoku::fewest::Progress> {
    if (found != searches_.end()) return formats::read_progress(found->second, cell_count);
    refuse_if(is_first && !searches_.empty(), "it is from other input or options");
    return std::nullopt;
  });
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
  // The old file stays until the new one is whole and on the disk.
  const std::string text = formats::checkpoint_text(searches_);
  const std::string draft = fmt::format("{}.{}.new", path_, getpid());
  File file(std::fopen(draft.c_str(), "wbe"));
  if (!file || !lock_file(file.get()) ||
      std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0 ||
      std::rename(draft.c_str(), path_.c_str()) != 0) {
    const std::string cause = std::generic_category().message(errno);
    std::remove(draft.c_str());
    throw Error(fmt::format("cannot write {}: {}", printable(path_), cause));
  }
  file_ = std::move(file);
  next_write_ = next_turn(start);
}

}  // namespace gridsmith::api

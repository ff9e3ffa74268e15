#include "output.hpp"

#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <tuple>
#include <utility>

#include "posix.hpp"

namespace gridsmith::cli {

namespace fs = std::filesystem;

namespace {

constexpr const char* kPartialSuffix = ".partial";
constexpr std::string_view kNumberMark = "{n}";

/// Each run holds a lock on its partial file.
bool is_being_written(const std::string& partial) {
  const int descriptor = open(partial.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool is_locked = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  close(descriptor);
  return is_locked;
}

}  // namespace

Output::Output(const std::string& path, const Inputs& inputs) : path_(path) {
  if (path.empty() || path == "-" || path == "/dev/stdout") {
    path_ = "standard output";
    return;
  }
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  // These names stand for a file that is already open, perhaps to be appended to.
  const bool is_open_file =
      path == "/dev/stderr" || path.starts_with("/dev/fd/") || path.starts_with("/proc/");
  if (is_open_file || (exists && !S_ISREG(old.st_mode))) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail("write", path);
    return;
  }
  if ((exists || errno == ELOOP) && access(path.c_str(), W_OK) != 0) fail("write", path);
  // Renaming over a link would cut it off from its target.
  while (fs::is_symlink(path_)) path_ = fs::path(path_).parent_path() / fs::read_symlink(path_);
  replaces_input_ = inputs.include(path_);
  is_regular_file_ = true;
  descriptor_ = -1;
  if (inputs.include(path_ + kPartialSuffix)) {
    throw Error(fmt::format("{0}{1} is an input, and writing {0} would overwrite it", path_,
                            kPartialSuffix));
  }
}

void Output::open_partial_file() {
  if (!is_regular_file_) return;
  const std::string partial = path_ + kPartialSuffix;
  struct stat old{};
  const bool exists = stat(path_.c_str(), &old) == 0;
  const mode_t mode = exists ? old.st_mode & 0777 : 0666;
  if (is_being_written(partial)) throw Error("another run is writing " + partial);
  // Made anew, so that a link left in its place is not followed.
  unlink(partial.c_str());
  descriptor_ = open(partial.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (descriptor_ < 0) fail("write", partial);
  flock(descriptor_, LOCK_EX | LOCK_NB);
  if (exists) fchmod(descriptor_, mode);
  partial_path_ = partial;
}

Output::~Output() {
  if (descriptor_ > STDERR_FILENO) close(descriptor_);
}

bool Output::is_terminal() const {
  return isatty(descriptor_) != 0;
}

void Output::write(std::string_view text) {
  const auto size = static_cast<off_t>(text.size());
  while (!text.empty()) {
    const ssize_t count = ::write(descriptor_, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      pollfd request{.fd = descriptor_, .events = POLLOUT, .revents = 0};
      poll(&request, 1, -1);
    } else if (errno != EINTR) {
      // Half a result could pass for another one.
      const int cause = errno;
      if (!partial_path_.empty()) std::ignore = ftruncate(descriptor_, whole_bytes_);
      errno = cause;
      fail("write", partial_path_.empty() ? path_ : partial_path_);
    }
  }
  whole_bytes_ += size;
}

void Output::commit() {
  if (partial_path_.empty()) return;
  // The input is about to go, so its replacement has to be on the disk.
  if (replaces_input_ && fsync(descriptor_) != 0) fail("write", partial_path_);
  if (close(std::exchange(descriptor_, -1)) != 0) fail("write", partial_path_);
  if (std::rename(partial_path_.c_str(), path_.c_str()) != 0) fail("write", path_);
  partial_path_.clear();
}

bool is_for_each(std::string_view path) {
  return path.find(kNumberMark) != std::string_view::npos;
}

void write_numbered_file(std::string_view pattern, std::uint64_t number, std::string_view bytes,
                         const Inputs& inputs) {
  std::string path(pattern);
  while (is_for_each(path))
    path.replace(path.find(kNumberMark), kNumberMark.size(), fmt::format("{:03}", number));
  if (fs::path(path).has_parent_path()) fs::create_directories(fs::path(path).parent_path());
  Output file(path, inputs);
  if (file.replaces_input()) throw Error(path + " is an input; write to other files");
  file.open_partial_file();
  file.write(bytes);
  file.commit();
}

}  // namespace gridsmith::cli

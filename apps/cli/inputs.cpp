#include "inputs.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <utility>

#include "posix.hpp"

namespace gridsmith::cli {
namespace {

constexpr const char* kStandardInputPath = "/dev/stdin";

/// Opened when first read and closed at its end, so that there may be thousands.
class FileSource : public Source {
 public:
  FileSource(const std::string& path, bool is_regular) : Source(path), is_regular_(is_regular) {}
  FileSource() : Source("stdin"), descriptor_(STDIN_FILENO) { widen_pipe(descriptor_); }
  ~FileSource() override { close(); }
  FileSource(const FileSource&) = delete;
  FileSource& operator=(const FileSource&) = delete;

  bool wait(std::chrono::milliseconds patience) override {
    pollfd request{.fd = descriptor(), .events = POLLIN, .revents = 0};
    return poll(&request, 1, static_cast<int>(patience.count())) > 0;
  }

  std::size_t read(std::span<char> buffer) override {
    ssize_t count = 0;
    do {
      count = ::read(descriptor(), buffer.data(), buffer.size());
    } while (count < 0 && (errno == EINTR || errno == EAGAIN));
    if (count < 0) fail("read", name());
    if (count == 0) close();
    return static_cast<std::size_t>(count);
  }

  bool seek(std::uint64_t offset) override {
    if (is_regular_) close();
    offset_ = static_cast<off_t>(offset);
    return is_regular_;
  }

 private:
  int descriptor() {
    if (descriptor_ < 0) {
      // Without O_NONBLOCK, a named pipe with no writer yet would block past Ctrl-C.
      descriptor_ = open(name().c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
      if (descriptor_ < 0 || (is_regular_ && lseek(descriptor_, offset_, SEEK_SET) < 0))
        fail("read", name());
      widen_pipe(descriptor_);
    }
    return descriptor_;
  }

  void close() {
    if (descriptor_ > STDIN_FILENO) ::close(std::exchange(descriptor_, -1));
  }

  bool is_regular_ = false;
  /// Where to start when it is next opened.
  off_t offset_ = 0;
  int descriptor_ = -1;
};

/// Tells a puzzle, even a mistyped one, from the name of a file that is not there.
bool looks_typed(std::string_view argument) {
  if (argument.starts_with('{') || argument.starts_with("[{") || is_link_or_code(argument) ||
      (argument.starts_with("pzprv3") && std::ranges::count(argument, '/') > 3) ||
      argument.find('\n') != std::string_view::npos ||
      argument.find("://") != std::string_view::npos) {
    return true;
  }
  const auto is_cell = [](unsigned char c) {
    return std::isdigit(c) != 0 ||
           std::string_view("._*- ,|xX").find(static_cast<char>(c)) != std::string_view::npos;
  };
  const std::string_view head = argument.substr(0, argument.find_first_of(" \t,", 16));
  const auto strays = std::ssize(head) - std::ranges::count_if(head, is_cell);
  const std::size_t last_dot = head.rfind('.');
  const bool has_extension =
      last_dot != std::string_view::npos && head.size() - last_dot > 2 && strays > 1;
  if ((head.size() == 81 || argument.size() > 100) && argument.find('/') == std::string_view::npos)
    return true;
  if (head.size() == 16 || head.size() == 25 || head.size() == 36) return strays == 0;
  return argument.size() >= 30 && strays <= 2 && !has_extension;
}

}  // namespace

Inputs::Inputs(const std::vector<std::string>& arguments, const Texts& texts) {
  for (const std::string& argument : arguments) {
    if (const auto text = texts.find(argument); text != texts.end()) {
      sources_.push_back(std::make_unique<TextSource>(argument, text->second));
    } else {
      add(argument);
    }
  }
}

void Inputs::add(const std::string& argument) {
  const bool is_standard_input = argument == "-";
  struct stat status{};
  const bool exists =
      (is_standard_input ? fstat(STDIN_FILENO, &status) : stat(argument.c_str(), &status)) == 0;
  if (!exists && looks_typed(argument)) {
    sources_.push_back(
        std::make_unique<TextSource>(fmt::format("argument {}", sources_.size() + 1), argument));
    if (total_bytes_) *total_bytes_ += argument.size();
    return;
  }
  if (exists && S_ISDIR(status.st_mode)) errno = EISDIR;
  if (!exists || S_ISDIR(status.st_mode) ||
      (!is_standard_input && access(argument.c_str(), R_OK) != 0)) {
    fail("read", argument);
  }
  sources_.push_back(is_standard_input
                         ? std::make_unique<FileSource>()
                         : std::make_unique<FileSource>(argument, S_ISREG(status.st_mode)));
  paths_.push_back(is_standard_input ? kStandardInputPath : argument);
  if (!S_ISREG(status.st_mode)) total_bytes_.reset();
  if (total_bytes_) *total_bytes_ += static_cast<std::uint64_t>(status.st_size);
}

std::vector<Source*> Inputs::sources() const {
  std::vector<Source*> sources;
  sources.reserve(sources_.size());
  for (const auto& source : sources_) sources.push_back(source.get());
  return sources;
}

bool Inputs::include(const std::string& path) const {
  return std::ranges::any_of(paths_, [&](const std::string& input) {
    std::error_code missing;
    return std::filesystem::equivalent(input, path, missing);
  });
}

}  // namespace gridsmith::cli

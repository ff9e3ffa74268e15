#include "formats/input/line_reader.hpp"

#include <algorithm>
#include <cstring>

#include "core/text.hpp"

namespace gridsmith::formats {
namespace {

constexpr std::size_t kReadBytes = std::size_t{128} << 10;

/// The first CR or LF before `end`, where a NUL must stand, or `end`.
const char* find_line_ending(const char* at, const char* end) {
  while (true) {
    at += std::strcspn(at, "\r\n");
    if (at == end || *at != '\0') return at;
    ++at;
  }
}

}  // namespace

std::optional<std::string_view> LineReader::peek(std::size_t ahead) {
  while (lines_.size() <= ahead) {
    if (find_next_line()) continue;
    starved_ = !at_end_;
    return std::nullopt;
  }
  return lines_[ahead].text;
}

bool LineReader::find_next_line() {
  const char* const first = &buffer_[start_] + extent(lines_.size());
  const char* const end = &buffer_[end_];
  const char* const ending = find_line_ending(first, end);
  // A CR that ends the buffer may be half of a CRLF.
  const bool is_whole = ending != end && (*ending == '\n' || ending + 1 != end);
  if (first == end || (!is_whole && !at_end_)) return false;

  std::string_view text(first, ending);
  // Files joined with `cat` can have one at the start of any line.
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  const char* next = ending;
  if (*next == '\r') ++next;
  if (*next == '\n') ++next;
  lines_.push_back({text, static_cast<std::size_t>(next - &buffer_[start_])});
  return true;
}

std::size_t LineReader::extent(std::size_t lines) const {
  return lines == 0 ? 0 : lines_[lines - 1].extent;
}

void LineReader::skip_line() {
  skipping_ = true;
  drop_skipped_bytes();
}

void LineReader::drop_skipped_bytes() {
  const char* const ending = find_line_ending(&buffer_[start_], &buffer_[end_]);
  consume(ending - &buffer_[start_], 0);
  skipping_ = start_ == end_;
}

bool LineReader::fill(std::chrono::milliseconds patience) {
  if (at_end_ || !source_->wait(patience)) return false;
  consume(0, 0);
  const std::size_t kept = end_ - start_;
  std::memmove(buffer_.data(), &buffer_[start_], kept);
  // Reading as much again as is held keeps the rescans of a long record linear.
  const std::size_t room = std::max(kReadBytes, kept);
  if (buffer_.size() <= kept + room) buffer_.resize(kept + room + 1);
  const std::size_t count = source_->read({&buffer_[kept], room});
  start_ = 0;
  end_ = kept + count;
  buffer_[end_] = '\0';
  bytes_read_ += count;
  at_end_ = count == 0;
  if (skipping_) drop_skipped_bytes();
  return true;
}

}  // namespace gridsmith::formats

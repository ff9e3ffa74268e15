#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "gridsmith/stream.hpp"

namespace gridsmith::formats {

/// The lines of a source, with look-ahead. It never waits for input unless told to, so that the
/// puzzles that have arrived can be answered first.
class LineReader {
 public:
  explicit LineReader(Source& source) : source_(&source), buffer_(1) {}

  /// The line `ahead` lines on, without its ending. Nothing if it is not in the buffer, and then
  /// `is_starved` tells whether more input might bring it. Views last until the next `fill`.
  std::optional<std::string_view> peek(std::size_t ahead);

  [[nodiscard]] bool is_starved() const { return starved_; }

  /// Reads on, if input comes within `patience`.
  bool fill(std::chrono::milliseconds patience);

  /// What is in the buffer and not yet consumed. A NUL follows it.
  [[nodiscard]] std::string_view unread() const { return {&buffer_[start_], end_ - start_}; }

  /// The bytes of the next `lines` lines, which `peek` has given, with their endings.
  [[nodiscard]] std::size_t extent(std::size_t lines) const;

  /// Moves past `bytes` that hold `lines` line endings.
  void consume(std::size_t bytes, std::uint64_t lines) {
    start_ += bytes;
    line_number_ += lines;
    lines_.clear();
    starved_ = false;
  }

  /// Drops input up to the next line ending, without keeping it.
  void skip_line();

  [[nodiscard]] std::uint64_t line_number() const { return line_number_; }
  [[nodiscard]] std::uint64_t bytes_consumed() const { return bytes_read_ - (end_ - start_); }

 private:
  struct Line {
    std::string_view text;
    /// From the start of the unread input to the end of this line's ending.
    std::size_t extent;
  };

  bool find_next_line();
  void drop_skipped_bytes();

  Source* source_;
  std::vector<char> buffer_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  std::vector<Line> lines_;
  std::uint64_t line_number_ = 1;
  std::uint64_t bytes_read_ = 0;
  bool at_end_ = false;
  bool starved_ = false;
  bool skipping_ = false;
};

}  // namespace gridsmith::formats

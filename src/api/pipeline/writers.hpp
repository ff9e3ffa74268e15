// For the verbs that write to the sink themselves, rather than a result for each input.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "api/pipeline/output.hpp"
#include "core/limits.hpp"

namespace gridsmith::api {

/// Begins another sink only when there is something to write, so that a request that is refused
/// part way leaves no empty file.
class LateSink : public Sink {
 public:
  LateSink(Sink& sink, std::string_view header) : sink_(&sink), header_(header) {}
  /// For puzzles. `format` may be null.
  LateSink(Sink& sink, const formats::PuzzleFormat* format)
      : sink_(&sink),
        header_(format != nullptr ? format->header : ""),
        footer_(format != nullptr ? format->footer : "") {}

  void write(std::string_view results) override;
  void report(std::string_view message) override { sink_->report(message); }

  void finish() {
    if (has_begun_ && !footer_.empty()) sink_->write(footer_);
  }

 private:
  Sink* sink_;
  std::string_view header_;
  std::string_view footer_;
  bool has_begun_ = false;
};

/// Gathers the items of a long list into large writes. Items that come slowly go out as they come.
class ListWriter {
 public:
  explicit ListWriter(Sink& sink) : sink_(&sink) {}

  /// Where to append an item.
  std::string& text() { return text_; }
  void end_item();
  void flush();

 private:
  Sink* sink_;
  std::string text_;
  std::uint64_t items_ = 0;
  Clock::time_point last_item_;
};

/// A count that is not about a puzzle. `pretty` is the number alone, like `line`.
void write_bare_count(Style style, std::uint64_t index, const CountResult& result,
                      std::string& out);

/// The whole output of a verb that counts one thing.
Summary write_count(const Stream& stream, const std::function<CountResult()>& count);

}  // namespace gridsmith::api

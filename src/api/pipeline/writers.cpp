#include "api/pipeline/writers.hpp"

#include <utility>

namespace gridsmith::api {

void LateSink::write(std::string_view results) {
  if (!std::exchange(has_begun_, true)) {
    sink_->begin();
    if (!header_.empty()) sink_->write(header_);
  }
  sink_->write(results);
}

void ListWriter::end_item() {
  constexpr std::size_t kBytesPerWrite = std::size_t{64} << 10;
  constexpr std::chrono::microseconds kSlowGap(200);
  if (++items_ <= 64 || text_.size() >= kBytesPerWrite || Clock::now() - last_item_ > kSlowGap)
    flush();
  last_item_ = Clock::now();
}

void ListWriter::flush() {
  if (!text_.empty()) sink_->write(text_);
  text_.clear();
}

void write_bare_count(Style style, std::uint64_t index, const CountResult& result,
                      std::string& out) {
  if (style == Style::kJson) {
    formats::write_json({index}, result, out);
  } else if (style == Style::kCsv) {
    formats::write_csv({index}, result, out);
  } else {
    formats::write_line(result, out);
  }
}

Summary write_count(const Stream& stream, const std::function<CountResult()>& count) {
  const Style style = result_style_of(stream.options.format, "a count");
  const CountResult result = count();
  std::string text;
  write_bare_count(style, 0, result, text);
  LateSink(*stream.sink, style == Style::kCsv ? formats::kCsvCountHeader : "").write(text);
  Summary summary{.undecided = result.interrupted};
  ++summary[result.status];
  return summary;
}

}  // namespace gridsmith::api

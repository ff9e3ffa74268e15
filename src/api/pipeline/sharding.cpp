#include "api/pipeline/sharding.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstring>
#include <string>

#include "api/pipeline/reading.hpp"
#include "api/pipeline/writers.hpp"
#include "core/random.hpp"
#include "core/refuse.hpp"
#include "core/text.hpp"
#include "gridsmith/system.hpp"

namespace gridsmith::api {
namespace {

constexpr std::size_t kMostBytesHeld = std::size_t{4} << 30;

class SummingSink : public Sink {
 public:
  explicit SummingSink(Sink& sink) : sink_(&sink) {}

  void write(std::string_view results) override {
    digest_.add_lines(results);
    sink_->write(results);
  }
  void report(std::string_view message) override { sink_->report(message); }

  [[nodiscard]] std::string checksum() const { return digest_.text(); }

 private:
  Sink* sink_;
  Digest digest_;
};

}  // namespace

void Digest::add(std::string_view bytes) {
  // The words do not wait for each other, which makes this a few cycles for a line of input.
  std::uint64_t sum = bytes.size();
  std::uint64_t factor = 0x9E3779B97F4A7C15;
  for (std::size_t at = 0; at < bytes.size(); at += sizeof sum, factor += 0xD6E8FEB86659FD92) {
    std::uint64_t word = 0;
    if (bytes.size() - at >= sizeof word) {
      std::memcpy(&word, &bytes[at], sizeof word);
    } else {
      for (const char byte : bytes.substr(at))
        word = (word << 8) | static_cast<unsigned char>(byte);
    }
    sum += std::rotl((word ^ (word >> 32)) * factor, 29);
  }
  add(sum);
}

void Digest::add(std::uint64_t number) {
  value_ = scrambled(value_ + number + 1);
}

void Digest::add_lines(std::string_view lines) {
  for (const std::string_view line : lines_of(lines)) add(line);
}

std::string Digest::text() const {
  return fmt::format("{:016x}", value_);
}

Rereadable::Rereadable(const Stream& stream) : sources_(stream.sources) {
  for (Source*& source : sources_) {
    if (source->seek(0)) continue;
    copies_.push_back(std::make_unique<TextSource>(
        source->name(), whole_text(*source, kMostBytesHeld, stream.options)));
    source = copies_.back().get();
  }
}

std::vector<Source*> Rereadable::sources() const {
  for (Source* source : sources_) source->seek(0);
  return sources_;
}

Shard usable_shard(const StreamOptions& options) {
  const Shard shard = options.shard.value_or(Shard());
  refuse_if(shard.number < 1 || shard.number > shard.count || shard.count > kMaxShards,
            "the shard is {}/{}; in I/N, I runs from 1 to N, and N is {} at most", shard.number,
            shard.count, kMaxShards);
  const bool is_known =
      options.format == "line" || options.format == "json" || options.format == "document";
  refuse_if(
      !is_known || options.feeds_pictures,
      "a shard is written as line, json or document; merge the shards, and then convert or render");
  return shard;
}

Summary run_as_shard(const Stream& stream, Digest job, formats::Joining joining,
                     std::optional<std::uint64_t> limit,
                     const std::function<Summary(Sink&)>& work) {
  const StreamOptions& options = stream.options;
  const Shard shard = usable_shard(options);
  job.add(fmt::format("{} {} {} {} {} {} {}", version(), options.from, options.symbols,
                      options.fill, options.no_self_touch, options.format, options.echo));
  for (const Status status : options.only) job.add(name_of(status));
  job.add(limit ? std::to_string(*limit) : "");
  const formats::ShardHead head{shard, job.text(), options.format, joining, limit};
  const std::string head_line = formats::head_line(head);
  LateSink sink(*stream.sink, head_line);
  SummingSink body(sink);
  const Summary summary = work(body);
  if (!Limits(options.resources).cancelled())
    sink.write(formats::foot_line(head, {summary, body.checksum()}));
  return summary;
}

}  // namespace gridsmith::api

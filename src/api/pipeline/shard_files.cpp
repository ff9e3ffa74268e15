#include "api/pipeline/shard_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "api/pipeline/reading.hpp"
#include "core/limits.hpp"
#include "core/refuse.hpp"
#include "core/search.hpp"
#include "core/text.hpp"

namespace gridsmith::api {
namespace {

/// Shows `visit` so many bytes from `start` on, or those that there are, in runs of whole lines.
void read_lines(Source& source, std::uint64_t start, std::uint64_t size, const Resources& resources,
                const std::function<void(std::string_view)>& visit) {
  constexpr std::size_t kReadBytes = std::size_t{256} << 10;
  source.seek(start);
  std::string buffer;
  for (std::size_t count = 1; count > 0; size -= count) {
    if (Limits(resources).cancelled()) throw Interrupted();
    const std::size_t kept = buffer.size();
    refuse_if(kept > formats::kMaxPathRecordBytes, "{} has a line of over {} MiB",
              printable(source.name()), formats::kMaxPathRecordBytes >> 20);
    buffer.resize(kept + std::min<std::uint64_t>(std::max(kReadBytes, kept), size));
    count = size > 0 ? source.read(std::span(buffer).subspan(kept)) : 0;
    buffer.resize(kept + count);
    const std::size_t whole = count > 0 ? buffer.rfind('\n') + 1 : buffer.size();
    if (whole > 0) visit(std::string_view(buffer).substr(0, whole));
    buffer.erase(0, whole);
  }
  // That lets a file close, as there may be thousands.
  source.seek(0);
}

class Finder {
 public:
  Finder(Source& source, std::vector<StoredShard>& found) : source_(&source), found_(&found) {}

  void take_lines(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
      ++line_number_;
      try {
        take(line);
      } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", place_of(source_->name(), line_number_), error.what()));
      }
      offset_ += line.size();
      text.remove_prefix(line.size());
    }
  }

  void finish() const {
    if (open_) throw Error(fmt::format("{}: {}", open_->place, unfinished(*open_)));
    refuse_if(offset_ == 0, "{} is empty, so its shard did not finish; run it again",
              printable(source_->name()));
  }

 private:
  static std::string unfinished(const StoredShard& shard) {
    return fmt::format("shard {}/{} is cut off, so it did not finish; run it again",
                       shard.head.shard.number, shard.head.shard.count);
  }

  void take(std::string_view line) {
    if (!formats::is_shard_mark(line)) {
      refuse_if(!open_ && !trim(line).empty(), "this is not the output of a run with --shard");
      if (open_) digest_.add(line.substr(0, line.find_last_not_of("\r\n") + 1));
      return;
    }
    if (std::optional<formats::ShardHead> head = formats::read_head(line)) {
      if (open_) throw Error(unfinished(*open_));
      open_ = {.head = std::move(*head),
               .place = place_of(source_->name(), line_number_),
               .source = source_,
               .start = offset_ + line.size()};
      return;
    }
    if (!open_) throw Error("this is the end of a shard whose first line is missing");
    StoredShard& shard = found_->emplace_back(std::move(*open_));
    open_.reset();
    const formats::ShardFoot foot = formats::read_foot(line).value_or(formats::ShardFoot());
    refuse_if(foot.checksum != std::exchange(digest_, {}).text(),
              "shard {}/{} has changed since it was written; run it again", shard.head.shard.number,
              shard.head.shard.count);
    shard.summary = foot.summary;
    shard.end = offset_;
  }

  Source* source_;
  std::vector<StoredShard>* found_;
  std::optional<StoredShard> open_;
  Digest digest_;
  std::uint64_t offset_ = 0;
  std::uint64_t line_number_ = 0;
};

void require_each_once(const std::vector<StoredShard>& shards) {
  constexpr std::size_t kMostNamed = 20;
  const int count = shards.front().head.shard.count;
  std::vector<const StoredShard*> by_number(count + 1);
  for (const StoredShard& shard : shards) {
    if (const StoredShard* const other =
            std::exchange(by_number[shard.head.shard.number], &shard)) {
      throw Error(fmt::format("{}: shard {}/{} is given twice, here and at {}", shard.place,
                              shard.head.shard.number, count, other->place));
    }
  }
  std::vector<std::string> missing;
  for (int number = 1; number <= count && missing.size() < kMostNamed; ++number) {
    if (by_number[number] == nullptr) missing.push_back(std::to_string(number));
  }
  if (const std::size_t more = count - shards.size() - missing.size(); more > 0)
    missing.push_back(fmt::format("{} more", more));
  refuse_if(!missing.empty(), "{} {} of {} {} missing", missing.size() == 1 ? "shard" : "shards",
            listed(missing), count, missing.size() == 1 ? "is" : "are");
}

}  // namespace

void StoredShard::read(const Resources& resources,
                       const std::function<void(std::string_view)>& visit) const {
  read_lines(*source, start, end - start, resources, visit);
}

std::vector<StoredShard> find_shards(const std::vector<Source*>& sources,
                                     const Resources& resources) {
  std::vector<StoredShard> shards;
  for (Source* source : sources) {
    Finder finder(*source, shards);
    read_lines(*source, 0, kUnlimited, resources,
               [&](std::string_view text) { finder.take_lines(text); });
    finder.finish();
  }
  refuse_if(shards.empty(), "there is no shard to merge");
  const StoredShard& first = shards.front();
  for (const StoredShard& shard : shards) {
    refuse_if(shard.head.job != first.head.job || shard.head.shard.count != first.head.shard.count,
              "{}: this shard is from another job than that at {}: the input, the options, the "
              "number of shards or the release differ",
              shard.place, first.place);
  }
  require_each_once(shards);
  std::ranges::sort(shards, {}, [](const StoredShard& shard) { return shard.head.shard.number; });
  return shards;
}

}  // namespace gridsmith::api

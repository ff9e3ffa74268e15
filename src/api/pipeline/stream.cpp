// Reads batches in turn, processes them on all threads, and writes their results in order.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <vector>

#include "api/pipeline/batch.hpp"
#include "api/pipeline/reading.hpp"
#include "api/pipeline/sharding.hpp"
#include "api/pipeline/verb.hpp"
#include "core/shares.hpp"
#include "core/text.hpp"
#include "core/threads.hpp"
#include "formats/input/splitter.hpp"

namespace gridsmith::api {
namespace {

using formats::Splitter;
using std::chrono::milliseconds;

/// These bound the memory of a stream of any length.
constexpr std::size_t kHeaviestBatch = 8192;
constexpr std::size_t kMostBytesInBatch = std::size_t{2} << 20;

/// A fast writer to our pipe may fall behind for a moment. That is no reason to end a batch.
constexpr milliseconds kPatienceInBulk(2);
constexpr std::uint64_t kPuzzlesThatMakeBulk = 64;

void require_usable_filter(const Verb& verb) {
  if (!verb.options().only_grades.empty() && !verb.gives_grades)
    throw Error("only grade can filter by grade");
  std::vector<std::string_view> names;
  for (const Status status : verb.statuses()) names.push_back(name_of(status));
  for (const Status status : verb.options().only) {
    if (names.empty()) throw Error("a list of all solutions cannot be filtered");
    if (status == Status::kInvalid || std::ranges::count(names, name_of(status)) > 0) continue;
    throw Error(fmt::format("no result here is '{}'; choose from {}, invalid", name_of(status),
                            fmt::join(names, ", ")));
  }
}

class StreamRun {
 public:
  /// It passes over the records outside the share.
  StreamRun(const Stream& stream, const Verb& verb, Share share = {0, kUnlimited},
            std::optional<Shard> part = {})
      : stream_(&stream),
        verb_(&verb),
        share_(share),
        part_(part),
        read_options_(read_options_of(stream.options)),
        limits_(stream.options.resources),
        threads_(verb.writes_directly() ? 1 : usable_threads(stream.options.resources.threads)),
        // Spare slots let the other threads get ahead of a slow batch.
        slots_(threads_ == 1 ? 1 : (2 * threads_) + 12) {}

  Summary run() {
    stream_->sink->begin();
    if (!verb_->is_filter()) write(verb_->header());
    const OrderedStages stages{[this](int slot) { return fill(slots_[slot]); },
                               [this](int slot) { process(slots_[slot].batch); },
                               [this](int slot) { deliver(slots_[slot]); }};

    with_threads(threads_, [&] {
      // No thread waits for input in the pipeline, where it could hold up finished results.
      while (!at_end_ && !limits_.cancelled()) {
        run_in_order(threads_, static_cast<int>(slots_.size()), stages);
        if (splitter_ && !at_end_ && !limits_.cancelled()) splitter_->wait();
      }
    });
    if (!verb_->is_filter() && verb_->format() != nullptr) write(verb_->format()->footer);
    return summary_;
  }

 private:
  struct Slot {
    Batch batch;
    /// How far into all the input this batch reaches.
    std::uint64_t bytes_read = 0;
  };

  /// False if no record is to be had without waiting.
  bool fill(Slot& slot) {
    if (limits_.cancelled() || (!held_ && !read_record(true))) return false;
    Batch& batch = slot.batch;
    batch.start({stream_->sources[source_]->name(), nullptr, &read_options_, part_, stream_->sink},
                splitter_->csv_header(), next_index_);
    const std::size_t weight = verb_->writes_directly() ? 1 : batch_weight_.load();
    do {
      batch.add(record_);
      held_ = false;
      ++next_index_;
      slot.bytes_read = earlier_bytes_ + splitter_->bytes_consumed();
    } while (batch.weight() < weight && batch.bytes() < kMostBytesInBatch && read_record(false) &&
             splitter_->csv_header().get() == batch.csv_header());
    return true;
  }

  bool read_record(bool may_change_source) {
    at_end_ |= next_index_ >= share_.end;
    while (!at_end_) {
      if (!splitter_)
        splitter_ = std::make_unique<Splitter>(*stream_->sources[source_], read_options_);
      const bool in_bulk = puzzles_since_wait_ >= kPuzzlesThatMakeBulk;
      const auto state = splitter_->next(record_, in_bulk ? kPatienceInBulk : milliseconds(0));
      held_ = state == Splitter::State::kReady;
      puzzles_since_wait_ = held_ ? puzzles_since_wait_ + 1 : 0;
      if (held_ && next_index_ < share_.first) {
        pass_over_record();
        continue;
      }
      if (state != Splitter::State::kEnd || !may_change_source) break;
      earlier_bytes_ += splitter_->bytes_consumed();
      splitter_.reset();
      at_end_ = ++source_ == stream_->sources.size();
    }
    return held_;
  }

  void pass_over_record() {
    held_ = false;
    at_end_ = ++next_index_ >= share_.end || limits_.cancelled();
    // An earlier shard has written it. Nothing of ours is being written yet.
    const formats::CsvHeader* const header = splitter_->csv_header().get();
    if (header != nullptr && next_index_ == share_.first) last_csv_header_ = header->line;
  }

  void process(Batch& batch) {
    const Clock::time_point start = Clock::now();
    batch.process(*verb_, threads_ > 1);
    const double growth = std::min(kBatchTime / (Clock::now() - start + Clock::duration(1)), 8.0);
    const auto weight = static_cast<std::size_t>(static_cast<double>(batch.weight()) * growth);
    // A batch that the input cut short says nothing against a larger one.
    batch_weight_ = std::clamp<std::size_t>(
        growth >= 1 ? std::max(weight, batch_weight_.load()) : weight, 1, kHeaviestBatch);
  }

  void deliver(Slot& slot) {
    if (is_cut_short_) return;
    Results& results = slot.batch.results();
    results.drop_repeats(seen_);
    is_cut_short_ = results.is_cut_short;
    if (verb_->is_filter()) repeat_csv_header(slot.batch.csv_header());
    write(results.text);
    for (const std::string& error : results.errors) stream_->sink->report(error);
    summary_ += results.summary;
    if (Control* control = stream_->options.resources.control) {
      control->puzzles_done += results.summary.total();
      control->bytes_done = slot.bytes_read;
    }
  }

  /// The rows that a filter lets through are no table without it.
  void repeat_csv_header(const formats::CsvHeader* header) {
    if (header == nullptr || header->line == last_csv_header_) return;
    last_csv_header_ = header->line;
    write(last_csv_header_ + '\n');
  }

  void write(std::string_view text) {
    try {
      if (!text.empty()) stream_->sink->write(text);
    } catch (...) {
      // Otherwise the error would wait for the other threads' searches, which may never end.
      if (Control* control = stream_->options.resources.control) control->cancelled = true;
      throw;
    }
  }

  const Stream* stream_;
  const Verb* verb_;
  Share share_;
  std::optional<Shard> part_;
  formats::ReadOptions read_options_;
  Limits limits_;
  int threads_;
  std::vector<Slot> slots_;
  std::atomic<std::size_t> batch_weight_ = Batch::kWeightOfParsing;

  // The reading stage.
  std::size_t source_ = 0;
  std::unique_ptr<Splitter> splitter_;
  formats::Record record_;
  /// Whether `record_` has yet to join a batch.
  bool held_ = false;
  bool at_end_ = stream_->sources.empty();
  std::uint64_t next_index_ = 0;
  std::uint64_t earlier_bytes_ = 0;
  std::uint64_t puzzles_since_wait_ = 0;

  // The writing stage.
  Summary summary_;
  bool is_cut_short_ = false;
  std::string last_csv_header_;
  std::unordered_set<std::string> seen_;
};

/// A first pass counts the puzzles. With fewer of them than shards, each one's search is cut
/// instead.
Summary run_shard(const Stream& stream, const Verb& verb) {
  const Shard shard = usable_shard(stream.options);
  const std::optional<Job> job = verb.job();
  if (!job) throw Error("--shard is for solve, count, generate, cover and minimize --fewest");
  const Rereadable inputs(stream);
  Digest digest;
  digest.add(job->text);
  std::uint64_t puzzles = 0;
  for (Source* source : inputs.sources()) {
    for_each_unparsed(*source, stream.options,
                      [&](const formats::Record& record, const Origin& origin) {
                        if (origin.csv_header != nullptr) digest.add(origin.csv_header->line);
                        digest.add(record.text);
                        ++puzzles;
                      });
  }
  const bool cuts_searches = job->joining && std::cmp_less(puzzles, shard.count) &&
                             !verb.is_filter() && !stream.options.echo;
  const auto work = [&](Sink& sink) {
    // The mark goes out at once, so that a shard that is cut off says so.
    sink.write("");
    const Stream own{inputs.sources(), &sink, stream.options};
    return (cuts_searches ? StreamRun(own, verb, {0, puzzles}, shard)
                          : StreamRun(own, verb, share_of(puzzles, shard)))
        .run();
  };
  const auto joining =
      (cuts_searches ? job->joining : std::nullopt).value_or(formats::Joining::kInTurn);
  return run_as_shard(stream, digest, joining, job->limit, work);
}

}  // namespace

Summary run_stream(const Stream& stream, const Verb& verb) {
  require_usable_filter(verb);
  return stream.options.shard ? run_shard(stream, verb) : StreamRun(stream, verb).run();
}

}  // namespace gridsmith::api

// Reads batches in turn, processes them on all threads, and writes their results in order.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <vector>

#include "api/batch.hpp"
#include "api/reading.hpp"
#include "api/verb.hpp"
#include "core/text.hpp"
#include "core/threads.hpp"
#include "formats/splitter.hpp"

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
  StreamRun(const Stream& stream, const Verb& verb)
      : stream_(&stream),
        verb_(&verb),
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
        if (splitter_ && !limits_.cancelled()) splitter_->wait();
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
    batch.start(*stream_->sources[source_], read_options_, splitter_->csv_header(), next_index_);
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
    while (!at_end_) {
      if (!splitter_)
        splitter_ = std::make_unique<Splitter>(*stream_->sources[source_], read_options_);
      const bool in_bulk = puzzles_since_wait_ >= kPuzzlesThatMakeBulk;
      const auto state = splitter_->next(record_, in_bulk ? kPatienceInBulk : milliseconds(0));
      held_ = state == Splitter::State::kReady;
      puzzles_since_wait_ = held_ ? puzzles_since_wait_ + 1 : 0;
      if (state != Splitter::State::kEnd || !may_change_source) break;
      earlier_bytes_ += splitter_->bytes_consumed();
      splitter_.reset();
      at_end_ = ++source_ == stream_->sources.size();
    }
    return held_;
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

}  // namespace

Summary run_stream(const Stream& stream, const Verb& verb) {
  require_usable_filter(verb);
  return StreamRun(stream, verb).run();
}

}  // namespace gridsmith::api

#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "api/pipeline/verb.hpp"
#include "formats/input/record.hpp"
#include "formats/typed/csv.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::api {

/// Batches are sized to take about this long: enough to keep the bulk solver's lanes full, and
/// short enough that the results of slow puzzles trickle out.
inline constexpr std::chrono::duration<double> kBatchTime(0.02);

/// What some neighbouring puzzles came to.
struct Results {
  /// Does nothing once this is cut short, so that the results stay a prefix of the input's.
  void append(const Results& later);

  /// Drops the text of each puzzle whose key is in `seen`, and adds the others' keys.
  void drop_repeats(std::unordered_set<std::string>& seen);

  struct Keyed {
    std::string key;
    /// Its stretch of the text.
    std::size_t start;
    std::size_t size;
  };

  std::string text;
  /// Only for a verb that keeps the first of each result.
  std::vector<Keyed> keyed;
  std::vector<std::string> errors;
  Summary summary;
  /// Cancellation came first, so only the first so many puzzles are here.
  bool is_cut_short = false;
};

/// Neighbouring puzzles of one source: the piece of work that a thread takes. Its buffers are
/// reused from one filling to the next.
class Batch {
 public:
  /// What a record that needs parsing adds to the weight.
  static constexpr std::size_t kWeightOfParsing = 32;

  /// It holds on to the header, and puts it in its origin.
  void start(const Origin& origin, std::shared_ptr<const formats::CsvHeader> csv_header,
             std::uint64_t first_index);

  /// Copies the record, as the reader's buffer moves on.
  void add(const formats::Record& record) {
    text_ += record.text;
    records_.push_back(record);
    weight_ += record.classic_cells >= 0 ? 1 : kWeightOfParsing;
  }

  /// Roughly the work, in bulk puzzles.
  [[nodiscard]] std::size_t weight() const { return weight_; }
  [[nodiscard]] std::size_t bytes() const { return text_.size(); }
  [[nodiscard]] const formats::CsvHeader* csv_header() const { return csv_header_.get(); }

  /// With `may_spread`, a batch that turns out slow lets idle threads take its other puzzles.
  void process(const Verb& verb, bool may_spread);

  Results& results() { return results_; }

 private:
  /// What became of a record that is not on the bulk path.
  struct Parsed {
    std::optional<formats::AnyDocument> document;
    std::string error;
    Status status = Status::kInvalid;
    bool is_classic = false;
  };

  /// A record, with the next parsed record and the next bulk answer, which may be its own.
  struct Cursor {
    std::size_t record;
    Parsed* parsed;
    const sudoku::bulk::Answer* answer;
  };

  void parse_records(std::vector<sudoku::bulk::Givens>& classics);
  [[nodiscard]] bool has_answer(const Cursor& at) const;
  void advance(Cursor& at) const;
  void spread_the_rest(const Verb& verb, Cursor at);
  void run_one(const Verb& verb, const Cursor& at, Results& results) const;

  Origin origin_;
  std::shared_ptr<const formats::CsvHeader> csv_header_;
  std::uint64_t first_index_ = 0;
  std::string text_;
  std::vector<formats::Record> records_;
  std::size_t weight_ = 0;
  std::vector<Parsed> parsed_;
  Results results_;
};

}  // namespace gridsmith::api

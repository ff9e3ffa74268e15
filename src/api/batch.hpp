#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "api/verb.hpp"
#include "formats/csv.hpp"
#include "formats/record.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::api {

/// Neighbouring puzzles of one source: the piece of work that a thread takes. Its buffers are
/// reused from one filling to the next.
class Batch {
 public:
  struct Results {
    std::string text;
    std::vector<std::string> errors;
    Summary summary;
    std::uint64_t puzzles = 0;
    /// Cancellation came first, so only the first so many puzzles are here.
    bool is_cut_short = false;
  };

  void start(const Source& source, const formats::ReadOptions& read_options,
             std::shared_ptr<const formats::CsvHeader> csv_header, std::uint64_t first_index);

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

  void process(const Verb& verb);

  [[nodiscard]] const Results& results() const { return results_; }

  static constexpr std::size_t kWeightOfParsing = 32;

 private:
  /// What became of a record that is not on the bulk path.
  struct Parsed {
    std::optional<Document> document;
    std::string error;
    bool is_classic = false;
  };

  void parse_records(std::vector<sudoku::bulk::Givens>& classics);
  Outcome run(const Verb& verb, Entry& entry, const formats::Record& record,
              const std::string& parse_error);
  void filter(const Verb& verb, const formats::Record& record, Status status, std::size_t start);
  [[nodiscard]] std::string located(const InvalidPuzzle& error,
                                    const formats::Record& record) const;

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

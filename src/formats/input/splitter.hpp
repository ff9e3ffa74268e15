#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "formats/files/files.hpp"
#include "formats/input/extents.hpp"
#include "formats/input/line_reader.hpp"
#include "formats/input/record.hpp"
#include "formats/typed/csv.hpp"

namespace gridsmith::formats {

/// Cuts an input into the records of its puzzles, telling their formats apart as it goes. It does
/// no more than that, since it runs on one thread while parsing runs on all.
class Splitter {
 public:
  enum class State : std::uint8_t { kReady, kStarved, kEnd };

  Splitter(Source& source, const ReadOptions& options) : reader_(source), options_(&options) {}

  /// If ready, gives a record whose text lasts until the next call. It is starved if it needs
  /// input that does not come within `patience`.
  State next(Record& record, std::chrono::milliseconds patience) {
    return take_ready(record) ? State::kReady : next_of_any_format(record, patience);
  }

  /// When starved, waits a moment for input. Once the source has gone quiet, a line that more
  /// input could only have reinterpreted is taken as it stands, so whoever sent it gets an answer.
  void wait();

  /// For the rows that follow it; null before the first header.
  [[nodiscard]] const std::shared_ptr<const CsvHeader>& csv_header() const { return csv_header_; }

  [[nodiscard]] std::uint64_t bytes_consumed() const { return reader_.bytes_consumed(); }

 private:
  /// The next stretch of input, and what it is. With no syntax it is skipped.
  struct Cut {
    std::optional<Syntax> syntax;
    Extent extent;
    /// Good enough if the input goes quiet before the look-ahead is complete.
    bool stands_when_quiet = false;
    std::optional<CsvHeader> csv_header;
    /// The length of the lines, if this begins a run of small one-line puzzles.
    int small_puzzle_cells = 0;
  };

  bool take_ready(Record& record) {
    return extracts_.empty() ? take_classic_line(record) : take_extract(record);
  }
  bool take_classic_line(Record& record);
  bool take_extract(Record& record);
  bool take_listed_document(Record& record);
  State next_of_any_format(Record& record, std::chrono::milliseconds patience);
  Record refuse_oversized_record();
  void accept(Cut cut, Record& record);

  Cut cut(std::string_view line);
  std::optional<Cut> cut_foreign(std::string_view line);
  Cut cut_sudoku(std::string_view line);
  Cut cut_json(std::string_view line);
  std::optional<Cut> cut_csv(std::string_view line);
  std::optional<Cut> cut_text(std::string_view line);
  std::optional<Cut> cut_small_puzzle(std::string_view line);
  Cut cut_prose();
  Cut cut_rows();
  std::optional<CsvHeader> csv_header_in(std::string_view line);
  bool is_beside_classic_line();
  bool is_heading_above_grid(int width);

  [[nodiscard]] bool may_be(InputFormat format) const {
    return options_->from == InputFormat::kAuto || options_->from == format;
  }

  LineReader reader_;
  const ReadOptions* options_;
  std::shared_ptr<const CsvHeader> csv_header_;
  /// The games of a collection that have yet to be given, the one that was, and where it began.
  std::deque<Extract> extracts_;
  Extract extract_;
  std::uint64_t collection_line_ = 0;
  std::optional<Syntax> last_syntax_;
  int small_puzzle_cells_ = 0;
  bool last_was_classic_ = false;
  bool is_within_line_ = false;
  bool is_within_list_ = false;
  bool is_quiet_ = false;
};

}  // namespace gridsmith::formats

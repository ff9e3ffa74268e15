#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "formats/input/record.hpp"
#include "formats/results.hpp"
#include "gridsmith/stream.hpp"
#include "sudoku/solve/bulk/solver.hpp"

namespace gridsmith::api {

/// What all the records of a batch share.
struct Origin {
  /// Throws `InvalidPuzzle`.
  [[nodiscard]] formats::AnyDocument read(const formats::Record& record) const;

  std::string_view source_name;
  const formats::CsvHeader* csv_header = nullptr;
  const formats::ReadOptions* read_options = nullptr;
  /// Set if each puzzle's own search is cut into shards, rather than the list of puzzles.
  std::optional<Shard> part;
  Sink* sink = nullptr;
};

/// One puzzle of a stream, as a verb sees it. A plain line of 81 cells is parsed only if the verb
/// asks for its document, which bulk solving never does.
class Entry {
 public:
  /// `parsed` is null if the record has not been parsed.
  Entry(const Origin& origin, const formats::Record& record, std::uint64_t index,
        const formats::AnyDocument* parsed)
      : origin_(&origin), record_(&record), index_(index), parsed_(parsed) {}

  /// Null if it is a Sudoku.
  [[nodiscard]] const PathDocument* path_document() const {
    return std::get_if<PathDocument>(parsed_);
  }

  /// For a Sudoku. Throws `InvalidPuzzle`.
  const Document& document();

  /// The same, but it refuses a path puzzle in the name of whatever `needs` a Sudoku.
  const Document& sudoku_for(std::string_view needs);

  /// Null unless it is a line of 81 cells with no solution.
  [[nodiscard]] sudoku::bulk::Givens bare_cells() const;

  [[nodiscard]] std::uint64_t index() const { return index_; }
  [[nodiscard]] std::optional<Shard> part() const { return origin_->part; }
  /// Only for a verb that writes directly.
  [[nodiscard]] Sink& sink() const { return *origin_->sink; }
  formats::Subject subject();
  /// `FILE:LINE`.
  [[nodiscard]] std::string place() const;

  /// Whether a solution may be stated, which is quicker to ask than the document is.
  [[nodiscard]] bool may_state_solution() const;

  /// The input on one line: as it was typed if it was one, else in the line format.
  [[nodiscard]] std::string one_line() const;

  /// The bulk solver's answer, if the verb set a goal and this is a classic 9×9.
  const sudoku::bulk::Answer* answer = nullptr;

 private:
  [[nodiscard]] bool is_classic_line() const {
    return record_->classic_cells >= 0 && record_->syntax == formats::Syntax::kLine;
  }

  const Origin* origin_;
  const formats::Record* record_;
  std::uint64_t index_;
  const formats::AnyDocument* parsed_;
  std::unique_ptr<formats::AnyDocument> parsed_here_;
};

}  // namespace gridsmith::api

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/pipeline/entry.hpp"
#include "api/pipeline/output.hpp"
#include "formats/json/shard_marks.hpp"
#include "formats/table.hpp"
#include "gridsmith/stream.hpp"

namespace gridsmith::api {

/// What the shards of a verb need to know of it.
struct Job {
  /// The verb and its own options.
  std::string text;
  /// How the parts join, if it can cut the search for one puzzle into shards.
  std::optional<formats::Joining> joining;
  std::optional<std::uint64_t> limit;
};

/// What a stream does to each puzzle. One object serves all threads.
class Verb {
 public:
  explicit Verb(const StreamOptions& options)
      : options_(&options), format_(puzzle_format(options.format)) {}
  virtual ~Verb() = default;
  Verb(const Verb&) = delete;
  Verb& operator=(const Verb&) = delete;

  /// Set this to have the classic puzzles of each batch go through the bulk solver first.
  [[nodiscard]] virtual std::optional<sudoku::bulk::Goal> bulk_goal() const { return std::nullopt; }

  /// Lets it do more for those puzzles, before `run` sees their answers.
  virtual void go_on_in_bulk(std::span<const sudoku::bulk::Givens> /*puzzles*/,
                             std::span<sudoku::bulk::Answer> /*answers*/) const {}

  /// Whether `run` writes to the sink itself, and so must take the puzzles one by one.
  [[nodiscard]] virtual bool writes_directly() const { return false; }

  /// Nothing if it cannot run as a shard.
  [[nodiscard]] virtual std::optional<Job> job() const { return std::nullopt; }

  /// The statuses that it can give, besides `invalid`.
  [[nodiscard]] virtual std::vector<Status> statuses() const = 0;

  /// Goes once before the results.
  [[nodiscard]] virtual std::string_view header() const {
    return format_ != nullptr ? format_->header : "";
  }

  /// Null unless the output's format can hold puzzles.
  [[nodiscard]] const formats::PuzzleFormat* format() const { return format_; }

  /// For a result in the place of a puzzle, which stands from `start` on.
  void set_aside(std::size_t start, std::string& out) const {
    if (format_ != nullptr && format_->set_aside != nullptr)
      out.replace(start, out.size() - start, format_->set_aside(out.substr(start)));
  }

  /// Appends the puzzle's result. May throw `InvalidPuzzle`.
  virtual Outcome run(Entry& entry, std::string& out) const = 0;

  virtual void write_failure(const formats::Failure& failure, std::string& out) const = 0;

  /// Opens a result with its input, if that was asked for.
  void echo(const Entry& entry, std::string& out) const {
    if (options_->echo) out += entry.one_line() + '\t';
  }

  [[nodiscard]] const StreamOptions& options() const { return *options_; }

  /// Whether the inputs are written, unchanged, instead of results.
  [[nodiscard]] bool is_filter() const {
    return keeps_first_of_each_result || !options_->only.empty() || !options_->only_grades.empty();
  }

  /// Set this to write only the inputs whose results have not come before.
  bool keeps_first_of_each_result = false;
  bool gives_grades = false;

 private:
  const StreamOptions* options_;
  const formats::PuzzleFormat* format_;
};

/// Runs a verb over every puzzle of the stream.
Summary run_stream(const Stream& stream, const Verb& verb);

}  // namespace gridsmith::api

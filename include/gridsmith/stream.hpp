// The verbs as streams: text in any format that we read goes in, and results come out in input
// order. A bad puzzle gets an `invalid` result, and the stream goes on.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridsmith/clues.hpp"
#include "gridsmith/generate.hpp"
#include "gridsmith/polyominoes.hpp"
#include "gridsmith/shard.hpp"
#include "gridsmith/theory.hpp"
#include "gridsmith/verbs.hpp"

namespace gridsmith {

class Source {
 public:
  explicit Source(std::string name) : name_(std::move(name)) {}
  virtual ~Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  /// What messages call this input.
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Waits at most this long until `read` would return at once, and says whether it would.
  virtual bool wait(std::chrono::milliseconds /*patience*/) { return true; }

  /// Returns how many bytes it gave; 0 at the end.
  virtual std::size_t read(std::span<char> buffer) = 0;

  /// Goes to this byte, or says that it cannot. A shard and `merge` read their input twice, and
  /// hold in memory what they cannot go back in.
  virtual bool seek(std::uint64_t /*offset*/) { return false; }

 private:
  std::string name_;
};

class TextSource : public Source {
 public:
  TextSource(std::string name, std::string text)
      : Source(std::move(name)), text_(std::move(text)) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = text_.copy(buffer.data(), buffer.size(), position_);
    position_ += count;
    return count;
  }

  bool seek(std::uint64_t offset) override {
    position_ = offset < text_.size() ? offset : text_.size();
    return true;
  }

 private:
  std::string text_;
  std::size_t position_ = 0;
};

/// Called from one thread at a time.
class Sink {
 public:
  Sink() = default;
  virtual ~Sink() = default;
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;

  /// The options have been accepted, and work begins.
  virtual void begin() {}

  /// Whole results, ready to be passed on at once.
  virtual void write(std::string_view results) = 0;

  /// A message for people, such as `FILE:LINE: cause` for an invalid puzzle.
  virtual void report(std::string_view message) = 0;

  /// The same for news that nothing is wrong with, and that a quiet run leaves out.
  virtual void note(std::string_view /*message*/) {}
};

struct StreamOptions {
  /// One of `input_formats()`.
  std::string from = "auto";
  /// The characters that stand for 1, 2, 3 and so on. Empty to tell from the input.
  std::string symbols;
  /// Rules to add to each path puzzle.
  bool fill = false;
  bool no_self_touch = false;

  /// One of `output_formats()`.
  std::string format = "line";
  /// Let `pretty` set givens in bold with a terminal's escape codes.
  bool styled = false;
  /// The documents are to be drawn, so a solved one that is not unique says so in place of its
  /// author.
  bool feeds_pictures = false;
  /// Put the input and a tab before each result.
  bool echo = false;
  /// If not empty, write the inputs that get one of these, unchanged, instead of results.
  std::vector<Status> only;
  std::vector<Grade> only_grades;

  /// Do only this part of the job, and write it for `merge`. That is for solving, counting,
  /// generating, exact cover and the fewest clues; the other verbs refuse it.
  std::optional<Shard> shard;

  Resources resources;
};

struct Stream {
  std::vector<Source*> sources;
  Sink* sink = nullptr;
  StreamOptions options;
};

struct Summary {
  std::uint64_t& operator[](Status status) { return puzzles[static_cast<std::size_t>(status)]; }
  std::uint64_t operator[](Status status) const {
    return puzzles[static_cast<std::size_t>(status)];
  }

  [[nodiscard]] std::uint64_t total() const { return std::reduce(puzzles.begin(), puzzles.end()); }

  Summary& operator+=(const Summary& other) {
    for (std::size_t at = 0; at < puzzles.size(); ++at) puzzles[at] += other.puzzles[at];
    undecided |= other.undecided;
    return *this;
  }

  /// How many puzzles got each status.
  std::array<std::uint64_t, kStatusNames.size()> puzzles{};
  /// A time or work limit left something undecided.
  bool undecided = false;
};

using StreamVerb = std::function<Summary(const Stream&)>;

std::vector<std::string> input_formats();
std::vector<std::string> output_formats();
/// For `convert` alone: a Sudoku as a problem for a SAT or exact-cover solver.
std::vector<std::string> export_formats();
std::vector<std::string> graph_formats();

/// Whether the text opens with another program's link or string for a puzzle.
bool is_link_or_code(std::string_view text);

/// The format that a file's name asks for, which may be that of a picture.
std::string format_for_file(std::string_view path);

// These throw `Error` for options that do not go together, and pass on what a source or the sink
// throws. After cancellation the sink has the results of the first so many puzzles.

Summary solve(const Stream& stream, const SolveOptions& options = {});
/// Writes every solution of each puzzle, or the first `most`.
Summary list_solutions(const Stream& stream, std::optional<std::uint64_t> most = {},
                       Method method = Method::kAuto);
Summary count(const Stream& stream, const CountOptions& options = {});
Summary check(const Stream& stream);
Summary convert(const Stream& stream);
Summary reduce(const Stream& stream, bool goes_back = false);

/// In a format for puzzles it writes each with `meta.grade`, or a document that shows each step.
Summary grade(const Stream& stream, const GradeOptions& options = {});
/// Only the document of one step, from 1.
Summary show_step(const Stream& stream, int number);

/// The sources hold all the shards of one job, in any order. Writes what one run would have, in the
/// shards' format. Throws `Error`, having written nothing, if one is missing, cut off or foreign.
Summary merge(const Stream& stream);

/// Takes the whole of the file for the puzzle of this number, from 1.
using FileWriter = std::function<void(std::uint64_t number, std::string_view bytes)>;

/// Runs a verb that writes puzzles, and makes a file of each, in the stream's format or one of
/// `export_formats()`. The sink gets only messages.
Summary write_each(const Stream& stream, const StreamVerb& verb, const FileWriter& write);

struct HintOptions {
  /// 1 says where to look, 2 adds the technique, and 3 is the whole step.
  int level = 3;
  /// Write the document with the hint added to its state.
  bool applies = false;
};

Summary hint(const Stream& stream, const HintOptions& options = {});

Summary minimize(const Stream& stream, const MinimizeOptions& options = {});
Summary list_redundant_clues(const Stream& stream, Symmetry symmetry = Symmetry::kNone);
Summary fewest_clues(const Stream& stream, const FewestOptions& options = {});
Summary list_puzzles(const Stream& stream, const FewestOptions& options = {},
                     std::optional<std::uint64_t> most = {});
Summary list_unavoidable_sets(const Stream& stream, int most_cells,
                              std::optional<std::uint64_t> most = {});
Summary repair(const Stream& stream, const RepairOptions& options = {});
/// Writes each Sudoku with the digits that its cells have in some solution as `state.candidates`.
Summary candidates(const Stream& stream);

Summary canon(const Stream& stream);
/// Writes the first puzzle of each class, unchanged.
Summary dedupe(const Stream& stream);

struct GraphOptions {
  /// Two opposite arcs for each edge.
  bool directed = false;
  /// The vertices carry the digits of a solution, rather than the givens.
  bool solves = false;
};

/// Writes each graph in one of `graph_formats()`, or else its figures.
Summary graph(const Stream& stream, const GraphOptions& options = {});

/// The sources, if there are any, hold more squares. A seed that is drawn is reported.
Summary construct(const Stream& stream, ConstructOptions options);

/// The sources, if there are any, hold more templates. A seed that is drawn is reported.
Summary generate(const Stream& stream, GenerateOptions options);

// These have no use for sources.

Summary count_layouts(const Stream& stream, const GenerateOptions& options);
Summary count_packed_grids(const Stream& stream, int order);
Summary counting_bounds(const Stream& stream, int order);
Summary list_polyominoes(const Stream& stream, const PolyominoOptions& options,
                         std::optional<std::uint64_t> most = {});
Summary count_polyominoes(const Stream& stream, const PolyominoOptions& options);

/// Adds those of all its puzzles. Throws `Error` for one that is invalid.
void read_classes(Source& source, const StreamOptions& options, ClassKeys& classes);

/// From one puzzle, or one grid with `x` for each clue.
Grid read_pattern(Source& source, const StreamOptions& options = {});

struct ListCoverOptions {
  /// Nothing for all.
  std::optional<std::uint64_t> most = 1;
  /// A seed implies this.
  bool random = false;
  std::optional<std::string> seed;
};

// For these, each source is one exact-cover problem in Knuth's text format.

Summary list_covers(const Stream& stream, const ListCoverOptions& options = {});
Summary count_covers(const Stream& stream, const CountOptions& options = {});

}  // namespace gridsmith

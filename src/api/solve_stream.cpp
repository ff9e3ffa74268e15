#include <algorithm>
#include <chrono>

#include "api/output.hpp"
#include "api/verb.hpp"
#include "api/writers.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/checker.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace {

using api::Entry;
using api::Outcome;
using api::Style;
using formats::SolveView;

/// The output that `solve` has with and without `--all`.
class SolutionWriter : public api::Verb {
 public:
  explicit SolutionWriter(const StreamOptions& options)
      : Verb(options),
        style_(api::style_of(options.format)),
        puzzle_format_(api::puzzle_format(options.format)) {}

  [[nodiscard]] std::string_view header() const override {
    return style_ == Style::kCsv ? formats::kCsvSolveHeader : "";
  }

  void write_invalid(std::uint64_t index, std::string_view error, std::string& out) const override {
    if (style_ == Style::kLine) {
      formats::write_line(SolveView{Status::kInvalid}, out);
    } else {
      api::write_invalid_puzzle(style_, index, error, out);
    }
  }

 protected:
  void write(Entry& entry, const SolveView& result, std::string& out) const {
    echo(entry, out);
    if (style_ == Style::kLine) {
      formats::write_line(result, out);
    } else if (style_ == Style::kJson) {
      formats::write_json(entry.subject(), result, out);
    } else if (style_ == Style::kPretty) {
      out += api::caption(entry.subject(), name_of(result.status));
      out += api::draw_solutions(entry.document(), result, options().styled);
    } else {
      puzzle_format_->write(with_solution(entry.document(), result), out);
      if (style_ == Style::kCsv)
        out.insert(out.size() - 1, ',' + std::string(name_of(result.status)));
    }
  }

 private:
  [[nodiscard]] Document with_solution(Document document, const SolveView& result) const {
    // Of several solutions, the stated one is the one that the setter means.
    const bool keeps_stated =
        result.status == Status::kMultiple && document.solution &&
        sudoku::faults_in_solution(document.sudoku, *document.solution).empty();
    if (!result.solution.empty() && !keeps_stated) {
      std::ranges::copy(result.solution, document.solution.emplace(result.size).values().begin());
    }
    if (options().captions_doubts) {
      if (result.solution.empty()) document.solution.reset();
      if (result.status == Status::kMultiple) document.author = "one of several solutions";
      if (result.status == Status::kNone) document.author = "no solution";
      if (result.status == Status::kUnknown) document.author = "undecided";
    }
    if (!puzzle_format_->holds_solution && !result.solution.empty() && document.solution) {
      document.sudoku.givens = *document.solution;
    }
    return document;
  }

  Style style_;
  const formats::PuzzleFormat* puzzle_format_;
};

class Solve : public SolutionWriter {
 public:
  Solve(const StreamOptions& options, bool first) : SolutionWriter(options), first_(first) {}

  [[nodiscard]] std::optional<sudoku::bulk::Goal> bulk_goal() const override {
    return sudoku::solving_goal(first_);
  }

  [[nodiscard]] std::vector<Status> statuses() const override {
    if (first_) return {Status::kSolved, Status::kNone, Status::kUnknown};
    return {Status::kUnique, Status::kMultiple, Status::kNone, Status::kUnknown};
  }

  Outcome run(Entry& entry, std::string& out) const override {
    if (entry.answer != nullptr) return finish(entry, view_of(*entry.answer), out);
    const SolveResult result =
        sudoku::solve(entry.document().sudoku, first_, Limits(options().resources));
    return finish(entry, formats::view_of(result.status, result.solutions), out);
  }

 private:
  [[nodiscard]] SolveView view_of(const sudoku::bulk::Answer& answer) const {
    const auto digits = [&](std::uint64_t at) {
      return std::span(answer.solutions[at]).first(at < answer.count ? sudoku::kClassicCells : 0);
    };
    return {sudoku::status_of(answer.count, answer.finished, first_), sudoku::kClassicSize,
            digits(0), digits(1)};
  }

  Outcome finish(Entry& entry, const SolveView& result, std::string& out) const {
    write(entry, result, out);
    return {result.status, result.status == Status::kUnknown};
  }

  bool first_;
};

class ListSolutions : public SolutionWriter {
 public:
  ListSolutions(const Stream& stream, std::uint64_t most)
      : SolutionWriter(stream.options), sink_(stream.sink), most_(most) {}

  [[nodiscard]] bool writes_directly() const override { return true; }
  [[nodiscard]] std::vector<Status> statuses() const override { return {}; }

  Outcome run(Entry& entry, std::string& out) const override {
    api::ListWriter writer(*sink_);
    std::uint64_t listed = 0;
    const auto list = [&](const Grid& solution) {
      write(entry, formats::view_of(Status::kSolved, {&solution, 1}), writer.text());
      writer.end_item();
      return ++listed < most_;
    };
    const bool finished = for_each_solution(entry.document().sudoku, list, options().resources);
    writer.flush();
    if (finished && listed > 0) return {Status::kSolved};
    const Status status = finished ? Status::kNone : Status::kUnknown;
    write(entry, {status}, out);
    return {status, !finished};
  }

 private:
  Sink* sink_;
  std::uint64_t most_;
};

}  // namespace

Summary solve(const Stream& stream, const SolveOptions& options) {
  return api::run_stream(stream, Solve(stream.options, options.first));
}

Summary list_solutions(const Stream& stream, std::optional<std::uint64_t> most) {
  if (most == 0) throw Error("the number of solutions to list must be 1 or more");
  return api::run_stream(stream, ListSolutions(stream, most.value_or(kUnlimited)));
}

}  // namespace gridsmith

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "api/calls/verbs.hpp"
#include "api/pipeline/output.hpp"
#include "api/pipeline/verb.hpp"
#include "api/pipeline/writers.hpp"
#include "gridsmith/error.hpp"
#include "paths/checker.hpp"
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
      : Verb(options), style_(api::style_of(options.format)) {}

  [[nodiscard]] std::string_view header() const override {
    return style_ == Style::kCsv ? formats::kCsvSolveHeader : Verb::header();
  }

  void write_failure(const formats::Failure& failure, std::string& out) const override {
    if (style_ == Style::kLine) {
      formats::write_line(SolveView{failure.status}, out);
    } else {
      api::write_failed_puzzle(style_, failure, out);
    }
  }

 protected:
  void write(Entry& entry, const SolveView& result, std::string& out) const {
    write_result(entry, result, result, [&]() -> const Document& { return entry.document(); }, out);
  }

  void write(Entry& entry, const PathSolveResult& result, std::string& out) const {
    write_result(
        entry, result, result.solutions,
        [&]() -> const PathDocument& { return *entry.path_document(); }, out);
  }

 private:
  /// Bulk output must not ask for the document, which would have it parsed.
  template <typename Result, typename Solutions, typename GetDocument>
  void write_result(Entry& entry, const Result& result, const Solutions& solutions,
                    GetDocument document, std::string& out) const {
    echo(entry, out);
    if (style_ == Style::kLine) {
      formats::write_line(result, out);
    } else if (style_ == Style::kJson) {
      formats::write_json(entry.subject(), result, out);
    } else if (style_ == Style::kPretty) {
      out += api::caption(entry.subject(), name_of(result.status));
      out += api::draw_solutions(document(), solutions, options().styled);
    } else {
      format()->write(with_solution(document(), result), out);
      if (style_ == Style::kCsv)
        out.insert(out.size() - 1, ',' + std::string(name_of(result.status)));
    }
  }

  [[nodiscard]] Document with_solution(Document document, const SolveView& result) const {
    std::optional<Grid> found;
    if (!result.solution.empty())
      std::ranges::copy(result.solution, found.emplace(result.size).values().begin());
    settle_solution(document, std::move(found), result.status, [&](const Grid& stated) {
      return sudoku::faults_in_solution(document.sudoku, stated).empty();
    });
    if (!format()->holds_solution && !result.solution.empty() && document.solution)
      document.sudoku.givens = *document.solution;
    return document;
  }

  [[nodiscard]] PathDocument with_solution(PathDocument document,
                                           const PathSolveResult& result) const {
    if (!format()->holds_solution && format()->write_paths != nullptr) {
      throw InvalidPuzzle(
          fmt::format("the {} format cannot hold a solution; use --format pzprv3, text or document",
                      format()->name));
    }
    settle_solution(
        document, result.solutions.empty() ? std::nullopt : std::optional(result.solutions.front()),
        result.status, [&](const Paths& stated) {
          return paths::faults_in_solution(document.puzzle, stated).empty();
        });
    return document;
  }

  template <typename AnyGenre, typename Solution, typename IsRight>
  void settle_solution(AnyGenre& document, std::optional<Solution> found, Status status,
                       IsRight is_right) const {
    // Of several solutions, the stated one is the one that the setter means.
    const bool keeps_stated =
        status == Status::kMultiple && document.solution && is_right(*document.solution);
    if ((found || options().feeds_pictures) && !keeps_stated) document.solution = std::move(found);
    if (!options().feeds_pictures) return;
    if (status == Status::kMultiple) document.author = "one of several solutions";
    if (status == Status::kNone) document.author = "no solution";
    if (status == Status::kUnknown) document.author = "undecided";
  }

  Style style_;
};

class Solve : public SolutionWriter {
 public:
  Solve(const StreamOptions& options, SolveOptions choices)
      : SolutionWriter(options), choices_(choices) {}

  [[nodiscard]] std::optional<sudoku::bulk::Goal> bulk_goal() const override {
    if (choices_.method != Method::kAuto) return std::nullopt;
    return sudoku::solving_goal(choices_.first);
  }

  [[nodiscard]] std::optional<api::Job> job() const override {
    return api::Job{fmt::format("solve {} {}", choices_.first, name_of(choices_.method))};
  }

  [[nodiscard]] std::vector<Status> statuses() const override {
    if (choices_.first) return {Status::kSolved, Status::kNone, Status::kUnknown};
    return {Status::kUnique, Status::kMultiple, Status::kNone, Status::kUnknown};
  }

  Outcome run(Entry& entry, std::string& out) const override {
    if (const PathDocument* document = entry.path_document())
      return finish(entry, solve(document->puzzle, choices_, options().resources), out);
    if (entry.answer != nullptr) return finish(entry, view_of(*entry.answer), out);
    const SolveResult result =
        api::solve_here(entry.document().sudoku, choices_, options().resources);
    return finish(entry, formats::view_of(result.status, result.solutions), out);
  }

 private:
  [[nodiscard]] SolveView view_of(const sudoku::bulk::Answer& answer) const {
    const auto digits = [&](std::uint64_t at) {
      return std::span(answer.solutions[at]).first(at < answer.count ? sudoku::kClassicCells : 0);
    };
    return {status_of(answer.count, answer.finished, choices_.first), sudoku::kClassicSize,
            digits(0), digits(1)};
  }

  template <typename Result>
  Outcome finish(Entry& entry, const Result& result, std::string& out) const {
    write(entry, result, out);
    return {result.status, result.status == Status::kUnknown};
  }

  SolveOptions choices_;
};

class ListSolutions : public SolutionWriter {
 public:
  ListSolutions(const Stream& stream, std::uint64_t most, Method method)
      : SolutionWriter(stream.options), most_(most), method_(method) {}

  [[nodiscard]] bool writes_directly() const override { return true; }
  [[nodiscard]] std::vector<Status> statuses() const override { return {}; }
  [[nodiscard]] std::optional<api::Job> job() const override {
    return api::Job{fmt::format("solve all {}", name_of(method_)), {}, most_};
  }

  Outcome run(Entry& entry, std::string& out) const override {
    api::ListWriter writer(entry.sink());
    std::uint64_t listed = 0;
    const auto list = [&](const auto& result) {
      write(entry, result, writer.text());
      writer.end_item();
      return ++listed < most_;
    };
    const auto list_paths = [&](const Paths& found) {
      return list(PathSolveResult{Status::kSolved, {found}});
    };
    const auto list_grid = [&](const Grid& grid) {
      return list(formats::view_of(Status::kSolved, {&grid, 1}));
    };
    const PathDocument* paths = entry.path_document();
    const bool finished = paths != nullptr && method_ == Method::kAuto
                              ? for_each_solution(paths->puzzle, list_paths, options().resources)
                              : for_each_solution(entry.sudoku_for("--method").sudoku, list_grid,
                                                  options().resources, method_);
    writer.flush();
    if (finished && listed > 0) return {Status::kSolved};
    const Status status = finished ? Status::kNone : Status::kUnknown;
    if (paths != nullptr) {
      write(entry, PathSolveResult{status}, out);
    } else {
      write(entry, SolveView{status}, out);
    }
    return {status, !finished};
  }

 private:
  std::uint64_t most_;
  Method method_;
};

}  // namespace

Summary solve(const Stream& stream, const SolveOptions& options) {
  return api::run_stream(stream, Solve(stream.options, options));
}

Summary list_solutions(const Stream& stream, std::optional<std::uint64_t> most, Method method) {
  if (most == 0) throw Error("the number of solutions to list must be 1 or more");
  return api::run_stream(stream, ListSolutions(stream, most.value_or(kUnlimited), method));
}

}  // namespace gridsmith

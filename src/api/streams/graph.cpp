#include <fmt/format.h>

#include <algorithm>

#include "api/calls/clue_verbs.hpp"
#include "api/pipeline/verb.hpp"
#include "formats/graph.hpp"
#include "formats/typed/csv.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/checker.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace {

using api::Style;

class GraphFigures : public api::Verb {
 public:
  GraphFigures(const StreamOptions& options, bool is_directed)
      : Verb(options),
        style_(api::result_style_of(options.format, "graph")),
        is_directed_(is_directed) {}

  [[nodiscard]] std::vector<Status> statuses() const override { return {Status::kOk}; }

  [[nodiscard]] std::string_view header() const override {
    return style_ == Style::kCsv ? "index,name,status,vertices,edges,least_degree,most_degree\n"
                                 : "";
  }

  void write_failure(const formats::Failure& failure, std::string& out) const override {
    api::write_failed_result(style_, failure, out);
  }

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    const ConstraintGraph graph = graph_of(entry.sudoku_for("graph").sudoku);
    const int vertices = graph.vertex_count();
    const int edges = graph.edge_count() * (is_directed_ ? 2 : 1);
    const int least = graph.least_degree();
    const int most = graph.most_degree();
    if (style_ == Style::kJson) {
      formats::open_json_result(entry.subject(), Status::kOk, out);
      out +=
          fmt::format(R"(,"vertices":{},"edges":{},"directed":{})", vertices, edges, is_directed_);
      if (least == most) out += fmt::format(R"(,"degree":{})", least);
      out += fmt::format(R"(,"least_degree":{},"most_degree":{}}})", least, most) + '\n';
    } else if (style_ == Style::kCsv) {
      out += fmt::format("{},{},ok,{},{},{},{}\n", entry.index(),
                         formats::csv_field(entry.subject().name), vertices, edges, least, most);
    } else {
      const std::string text = fmt::format("{} vertices, {} {}, degree {}{}", vertices, edges,
                                           is_directed_ ? "arcs" : "edges", least,
                                           least == most ? "" : fmt::format(" to {}", most));
      out += style_ == Style::kPretty ? api::caption(entry.subject(), text) : text + '\n';
    }
    return {Status::kOk};
  }

 private:
  Style style_;
  bool is_directed_;
};

class GraphExport : public api::Verb {
 public:
  GraphExport(const StreamOptions& options, const formats::GraphFormat& format,
              GraphOptions choices)
      : Verb(options), format_(&format), choices_(choices) {}

  [[nodiscard]] std::vector<Status> statuses() const override { return {Status::kOk}; }
  [[nodiscard]] std::string_view header() const override { return ""; }

  /// These formats have no place for it.
  void write_failure(const formats::Failure& /*failure*/, std::string& /*out*/) const override {}

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    const Document& document = entry.sudoku_for("graph");
    if (entry.index() > 0 && !format_->holds_several)
      throw InvalidPuzzle(
          fmt::format("a {} file holds one graph; use --format dot", format_->name));
    const std::optional<Grid> digits =
        choices_.solves ? solution_of(document) : document.sudoku.givens;
    if (!digits) return {Status::kUnknown, true};
    format_->write(graph_of(document.sudoku), *digits, choices_.directed, out);
    return {Status::kOk};
  }

 private:
  [[nodiscard]] std::optional<Grid> solution_of(const Document& document) const {
    if (document.solution &&
        sudoku::faults_in_solution(document.sudoku, *document.solution).empty())
      return document.solution;
    const SolveResult result = sudoku::solve(document.sudoku, true, Limits(options().resources));
    if (result.status == Status::kNone) throw InvalidPuzzle(api::kNoSolution);
    return result.solutions.empty() ? std::nullopt : std::optional(result.solutions.front());
  }

  const formats::GraphFormat* format_;
  GraphOptions choices_;
};

}  // namespace

std::vector<std::string> graph_formats() {
  std::vector<std::string> names;
  for (const auto& format : formats::graph_formats()) names.emplace_back(format.name);
  return names;
}

Summary graph(const Stream& stream, const GraphOptions& options) {
  const auto all = formats::graph_formats();
  const auto format = std::ranges::find(all, stream.options.format, &formats::GraphFormat::name);
  if (format != all.end())
    return api::run_stream(stream, GraphExport(stream.options, *format, options));
  return api::run_stream(stream, GraphFigures(stream.options, options.directed));
}

}  // namespace gridsmith

#include "api/pipeline/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <vector>

#include "core/text.hpp"
#include "formats/codes/codes.hpp"
#include "formats/exports.hpp"
#include "formats/typed/csv.hpp"
#include "gridsmith/error.hpp"
#include "paths/lines.hpp"
#include "render/terminal/path_terminal.hpp"
#include "render/terminal/terminal.hpp"
#include "sudoku/model.hpp"

namespace gridsmith {

std::vector<std::string> input_formats() {
  std::vector<std::string> names;
  for (const auto& format : formats::input_formats()) names.emplace_back(format.name);
  return names;
}

std::vector<std::string> output_formats() {
  std::vector<std::string> names = {"pretty"};
  for (const auto& format : formats::puzzle_formats()) names.emplace_back(format.name);
  return names;
}

std::vector<std::string> export_formats() {
  std::vector<std::string> names;
  for (const auto& format : formats::exports()) names.emplace_back(format.name);
  return names;
}

bool is_link_or_code(std::string_view text) {
  return formats::opens_code(text);
}

std::string format_for_file(std::string_view path) {
  const std::string extension = lowered(std::filesystem::path(path).extension().string());
  if (extension == ".json" || extension == ".jsonl" || extension == ".ndjson") return "json";
  if (extension == ".csv") return "csv";
  for (const char* own : {".text", ".sdk", ".sdm", ".ss", ".sdx", ".opensudoku", ".cnf", ".dlx"}) {
    if (extension == own) return extension.substr(1);
  }
  if (extension == ".dot" || extension == ".gv") return "dot";
  if (extension == ".graphml") return "graphml";
  if (extension == ".col" || extension == ".dimacs") return "dimacs";
  if (extension == ".svg" || extension == ".png" || extension == ".pdf") return extension.substr(1);
  return "line";
}

namespace api {

Style style_of(std::string_view format) {
  if (format == "line") return Style::kLine;
  if (format == "json") return Style::kJson;
  if (format == "csv") return Style::kCsv;
  if (format == "pretty") return Style::kPretty;
  if (puzzle_format(format) != nullptr) return Style::kPuzzles;
  if (formats::export_named(format) != nullptr)
    throw Error(fmt::format("only convert writes the {} format; pipe the puzzles to it", format));
  throw Error(fmt::format("no output format {}; choose from {}", in_quotes(format),
                          fmt::join(output_formats(), ", ")));
}

Style result_style_of(std::string_view format, std::string_view verb) {
  const Style style = style_of(format);
  if (style != Style::kPuzzles) return style;
  throw Error(fmt::format("the {} format holds puzzles; {} writes line, json, csv or pretty",
                          format, verb));
}

const formats::PuzzleFormat* puzzle_format(std::string_view format) {
  const auto all = formats::puzzle_formats();
  const auto found = std::ranges::find(all, format, &formats::PuzzleFormat::name);
  return found == all.end() ? nullptr : &*found;
}

void write_failed_puzzle(Style style, const formats::Failure& failure, std::string& out) {
  if (style == Style::kPretty) {
    out += caption({failure.index}, fmt::format("{}: {}", name_of(failure.status), failure.error)) +
           '\n';
  } else if (style == Style::kCsv) {
    out += fmt::format("{},,{}\n", name_of(failure.status), formats::csv_field(failure.error));
  } else {
    formats::write_json(failure, out);
  }
}

void write_failed_result(Style style, const formats::Failure& failure, std::string& out) {
  if (style == Style::kLine) {
    out += fmt::format("{}\n", name_of(failure.status));
  } else if (style == Style::kCsv) {
    formats::write_csv({failure.index}, CheckResult{failure.status}, out);
  } else {
    write_failed_puzzle(style, failure, out);
  }
}

std::string caption(formats::Subject subject, std::string_view verdict) {
  const std::string title =
      subject.name.empty() ? fmt::format("Puzzle {}", subject.index + 1) : printable(subject.name);
  return fmt::format("{}{}{}\n", title, verdict.empty() ? "" : ": ", verdict);
}

std::string draw_solutions(const Document& document, const formats::SolveView& result,
                           bool styled) {
  const std::vector<Cell> differing =
      sudoku::differing_cells(result.solution, result.other, result.size);
  std::string out = render::draw(document, {result.solution, differing, styled});
  if (!differing.empty()) {
    out += "Another solution:\n" + render::draw(document, {result.other, differing, styled});
  }
  return out + '\n';
}

std::string draw_solutions(const PathDocument& document, std::span<const Paths> solutions,
                           bool styled) {
  if (solutions.size() < 2)
    return render::draw(document, solutions.empty() ? Paths() : solutions[0], {}, styled) + '\n';
  const auto lines = [&](const Paths& solution) {
    return paths::lines_of(solution, document.puzzle.clues.rows(), document.puzzle.clues.columns());
  };
  const std::vector<Cell> differing =
      paths::differing_cells(lines(solutions[0]), lines(solutions[1]));
  return render::draw(document, solutions[0], differing, styled) + "Another solution:\n" +
         render::draw(document, solutions[1], differing, styled) + '\n';
}

}  // namespace api
}  // namespace gridsmith

#include <fmt/format.h>

#include <set>
#include <utility>

#include "api/calls/provenance.hpp"
#include "api/pipeline/reading.hpp"
#include "api/pipeline/writers.hpp"
#include "core/cell_names.hpp"
#include "core/refuse.hpp"
#include "formats/json/certificate.hpp"
#include "formats/json/meta.hpp"
#include "formats/json/writer.hpp"
#include "gridsmith/system.hpp"
#include "sudoku/checker.hpp"
#include "sudoku/theory/packing.hpp"

namespace gridsmith {
namespace {

/// Order 2 has only 192 such grids.
constexpr int kMostRepeats = 5000;

/// Empty if it is a Latin square of this order.
std::string flaw_of(const Grid& square, int order) {
  if (square.size() != order)
    return fmt::format("the square is {0}x{0}, and order {1} takes {1}x{1}", square.size(), order);
  if (std::ranges::max(square.values()) > order) return "the square has a digit above its size";
  const std::vector<Fault> faults = sudoku::faults_in_solution(sudoku::latin_rules(order), square);
  return faults.empty()
             ? ""
             : "this is not a filled Latin square; see " + cell_names(faults.front().cells);
}

int order_of(const ConstructOptions& options) {
  const int order =
      options.order.value_or(options.squares.empty() ? 3 : options.squares.front().size());
  sudoku::require_order(order);
  return order;
}

void read_squares(const Stream& stream, ConstructOptions& options) {
  const auto add = [&](const Document& document, const std::string& place) {
    options.squares.push_back(document.solution.value_or(document.sudoku.givens));
    const std::string flaw = flaw_of(options.squares.back(), order_of(options));
    refuse_if(!flaw.empty(), "{}: {}", place, flaw);
  };
  for (Source* source : stream.sources) {
    api::for_each_document(*source, stream.options, add,
                           [](const std::string& message) { throw Error(message); });
  }
  refuse_if(!stream.sources.empty() && options.squares.empty(), "no square was found in --squares");
}

}  // namespace

bool construct(const ConstructOptions& options, const std::function<void(const Document&)>& visit,
               const Resources& resources) {
  const int order = order_of(options);
  for (const Grid& square : options.squares) {
    const std::string flaw = flaw_of(square, order);
    refuse_if(!flaw.empty(), "{}", flaw);
  }
  const std::string seed = options.seed ? *options.seed : api::drawn_seed();
  const CountResult grids = count_packed_grids(order);
  sudoku::LatinMinima minima(
      options.any_squares ? order * order : std::max<std::size_t>(options.squares.size(), 1));
  std::vector<Grid> squares = options.squares;
  std::set<Grid> made;
  try {
    if (squares.empty() && !options.any_squares)
      squares = {minima.demanding_square(order, Limits(resources))};
    for (std::uint64_t index = 0, repeats = 0; made.size() < options.number; ++index) {
      Effort effort{Random(seed).stream(index), Limits(resources)};
      sudoku::Packing packing = sudoku::pack(order, squares, minima, effort);
      repeats = made.insert(packing.grid).second ? 0 : repeats + 1;
      if (repeats == kMostRepeats) return false;
      if (repeats > 0) continue;
      Document document{Sudoku(order * order)};
      document.sudoku.givens = std::move(packing.grid);
      document.meta = fmt::format(R"({{"release":"{}","seed":{},"index":{},{}}})", version(),
                                  formats::json_string(seed), index,
                                  formats::certificate_fields(packing.certificate, grids));
      visit(document);
    }
  } catch (const LimitReached&) {
    return false;
  }
  return true;
}

Summary construct(const Stream& stream, ConstructOptions options) {
  const formats::PuzzleFormat* format = api::style_of(stream.options.format) == api::Style::kPretty
                                            ? nullptr
                                            : api::puzzle_format(stream.options.format);
  read_squares(stream, options);
  const CountResult grids = count_packed_grids(order_of(options));
  api::LateSink sink(*stream.sink, format);
  if (!options.seed) sink.report("seed: " + options.seed.emplace(api::drawn_seed()));
  Summary summary;
  const auto write = [&](const Document& document) {
    std::string text;
    if (format != nullptr) {
      format->write(document, text);
    } else {
      text = fmt::format("Grid {}: needs {} clues or more; one of {}{} packed grids\n",
                         summary.total() + 1,
                         formats::meta_value(document.meta, "lower_bound").value_or(""),
                         grids.status == Status::kExact ? "" : "at least ", grids.count) +
             api::draw_solutions(document, {}, false);
    }
    sink.write(text);
    ++summary[Status::kOk];
    if (Control* control = stream.options.resources.control) ++control->puzzles_done;
  };
  summary.undecided = !construct(options, write, stream.options.resources);
  sink.finish();
  if (summary.undecided && !Limits(stream.options.resources).cancelled()) {
    sink.report(fmt::format("stopped at {} of {}: {}", summary.total(), options.number,
                            grids.count == std::to_string(summary.total())
                                ? "there are no more"
                                : "the time limit passed"));
  }
  return summary;
}

Summary count_packed_grids(const Stream& stream, int order) {
  return api::write_count(stream, [&] { return count_packed_grids(order); });
}

}  // namespace gridsmith

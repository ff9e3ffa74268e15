#include <fmt/format.h>

#include "api/pipeline/writers.hpp"

namespace gridsmith {
namespace {

using api::Style;

std::string json_of(const CountingBounds& bounds) {
  std::string out;
  formats::open_json_result({}, bounds.grids.status, out);
  out += fmt::format(
      R"(,"order":{},"grids":"{}","packed_grids":"{}","packed_grids_exact":{},"some_grid_needs":{},"bounds":[)",
      bounds.order, bounds.grids.count, bounds.packed_grids.count,
      bounds.packed_grids.status == Status::kExact, bounds.some_grid_needs);
  for (std::size_t clues = 0; clues < bounds.rows.size(); ++clues) {
    out += fmt::format(R"({}{{"clues":{},"clue_sets":"{}","share":{}}})", clues > 0 ? "," : "",
                       clues, bounds.rows[clues].clue_sets, bounds.rows[clues].share);
  }
  return out + "]}\n";
}

std::string table_of(const CountingBounds& bounds, char separator) {
  std::string out = fmt::format("clues{0}share{0}clue_sets\n", separator);
  for (std::size_t clues = 0; clues < bounds.rows.size(); ++clues) {
    out += fmt::format("{1}{0}{2}{0}{3}\n", separator, clues, bounds.rows[clues].share,
                       bounds.rows[clues].clue_sets);
  }
  return out;
}

std::string heading_of(const CountingBounds& bounds) {
  const auto spell = [](const CountResult& count) {
    return (count.status == Status::kExact ? "" : ">=") + count.count;
  };
  return fmt::format("# grids: {}\n# packed grids: {}\n# some grid needs {} clues or more\n",
                     spell(bounds.grids), spell(bounds.packed_grids), bounds.some_grid_needs);
}

}  // namespace

Summary counting_bounds(const Stream& stream, int order) {
  const Style style = api::result_style_of(stream.options.format, "bounds");
  const CountingBounds bounds = counting_bounds(order);
  api::LateSink sink(*stream.sink, "");
  if (style == Style::kJson) {
    sink.write(json_of(bounds));
  } else if (style == Style::kCsv) {
    sink.write(table_of(bounds, ','));
  } else {
    sink.write(heading_of(bounds) + table_of(bounds, '\t'));
  }
  Summary summary;
  ++summary[bounds.grids.status];
  return summary;
}

}  // namespace gridsmith

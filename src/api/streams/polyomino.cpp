#include <fmt/format.h>

#include "api/pipeline/writers.hpp"
#include "core/text.hpp"
#include "formats/json/writer.hpp"

namespace gridsmith {
namespace {

using api::Style;

/// Row by row, with `row_end` between them.
std::string picture_of(const Polyomino& piece, std::string_view cell, std::string_view gap,
                       char row_end) {
  std::string text;
  auto next = piece.cells.begin();
  for (int row = 0; row < piece.height; ++row) {
    if (row > 0) text += row_end;
    for (int column = 0; column < piece.width; ++column) {
      const bool is_cell = next != piece.cells.end() && *next == Cell{row, column};
      text += is_cell ? cell : gap;
      next += is_cell ? 1 : 0;
    }
  }
  return text;
}

void write(Style style, std::uint64_t index, const Polyomino& piece, std::string& out) {
  const std::string_view symmetry = name_of(piece.symmetry);
  if (style == Style::kJson) {
    formats::open_json_result({index}, Status::kOk, out);
    out += R"(,"cells":)";
    formats::write_json(piece.cells, out);
    out += fmt::format(R"(,"symmetry":"{}","holes":{}}})", symmetry, piece.holes);
  } else if (style == Style::kPretty) {
    out += fmt::format("Piece {}: symmetry {}, {}\n{}\n", index + 1, symmetry,
                       counted(piece.holes, "hole"), picture_of(piece, "██", "  ", '\n'));
  } else {
    out += fmt::format("{1}{0}{2}{0}{3}", style == Style::kCsv ? ',' : '\t',
                       picture_of(piece, "#", ".", '/'), symmetry, piece.holes);
  }
  out += '\n';
}

}  // namespace

Summary list_polyominoes(const Stream& stream, const PolyominoOptions& options,
                         std::optional<std::uint64_t> most) {
  const Style style = api::result_style_of(stream.options.format, "polyominoes");
  api::LateSink sink(*stream.sink, style == Style::kCsv ? "piece,symmetry,holes\n" : "");
  api::ListWriter writer(sink);
  Summary summary;
  const auto list = [&](const Polyomino& piece) {
    write(style, summary[Status::kOk]++, piece, writer.text());
    writer.end_item();
    return summary[Status::kOk] != most;
  };
  summary.undecided = !for_each_polyomino(options, list, stream.options.resources);
  writer.flush();
  return summary;
}

Summary count_polyominoes(const Stream& stream, const PolyominoOptions& options) {
  return api::write_count(stream,
                          [&] { return count_polyominoes(options, stream.options.resources); });
}

}  // namespace gridsmith

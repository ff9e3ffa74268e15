#include "gridsmith/io.hpp"

#include <fmt/format.h>

#include "api/pipeline/output.hpp"
#include "api/pipeline/reading.hpp"
#include "core/text.hpp"
#include "formats/exports.hpp"
#include "formats/input/splitter.hpp"
#include "formats/typed/line.hpp"

namespace gridsmith {

AnyDocument read_puzzle(std::string_view text, const StreamOptions& options) {
  // A splitter's buffers would cost more than solving this does.
  if (formats::are_classic_cells(text) && options.from == "auto")
    return formats::read_record({text}, nullptr, api::read_options_of(options));
  std::vector<AnyDocument> documents = read_puzzles(text, options);
  if (documents.size() == 1) return std::move(documents.front());
  throw InvalidPuzzle(
      fmt::format("the text holds {}; expected one", counted(documents.size(), "puzzle")));
}

std::vector<AnyDocument> read_puzzles(std::string_view text, const StreamOptions& options) {
  std::vector<AnyDocument> documents;
  TextSource source("", std::string(text));
  api::for_each_unparsed(
      source, options, [&](const formats::Record& record, const api::Origin& origin) {
        try {
          documents.push_back(origin.read(record));
        } catch (const InvalidPuzzle& error) {
          throw InvalidPuzzle(error.what(), static_cast<int>(record.line) - 1 + error.line());
        }
      });
  return documents;
}

std::string write_puzzle(const AnyDocument& document, std::string_view format) {
  std::visit([](const auto& one) { formats::validate(one); }, document);
  std::string file;
  if (const formats::Export* const to = formats::export_named(format)) {
    if (!std::holds_alternative<Document>(document))
      throw InvalidPuzzle(fmt::format("the {} format takes a Sudoku", format));
    to->write(std::get<Document>(document), file);
  } else if (api::style_of(format) == api::Style::kPretty) {
    file =
        std::visit([](const auto& one) { return api::draw_solutions(one, {}, false); }, document);
  } else {
    const formats::PuzzleFormat& writer = *api::puzzle_format(format);
    file = writer.header;
    std::visit([&](const auto& one) { writer.write(one, file); }, document);
    file += writer.footer;
  }
  return file;
}

}  // namespace gridsmith

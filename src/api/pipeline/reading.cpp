#include "api/pipeline/reading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "formats/input/splitter.hpp"
#include "formats/table.hpp"
#include "formats/typed/cells.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::api {
namespace {

constexpr std::chrono::milliseconds kPatience(100);

}  // namespace

formats::ReadOptions read_options_of(const StreamOptions& options) {
  const auto known = formats::input_formats();
  const auto from = std::ranges::find(known, options.from, &formats::NamedInputFormat::name);
  if (from == known.end()) {
    throw Error(fmt::format("no input format {}; choose from {}", in_quotes(options.from),
                            fmt::join(input_formats(), ", ")));
  }
  formats::require_usable_symbols(options.symbols);
  return {from->format, options.symbols, options.fill, options.no_self_touch, from->name};
}

std::string place_of(std::string_view source_name, std::uint64_t line) {
  return fmt::format("{}:{}", printable(source_name), line);
}

std::string located(std::string_view source_name, std::uint64_t first_line,
                    const InvalidPuzzle& error) {
  return fmt::format("{}: {}", place_of(source_name, first_line + error.line()), error.what());
}

std::string whole_text(Source& source, std::size_t most_bytes, const StreamOptions& options) {
  std::string text;
  std::array<char, 1 << 16> buffer{};
  while (text.size() <= most_bytes) {
    if (Limits(options.resources).cancelled()) throw Interrupted();
    if (!source.wait(kPatience)) continue;
    const std::size_t count = source.read(buffer);
    if (count == 0) return text;
    text.append(buffer.data(), count);
  }
  throw Error(
      fmt::format("{} is over the limit of {} MiB", printable(source.name()), most_bytes >> 20));
}

void for_each_unparsed(Source& source, const StreamOptions& options,
                       const std::function<void(const formats::Record&, const Origin&)>& visit) {
  using State = formats::Splitter::State;
  const formats::ReadOptions read_options = read_options_of(options);
  const Limits limits(options.resources);
  formats::Splitter splitter(source, read_options);
  formats::Record record;
  for (State state{}; (state = splitter.next(record, kPatience)) != State::kEnd;) {
    if (limits.cancelled()) throw Interrupted();
    if (state == State::kReady)
      visit(record, {source.name(), splitter.csv_header().get(), &read_options});
  }
}

void for_each_record(
    Source& source, const StreamOptions& options,
    const std::function<void(formats::AnyDocument, const std::string& place)>& visit,
    const std::function<void(const std::string& message)>& on_invalid) {
  for_each_unparsed(source, options, [&](const formats::Record& record, const Origin& origin) {
    try {
      visit(origin.read(record), place_of(source.name(), record.line));
    } catch (const InvalidPuzzle& error) {
      on_invalid(located(source.name(), record.line, error));
    }
  });
}

void for_each_document(Source& source, const StreamOptions& options,
                       const std::function<void(Document, const std::string& place)>& visit,
                       const std::function<void(const std::string& message)>& on_invalid) {
  const auto visit_sudoku = [&](formats::AnyDocument document, const std::string& place) {
    if (!std::holds_alternative<Document>(document))
      throw InvalidPuzzle("expected a Sudoku, not a path puzzle");
    visit(std::get<Document>(std::move(document)), place);
  };
  for_each_record(source, options, visit_sudoku, on_invalid);
}

}  // namespace gridsmith::api

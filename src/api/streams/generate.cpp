#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "api/calls/generation.hpp"
#include "api/calls/provenance.hpp"
#include "api/pipeline/reading.hpp"
#include "api/pipeline/sharding.hpp"
#include "api/pipeline/writers.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "formats/typed/pattern.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith {
namespace {

/// Returns how many were invalid.
std::uint64_t read_templates(const Stream& stream, std::vector<Template>& templates) {
  std::uint64_t invalid = 0;
  for (Source* source : stream.sources) {
    api::for_each_document(
        *source, stream.options,
        [&](Document document, const std::string& place) {
          templates.push_back({std::move(document.sudoku), place});
        },
        [&](const std::string& message) {
          stream.sink->report(message);
          ++invalid;
        });
  }
  if (!stream.sources.empty() && templates.empty()) throw Error("no layout was found in --layout");
  return invalid;
}

Summary write_generated(const Stream& stream, const GenerateOptions& options) {
  Summary summary;
  const api::Style style = api::style_of(stream.options.format);
  const formats::PuzzleFormat* format = api::puzzle_format(stream.options.format);
  const bool is_bare_line =
      style == api::Style::kLine && options.genre == Genre::kSudoku && !options.diagonals &&
      stream.options.symbols.empty() &&
      options.size.value_or(options.pattern ? options.pattern->size() : sudoku::kClassicSize) ==
          sudoku::kClassicSize;

  api::LateSink sink(*stream.sink, format);
  std::uint64_t drawn = 0;
  api::GenerationStages stages{.wants_meta = !is_bare_line,
                               .shard = stream.options.shard.value_or(Shard()),
                               .symbols = stream.options.symbols};
  stages.begin = [&](const std::string& seed) {
    if (!options.seed) sink.report("seed: " + seed);
  };
  if (format != nullptr) {
    stages.format = [&](formats::AnyDocument& document, std::string& text) {
      if (is_bare_line) std::get<Document>(document).solution.reset();
      std::visit([&](const auto& one) { format->write(one, text); }, document);
    };
  }
  stages.deliver = [&](const formats::AnyDocument* document, std::string_view text) {
    if (document == nullptr) {
      sink.write(text);
    } else {
      const std::string title =
          fmt::format("{} {}\n", options.layout_only ? "Layout" : "Puzzle", ++drawn);
      sink.write(title + std::visit(
                             [&](const auto& one) {
                               return api::draw_solutions(one, {}, stream.options.styled);
                             },
                             *document));
    }
  };
  stages.report = [&](const std::string& note) { sink.report(note); };

  const GenerateResult result = api::run_generation(options, stages, stream.options.resources);
  sink.finish();
  summary.undecided = result.interrupted;
  summary[options.layout_only ? Status::kOk : Status::kUnique] = result.made;
  return summary;
}

api::Digest digest_of(const GenerateOptions& options) {
  api::Digest digest;
  digest.add(api::Provenance(options, options.seed.value_or("")).meta(0, {}, {}));
  digest.add(fmt::format("{} {}", options.fill, options.self_touch));
  for (const Template& one : options.templates) digest.add(write_puzzle(Document{one.layout}));
  if (options.pattern) digest.add(fmt::to_string(fmt::join(options.pattern->values(), " ")));
  // A sum, as the classes are in no order.
  std::uint64_t classes = 0;
  if (options.excluded) {
    for (const std::string& key : *options.excluded) classes += Random(key).next();
  }
  digest.add(classes);
  return digest;
}

}  // namespace

Grid read_pattern(Source& source, const StreamOptions& options) {
  const std::string text = api::whole_text(source, formats::kMaxRecordBytes, options);
  try {
    if (std::optional<Grid> marks = formats::read_marks(text)) return std::move(*marks);
  } catch (const InvalidPuzzle& error) {
    throw Error(api::located(source.name(), 1, error));
  }
  TextSource puzzle(source.name(), text);
  std::vector<Grid> patterns;
  api::for_each_document(
      puzzle, options,
      [&](Document document, const std::string& /*place*/) {
        patterns.push_back(std::move(document.sudoku.givens));
      },
      [](const std::string& message) {
        throw Error(message +
                    "; a pattern is a puzzle, or has x for each clue and . for each blank");
      });
  if (patterns.size() == 1) return patterns.front();
  throw Error(fmt::format("{} holds {}; expected one", printable(source.name()),
                          counted(patterns.size(), "pattern")));
}

Summary generate(const Stream& stream, GenerateOptions options) {
  options.fill |= stream.options.fill;
  options.self_touch &= !stream.options.no_self_touch;
  const std::uint64_t invalid = read_templates(stream, options.templates);
  const auto work = [&](Sink& sink) {
    Summary summary = write_generated({{}, &sink, stream.options}, options);
    if (stream.options.shard.value_or(Shard()).number == 1) summary[Status::kInvalid] = invalid;
    return summary;
  };
  if (!stream.options.shard) return work(*stream.sink);
  if (!options.seed) throw Error("shards of generate need a --seed, the same for all");
  const auto joining =
      options.excluded ? formats::Joining::kInequivalent : formats::Joining::kDistinct;
  return api::run_as_shard(stream, digest_of(options), joining, options.number, work);
}

Summary count_layouts(const Stream& stream, const GenerateOptions& options) {
  return api::write_count(stream, [&] { return count_layouts(options, stream.options.resources); });
}

}  // namespace gridsmith

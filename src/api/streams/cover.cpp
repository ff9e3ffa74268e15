#include <fmt/format.h>

#include <optional>

#include "api/calls/provenance.hpp"
#include "api/pipeline/reading.hpp"
#include "api/pipeline/sharding.hpp"
#include "api/pipeline/writers.hpp"
#include "core/counting.hpp"
#include "core/refuse.hpp"
#include "core/text.hpp"
#include "cover/share.hpp"
#include "formats/dlx.hpp"
#include "formats/json/writer.hpp"
#include "formats/typed/csv.hpp"

namespace gridsmith {
namespace {

using api::Style;

/// Runs `job` on the problem of each source. One that is invalid gets that result instead.
template <typename Job>
Summary for_each_problem(const Stream& stream, api::ListWriter& writer, Style style, bool counts,
                         Job job) {
  Summary summary;
  for (std::uint64_t index = 0; index < stream.sources.size(); ++index) {
    Source& source = *stream.sources[index];
    const std::string text = api::whole_text(source, formats::kMaxDlxBytes, stream.options);
    api::Outcome outcome{Status::kInvalid};
    const auto fail = [&](Status status, const InvalidPuzzle& error) {
      const std::string message = api::located(source.name(), 1, error);
      stream.sink->report(message);
      if (!counts && style == Style::kLine) writer.text() += "-\t";
      api::write_failed_result(style, {index, message, status}, writer.text());
      outcome = {status, status == Status::kUnknown};
    };
    try {
      const formats::DlxProblem dlx = formats::read_dlx(text);
      for (const int line : dlx.dropped_lines)
        stream.sink->report(api::place_of(source.name(), line + 1) +
                            ": this option has no primary item, and is left out");
      outcome = job(index, dlx);
    } catch (const InvalidPuzzle& error) {
      fail(Status::kInvalid, error);
    } catch (const std::bad_alloc&) {
      fail(Status::kUnknown, InvalidPuzzle("out of memory"));
    }
    writer.flush();
    ++summary[outcome.status];
    summary.undecided |= outcome.interrupted;
    if (Limits(stream.options.resources).cancelled()) break;
  }
  return summary;
}

/// Writes solutions by naming the items of each option.
class CoverWriter {
 public:
  CoverWriter(Style style, std::uint64_t index, const formats::DlxProblem& dlx)
      : style_(style), index_(index), dlx_(&dlx), texts_(dlx.option_lines.size()) {}

  void write(Status status, std::optional<Cover> cover, std::string& out) {
    if (style_ == Style::kJson) {
      formats::open_json_result({index_}, status, out);
      if (cover) {
        out += R"(,"options":[)" + joined(*cover, ",", true) + R"(],"solution":[)" +
               joined(*cover, ",") + ']';
      }
      out += "}\n";
    } else if (style_ == Style::kCsv) {
      out += fmt::format("{},,{},{}\n", index_, name_of(status),
                         cover ? formats::csv_field(joined(*cover, " | ")) : "");
    } else if (style_ == Style::kPretty) {
      out += cover ? fmt::format("Solution {}\n{}\n\n", ++written_, joined(*cover, "\n"))
                   : fmt::format("Problem {}: {}\n", index_ + 1, name_of(status));
    } else {
      out.append(cover ? joined(*cover, " | ") : "-").append("\t").append(name_of(status)) += '\n';
    }
  }

 private:
  /// In the order of the input, which does not depend on the search.
  std::string joined(const Cover& cover, std::string_view separator, bool as_numbers = false) {
    sorted_.assign(cover.begin(), cover.end());
    std::ranges::sort(sorted_);
    std::string text;
    for (const int option : sorted_) {
      if (!text.empty()) text += separator;
      text += as_numbers ? std::to_string(dlx_->option_numbers[option]) : text_of(option);
    }
    return text;
  }

  const std::string& text_of(int option) {
    std::string& text = texts_[option];
    if (!text.empty()) return text;
    const bool is_json = style_ == Style::kJson;
    for (const std::string_view word : formats::dlx_words(dlx_->option_lines[option])) {
      if (!text.empty()) text += is_json ? ',' : ' ';
      text += is_json ? formats::json_string(word) : printable(word);
    }
    if (is_json) text = '[' + text + ']';
    return text;
  }

  Style style_;
  std::uint64_t index_;
  const formats::DlxProblem* dlx_;
  /// By option, once it has been needed.
  std::vector<std::string> texts_;
  std::vector<int> sorted_;
  std::uint64_t written_ = 0;
};

/// Runs `work` on the stream, which for a shard is between its marks.
template <typename Work>
Summary whole_or_shard(const Stream& stream, formats::Joining joining,
                       std::optional<std::uint64_t> limit, Work work) {
  if (!stream.options.shard) return work(stream);
  refuse_if(stream.sources.size() != 1, "cover --shard takes one problem");
  const std::string text =
      api::whole_text(*stream.sources[0], formats::kMaxDlxBytes, stream.options);
  TextSource source(stream.sources[0]->name(), text);
  api::Digest job;
  job.add(static_cast<std::uint64_t>(joining));
  job.add(text);
  return api::run_as_shard(stream, job, joining, limit, [&](Sink& sink) {
    return work(Stream{{&source}, &sink, stream.options});
  });
}

bool show_covers(const CoverProblem& problem, const std::optional<std::string>& seed,
                 const CoverVisitor& visit, const StreamOptions& options) {
  const Resources& resources = options.resources;
  if (options.shard)
    return cover::SearchShare(problem, *options.shard, true, resources.control)
        .for_each_cover(visit, resources);
  return seed ? for_each_random_cover(problem, *seed, visit, {}, resources)
              : for_each_cover(problem, visit, {}, resources);
}

Summary write_covers(const Stream& stream, const ListCoverOptions& options) {
  const Style style = api::result_style_of(stream.options.format, "cover");
  std::optional<std::string> seed = options.seed;
  if (options.random && !seed) stream.sink->report("seed: " + seed.emplace(api::drawn_seed()));
  api::LateSink sink(*stream.sink, style == Style::kCsv ? "index,name,status,solution\n" : "");
  api::ListWriter writer(sink);
  return for_each_problem(
      stream, writer, style, false, [&](std::uint64_t index, const formats::DlxProblem& dlx) {
        CoverWriter covers(style, index, dlx);
        std::uint64_t listed = 0;
        const CoverVisitor list = [&](const Cover& cover) {
          covers.write(Status::kSolved, cover, writer.text());
          writer.end_item();
          return ++listed != options.most;
        };
        const bool finished = show_covers(dlx.problem, seed, list, stream.options);
        if (finished && listed > 0) return api::Outcome{Status::kSolved};
        const Status status = finished ? Status::kNone : Status::kUnknown;
        covers.write(status, std::nullopt, writer.text());
        return api::Outcome{status, !finished};
      });
}

Summary write_counts(const Stream& stream, const CountOptions& options) {
  const Style style = api::result_style_of(stream.options.format, "cover");
  api::LateSink sink(*stream.sink, style == Style::kCsv ? formats::kCsvCountHeader : "");
  api::ListWriter writer(sink);
  return for_each_problem(
      stream, writer, style, true, [&](std::uint64_t index, const formats::DlxProblem& dlx) {
        const Resources& resources = stream.options.resources;
        const CountResult result =
            stream.options.shard
                ? cover::SearchShare(dlx.problem, *stream.options.shard, false, resources.control)
                      .count(options, resources)
                : count_covers(dlx.problem, options, {}, resources);
        api::write_bare_count(style, index, result, writer.text());
        return api::Outcome{result.status, result.interrupted};
      });
}

}  // namespace

Summary list_covers(const Stream& stream, const ListCoverOptions& options) {
  refuse_if(options.most == 0, "the number of solutions to list must be 1 or more");
  refuse_if(stream.options.shard && (options.random || options.seed),
            "random covers cannot be cut into shards; give each run a seed of its own");
  return whole_or_shard(stream, formats::Joining::kCovers, options.most,
                        [&](const Stream& own) { return write_covers(own, options); });
}

Summary count_covers(const Stream& stream, const CountOptions& options) {
  limit_of(options);
  return whole_or_shard(stream, formats::Joining::kCounts, options.limit,
                        [&](const Stream& own) { return write_counts(own, options); });
}

}  // namespace gridsmith

#include "api/pipeline/document_sink.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/limits.hpp"
#include "core/refuse.hpp"
#include "core/text.hpp"
#include "formats/json/reader.hpp"

namespace gridsmith::api {
namespace {

class DocumentSink : public Sink {
 public:
  DocumentSink(const Stream& stream, const DocumentTaker& take)
      : sink_(stream.sink), take_(&take), limits_(stream.options.resources) {}

  void write(std::string_view results) override {
    for (const std::string_view line : lines_of(results)) {
      if (limits_.cancelled()) return;
      // Puzzles are numbered only if there are several, so each waits for the next.
      hand_on(true);
      ++seen_;
      // A result in the place of a puzzle has nothing to hand on.
      if (!line.starts_with(R"({"index":)")) held_ = formats::read_json(line);
    }
  }

  void report(std::string_view message) override { sink_->report(message); }

  void finish(Summary& summary) {
    hand_on(seen_ > 1);
    if (limits_.cancelled()) {
      // This lags behind the verb, and there is no time to catch up.
      summary = {};
      summary[Status::kOk] = taken_;
      return;
    }
    for (std::uint64_t one = 0; one < refused_; ++one)
      --*std::ranges::max_element(summary.puzzles.begin(), summary.puzzles.end() - 2);
    summary[Status::kInvalid] += refused_;
    refuse_if(taken_ == 0 && summary[Status::kInvalid] == 0 && !summary.undecided,
              "there is no puzzle to draw or write");
  }

 private:
  void hand_on(bool is_one_of_several) {
    if (!held_) return;
    try {
      (*take_)(*std::move(held_), seen_, is_one_of_several);
      ++taken_;
    } catch (const InvalidPuzzle& error) {
      report(fmt::format("puzzle {}: {}", seen_, error.what()));
      ++refused_;
    }
    held_.reset();
  }

  Sink* sink_;
  const DocumentTaker* take_;
  Limits limits_;
  std::optional<formats::AnyDocument> held_;
  std::uint64_t seen_ = 0;
  std::uint64_t taken_ = 0;
  std::uint64_t refused_ = 0;
};

}  // namespace

Summary take_documents(const Stream& stream, const StreamVerb& verb, bool for_pictures,
                       const DocumentTaker& take) {
  refuse_if(
      stream.options.echo || !stream.options.only.empty() || !stream.options.only_grades.empty(),
      "--echo and --only write text, not pictures or a file for each puzzle");
  DocumentSink sink(stream, take);
  Stream documents{stream.sources, &sink, stream.options};
  documents.options.format = "document";
  documents.options.feeds_pictures = for_pictures;
  Summary summary = verb(documents);
  sink.finish(summary);
  return summary;
}

}  // namespace gridsmith::api

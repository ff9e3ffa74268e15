#include "fuzz/parsers.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <variant>

#include "formats/dlx.hpp"
#include "formats/json/certificate.hpp"
#include "formats/json/checkpoint.hpp"
#include "gridsmith/gridsmith.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

/// A few bytes can declare a vast board, which is legal, and only slow to write.
constexpr std::size_t kMostBytesWrittenAgain = 4000;

template <typename Work>
void allowing_refusal(Work work) {
  try {
    work();
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): that is the right way to fail
  }
}

/// `state` and `meta` are parsed only when they are used.
void use(const AnyDocument& document) {
  const std::string json = write_puzzle(document);
  if (json.size() > kMostBytesWrittenAgain) return;
  const std::string again = run(convert, json, {.format = "json", .resources = {.threads = 1}}).out;
  if (again != json) throw std::logic_error("wrote " + json + "and read it back as " + again);
  if (const auto* const sudoku = std::get_if<Document>(&document))
    allowing_refusal([&] { formats::read_certificate(*sudoku); });
  const auto* const paths = std::get_if<PathDocument>(&document);
  if (paths != nullptr && paths->puzzle.clues.area() > 1000) return;
  allowing_refusal([&] { draw_draft(json, true); });
  const std::vector<std::string> names = output_formats();
  allowing_refusal([&] { write_puzzle(document, names[json.size() % names.size()]); });
}

void feed(const std::string& parser, const std::string& text) {
  if (parser == "dlx") {
    formats::read_dlx(text);
  } else if (parser == "checkpoint") {
    // The checksum would keep nearly every change from the parser of the progress.
    allowing_refusal([&] { formats::read_progress(text, 16); });
    formats::read_checkpoint(text);
  } else if (parser == "merge") {
    run(merge, text);
  } else if (parser == "pattern") {
    TextSource source("in", text);
    read_pattern(source);
  } else if (parser == "paper") {
    paper_named(text);
  } else if (parser == "draft") {
    if (text.size() < kMostBytesWrittenAgain) draw_draft(text, true);
  } else {
    for (const AnyDocument& document : read_puzzles(text, {.from = parser})) use(document);
  }
}

}  // namespace

void feed_parser(std::string_view input) {
  const std::size_t end = std::min(input.find('\n'), input.size());
  allowing_refusal([&] {
    feed(std::string(input.substr(0, end)),
         std::string(input.substr(std::min(end + 1, input.size()))));
  });
}

}  // namespace gridsmith::testing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  gridsmith::testing::feed_parser({bytes, size});
  return 0;
}

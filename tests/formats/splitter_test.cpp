#include <gtest/gtest.h>

#include <algorithm>

#include "core/text.hpp"
#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

/// Gives its text in small pieces, as a pipe may.
class DrippingSource : public TextSource {
 public:
  DrippingSource(const std::string& text, std::size_t drop) : TextSource("in", text), drop_(drop) {}

  std::size_t read(std::span<char> buffer) override {
    return TextSource::read(buffer.first(std::min(drop_, buffer.size())));
  }

 private:
  std::size_t drop_;
};

std::string mixed_input() {
  RandomPuzzles random(9);
  const std::string killer =
      json_of(random.puzzle({.size = 6, .jigsaw = true, .killer = true}, 30));
  return "A title\n" + kPuzzle + " named\n" + converted(kPuzzle, "grid") +
         converted(killer, "text") + killer + replaced(killer, ",", ",\n") + ".234341221434321\n" +
         converted(kPuzzle, "csv");
}

TEST(Splitter, TellsTheFormatsOfOneFileApart) {
  const Transcript result = run(convert, mixed_input());
  EXPECT_EQ(result.summary[Status::kOk], 7);
  EXPECT_EQ(result.errors, std::vector<std::string>());
}

TEST(Splitter, CutsTheSameHoweverTheInputArrives) {
  const std::string input = replaced(mixed_input(), "\n", "\r\n");
  for (const std::size_t drop : {1, 2, 83}) {
    DrippingSource source(input, drop);
    EXPECT_EQ(run(convert, std::vector<Source*>{&source}).out, converted(input));
  }
}

TEST(Splitter, DamagedInputGivesOnlyResultsThatReadBack) {
  const std::string clean = mixed_input();
  RandomPuzzles random(10);
  constexpr std::string_view kSlips = "\n\n\r\t ,;|-+\"{}[]#=.019aZ\xC3\xE2";
  for (int round = 0; round < (is_full_run() ? 30000 : 1500); ++round) {
    std::string input = clean;
    for (int slips = 1 + random.below(6); slips > 0; --slips) {
      const std::size_t at = random.below(static_cast<int>(input.size()));
      input.replace(at, random.below(4) == 0 ? random.below(60) : random.below(2), random.below(3),
                    kSlips[random.below(kSlips.size())]);
    }
    const StreamOptions options{.format = "json", .resources = {.threads = 1}};
    const std::string once = run(convert, input, options).out;
    ASSERT_EQ(run(convert, once, options).out, once) << input;
  }
}

}  // namespace
}  // namespace gridsmith::testing

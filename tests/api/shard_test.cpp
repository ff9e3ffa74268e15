#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "formats/json/meta.hpp"
#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::vector<std::string> shards_of(const StreamVerb& verb, const std::string& input, int count,
                                   StreamOptions options = {}) {
  std::vector<std::string> shards;
  for (int number = 1; number <= count; ++number) {
    options.shard = Shard{number, count};
    shards.push_back(
        (input.empty() ? run(verb, std::vector<Source*>(), options) : run(verb, input, options))
            .out);
  }
  return shards;
}

Transcript merged(std::vector<std::string> shards) {
  std::ranges::reverse(shards);
  return run(merge, fmt::to_string(fmt::join(shards, "")));
}

void expect_same_as_one_run(const StreamVerb& verb, const std::string& input, int count,
                            StreamOptions options = {}) {
  for (const char* format : {"line", "json"}) {
    options.format = format;
    const Transcript whole =
        input.empty() ? run(verb, std::vector<Source*>(), options) : run(verb, input, options);
    const Transcript joined = merged(shards_of(verb, input, count, options));
    ASSERT_NE(whole.out, "");
    EXPECT_EQ(joined.out, whole.out) << count << " shards of " << input;
    EXPECT_EQ(joined.summary.puzzles, whole.summary.puzzles) << input;
  }
}

StreamVerb generating(GenerateOptions options) {
  options.seed = "shards";
  return [options](const Stream& stream) { return generate(stream, options); };
}

TEST(Shards, AListOfPuzzlesIsCutInRanges) {
  RandomPuzzles random(1);
  std::string input = "puzzle,name\n" + kPuzzle + ",a\n" + kPuzzle + ",b\nbad,c\n";
  for (int round = 0; round < 20; ++round) input += json_of(random.puzzle(random.variant(4), 40));
  for (const int count : {1, 2, 7, 30}) {
    expect_same_as_one_run(solving, input, count);
    expect_same_as_one_run(counting, input, count);
    expect_same_as_one_run(solving, input, count, {.only = {Status::kUnique}});
    expect_same_as_one_run([](const Stream& stream) { return list_solutions(stream, 3); }, input,
                           count);
  }
}

TEST(Shards, TheCountOfOnePuzzleIsCutAndAddedUp) {
  RandomPuzzles random(2);
  for (int round = 0; round < (is_full_run() ? 300 : 40); ++round) {
    const int size = 4 + random.below(3);
    const std::string puzzle =
        json_of(random.puzzle(random.variant(size), size == 6 ? 20 : random.below(30)));
    const CountOptions options{round % 3 == 0 ? std::optional(20) : std::nullopt};
    expect_same_as_one_run([&](const Stream& stream) { return count(stream, options); }, puzzle,
                           2 + random.below(5));
  }
  expect_same_as_one_run(counting, "https://puzz.link/p?numlin/4/4/1t1", 3);
  for (const std::string& shard : shards_of(counting, R"({"size":6})", 4)) {
    const int part = to_int(lines_of(shard)[1]).value_or(0);
    EXPECT_TRUE(part > 28'200'960 / 8 && part < 28'200'960 / 2) << shard;
  }
}

TEST(Shards, GeneratedPuzzlesAreThoseOfOneRun) {
  for (const GenerateOptions& options : {GenerateOptions{.number = 50},
                                         {.number = 9, .grade = Grade::kHard},
                                         {.genre = Genre::kKiller, .number = 11},
                                         {.genre = Genre::kJigsaw, .number = 2},
                                         {.genre = Genre::kWataridori, .number = 7, .size = 6}}) {
    expect_same_as_one_run(generating(options), "", 3);
  }
}

TEST(Shards, APuzzleThatTwoShardsMadeComesOnce) {
  const Transcript joined = merged(shards_of(
      generating({.genre = Genre::kJigsaw, .layout_only = true, .number = 60, .size = 4}), "", 20));
  const auto lines = lines_of(joined.out);
  std::set<std::string> puzzles;
  for (const std::string_view line : lines) puzzles.insert(json_of(document_from(line).sudoku));
  EXPECT_EQ(puzzles.size(), lines.size());
  EXPECT_EQ(joined.summary.total(), lines.size());
  EXPECT_THAT(joined.errors,
              ::testing::ElementsAre(HasSubstr(fmt::format("dropped {} ", 60 - lines.size()))));
}

std::string random_cover_problem(RandomPuzzles& random) {
  std::string text =
      random.below(2) == 0 ? "a b c d e f | x y\n" : "0:2|a 1:3|b 0:1|c 0:4|d 0:2|e 0:1|f | x y\n";
  for (int option = 8 + random.below(40); option > 0; --option) {
    const int first = random.below(6);
    text += fmt::format("{:c} ", 'a' + first);
    if (random.below(2) == 0)
      text += fmt::format("{:c} ", 'a' + ((first + 1 + random.below(5)) % 6));
    text += random.below(2) == 0 ? fmt::format("{:c}:{}\n", 'x' + random.below(2), random.below(2))
                                 : "\n";
    if (text[0] == '0' && text.size() > 130) break;
  }
  return text;
}

TEST(Shards, ExactCoversComeInTheOrderOfOneRun) {
  RandomPuzzles random(3);
  for (int round = 0; round < (is_full_run() ? 300 : 40); ++round) {
    const std::string problem = round == 0 ? "a b\na\n" : random_cover_problem(random);
    const int count = 2 + random.below(6);
    const std::optional<std::uint64_t> most = round % 3 == 1 ? std::optional(5) : std::nullopt;
    expect_same_as_one_run([&](const Stream& stream) { return list_covers(stream, {most}); },
                           problem, count);
    expect_same_as_one_run([&](const Stream& stream) { return count_covers(stream, {most}); },
                           problem, count);
  }
}

TEST(Shards, BoundsCombineToTheTrueFewest) {
  RandomPuzzles random(4);
  const auto verdict = [](const std::string& line) {
    return formats::meta_value(line, "meta").value_or(line);
  };
  for (int round = 0; round < (is_full_run() ? 60 : 12); ++round) {
    const SolveResult filled = solve(random.puzzle({6}, 30), {.first = true});
    if (filled.solutions.empty()) continue;
    Sudoku grid(6);
    grid.givens = filled.solutions[0];
    const FewestOptions options{round % 3 == 0 ? std::optional(7) : std::nullopt};
    const auto fewest = [&](const Stream& stream) { return fewest_clues(stream, options); };
    const std::string joined = merged(shards_of(fewest, json_of(grid), 4)).out;
    EXPECT_EQ(verdict(joined), verdict(run(fewest, json_of(grid)).out));
    if (!options.clues) {
      EXPECT_EQ(run(checking, joined).out, "ok\n");
    }
  }
}

TEST(Shards, MergeRefusesAnythingButOneWholeJob) {
  const std::string input = repeated(kPuzzle + '\n', 6);
  const std::vector<std::string> own = shards_of(solving, input, 3);
  const auto first_only = [](const Stream& stream) { return solve(stream, {.first = true}); };
  for (const auto& [last, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "shard 3 of 3 is missing"},
           {own[1], "shard 2/3 is given twice"},
           {own[2].substr(0, own[2].rfind('#')), "shard 3/3 is cut off"},
           {shards_of(solving, input + kSolution, 3)[2], "another job"},
           {shards_of(solving, replaced(input, ".8.5", "28.5"), 3)[2], "another job"},
           {shards_of(solving, input, 4)[2], "another job"},
           {shards_of(first_only, input, 3)[2], "another job"},
           {kPuzzle + '\n', "not the output of a run with --shard"}}) {
    const std::vector given = {own[0], own[1], last};
    EXPECT_THAT([&] { merged(given); }, ThrowsMessage<Error>(HasSubstr(cause)));
  }
}

TEST(Shards, OneShardOfPuzzlesIsAnInputLikeAnyOther) {
  for (const char* format : {"line", "json"})
    EXPECT_EQ(run(checking, shards_of(generating({.number = 4}), "", 2, {.format = format})[1]).out,
              "ok\nok\n");
}

}  // namespace
}  // namespace gridsmith::testing

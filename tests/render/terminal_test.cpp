#include "render/terminal/terminal.hpp"

#include <gmock/gmock.h>

#include "support/puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

TEST(Terminal, BoxesAreDrawnCompactlyAndMarkedCellsInBrackets) {
  const std::vector<Cell> marked = {{0, 0}};
  EXPECT_EQ(render::draw(document_from("1..2......3....."), {.marked = marked}),
            "┏━━━━━━┳━━━━━━┓\n"
            "┃[1] · ┃ ·  2 ┃\n"
            "┃ ·  · ┃ ·  · ┃\n"
            "┣━━━━━━╋━━━━━━┫\n"
            "┃ ·  · ┃ 3  · ┃\n"
            "┃ ·  · ┃ ·  · ┃\n"
            "┗━━━━━━┻━━━━━━┛\n");
}

TEST(Terminal, ACageShowsItsSumWhereItCrossesARegionAndEachOfItsPieces) {
  const Document document = document_from(
      "killer jigsaw\nregions\naab\nabb\nccc\ncages\nx x x\ny . .\nz z y\nsums\nx=6 y=4\n");
  EXPECT_EQ(render::draw(document, {}),
            "┏━━━━━━━━━┳━━━━┓\n"
            "┃6        ╏    ┃\n"
            "┃  ·    · ╏  · ┃\n"
            "┠────┲━━━━┹────┨\n"
            "┃4a  ┃         ┃\n"
            "┃  · ┃  ·    · ┃\n"
            "┣━━━━┻━━━━┯━━━━┫\n"
            "┃?        │a   ┃\n"
            "┃  ·    · │  · ┃\n"
            "┗━━━━━━━━━┷━━━━┛\n");
}

TEST(Terminal, ADrawnClassicReadsBack) {
  EXPECT_EQ(converted(converted(kPuzzle, "pretty")), kPuzzle + '\n');
}

TEST(Terminal, ADrawingWithFurtherRulesNeverReadsBackWithoutThem) {
  RandomPuzzles random(6);
  for (int round = 0; round < 200; ++round) {
    const std::string json = json_of(random.puzzle(random.variant(4 + random.below(6)), 40));
    const Transcript back = run(convert, converted(json, "pretty"), {.format = "json"});
    EXPECT_TRUE(!back.errors.empty() || back.out == json) << converted(json, "pretty") << back.out;
  }
}

}  // namespace
}  // namespace gridsmith::testing

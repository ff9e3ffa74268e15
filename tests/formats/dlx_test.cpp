#include <gmock/gmock.h>

#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Transcript covers(const std::string& text, const std::string& format = "line") {
  return run([](const Stream& stream) { return list_covers(stream, {.most = std::nullopt}); }, text,
             {.format = format});
}

const std::string kProblem = "p 1:2|q | s\np s:red\nq s:red\nq s:blue\nq\n";
const std::string kSolutions =
    "p s:red | q s:red | q\tsolved\np s:red | q s:red\tsolved\np s:red | q\tsolved\n";

TEST(Dlx, BoundsAndColoursAreRead) {
  EXPECT_EQ(covers(kProblem).out, kSolutions);
}

TEST(Dlx, AFileAsPeopleSaveItGivesTheSame) {
  EXPECT_EQ(covers("\xEF\xBB\xBF| a title\n\n" + replaced(kProblem, "\n", " \r\n\r\n")).out,
            kSolutions);
  EXPECT_EQ(covers(replaced(kProblem, " ", "\t").substr(0, kProblem.size() - 1)).out, kSolutions);
}

TEST(Dlx, ASecondaryItemMayTakeSeveral) {
  EXPECT_EQ(covers("a b c | 0:2|x\na x\nb x\nc x\nc\n").out, "a x | b x | c\tsolved\n");
}

TEST(Dlx, AnOptionWithNoPrimaryItemIsDroppedButKeepsItsNumber) {
  const Transcript transcript = covers("a | x\nx\na x\n", "json");
  EXPECT_EQ(transcript.out,
            "{\"index\":0,\"status\":\"solved\",\"options\":[1],\"solution\":[[\"a\",\"x\"]]}\n");
  EXPECT_THAT(transcript.errors, ElementsAre(HasSubstr("in:2: this option has no primary item")));
}

TEST(Dlx, NoSolutionIsAResult) {
  EXPECT_EQ(covers("a b\na\n").out, "-\tnone\n");
}

TEST(Dlx, ErrorsNameTheLineAndTheCause) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "in:1: expected a line that names the items"},
           {"a a\n", "in:1: the item 'a' is named twice"},
           {"a | b | c\n", "in:1: a second '|'"},
           {"3:2|a\n", "in:1: the upper bound of '3:2|a'"},
           {"x|a\n", "in:1: 'x|a' is no item"},
           {"a | 2|b\n", "in:1: '2|b' is secondary"},
           {"My title\na b\n", "in:2: 'a' is not among the items of line 1; if that is a title"},
           {"a\n\na a\n", "in:3: 'a' is in this option twice"},
           {"a\na:1\n", "in:2: 'a:1' has a colour"},
           {"a | b\na b:\n", "in:2: 'b:' needs one colour"}}) {
    const Transcript transcript = covers(text);
    EXPECT_THAT(transcript.errors, ElementsAre(HasSubstr(message)));
    EXPECT_EQ(transcript.out, "-\tinvalid\n");
  }
}

}  // namespace
}  // namespace gridsmith::testing

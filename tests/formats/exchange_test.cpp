// Other programs' links, strings and files.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "formats/codes/lz_string.hpp"
#include "formats/input/record.hpp"
#include "support/figures.hpp"
#include "support/puzzles.hpp"
#include "support/real_puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;

const std::vector<std::string> kFormats = {
    "3x3k",     "arrows", "sumocue", "solo", "sudokuwiki", "fpuzzles",  "sudokupad",
    "puzzlink", "sdk",    "sdm",     "ss",   "sdx",        "opensudoku"};

/// What a puzzle asks, however a format spells it: a cage of one cell is a given, and a Latin
/// square has its rows for regions.
auto rules_in(Sudoku puzzle) {
  std::map<Piece, std::optional<int>> cages;
  for (const Cage& cage : puzzle.cages) cages[{cage.cells.begin(), cage.cells.end()}] = cage.sum;
  std::erase_if(cages, [](const auto& cage) { return cage.first.size() == 1 && !cage.second; });
  std::set<std::pair<Cell, int>> givens;
  for (const Cell cell : clue_cells_of(puzzle)) givens.emplace(cell, puzzle.givens[cell]);
  std::erase_if(cages, [&](const auto& cage) {
    if (cage.first.size() == 1) givens.emplace(*cage.first.begin(), cage.second.value_or(0));
    return cage.first.size() == 1;
  });
  if (!puzzle.regions) puzzle.regions = boxes(1, puzzle.size());
  return std::tuple(givens, cages, regions_of(puzzle), puzzle.diagonals);
}

std::vector<Sudoku> assorted_puzzles() {
  std::vector<Sudoku> puzzles;
  RandomPuzzles random(7);
  for (int round = 0; round < (is_full_run() ? 2000 : 200); ++round) {
    const int size = round % 2 == 0 ? 9 : 2 + random.below(15);
    puzzles.push_back(
        random.puzzle(round % 5 == 0 ? Variant{size} : random.variant(size), random.below(3) * 30));
  }
  for (const GenerateOptions& options :
       {GenerateOptions{.genre = Genre::kKiller, .number = 30},
        {.genre = Genre::kJigsaw, .number = 10},
        {.genre = Genre::kKiller, .number = 5, .diagonals = true},
        {.genre = Genre::kKiller, .number = 5, .diagonal_cages = true}}) {
    for (const Document& document : generated(options)) puzzles.push_back(document.sudoku);
  }
  return puzzles;
}

TEST(Exchange, EachWriterRoundTripsOrRefuses) {
  const std::vector<Sudoku> puzzles = assorted_puzzles();
  for (const std::string& format : kFormats) {
    int written = 0;
    for (const Sudoku& puzzle : puzzles) {
      const Transcript result = run(convert, json_of(puzzle), {.format = format});
      if (!result.errors.empty()) {
        EXPECT_THAT(result.errors[0], HasSubstr(format + " format cannot hold"));
        continue;
      }
      ++written;
      ASSERT_EQ(errors_of(result.out), "") << result.out;
      EXPECT_TRUE(rules_in(document_from(result.out).sudoku) == rules_in(puzzle))
          << result.out << json_of(puzzle);
    }
    EXPECT_GE(written, 20) << format;
  }
}

TEST(Exchange, OneFileMayMixThemAll) {
  std::string file = "My puzzles\n";
  for (const std::string& format : kFormats) file += converted(kPuzzle, format);
  EXPECT_EQ(converted(replaced(converted(kPuzzle, "sdk"), ".", "X")), kPuzzle + '\n');
  for (const std::string& saved : {file, replaced(file, "\n", "\r\n"), "\xEF\xBB\xBF" + file})
    EXPECT_EQ(run(solving, saved).out, repeated(kSolution + "\tunique\n", std::ssize(kFormats)));
}

TEST(Exchange, EveryRealSampleHasItsRecordedSolution) {
  const std::vector<std::string> expected = lines_in("samples/EXPECTED.tsv");
  if (expected.empty()) GTEST_SKIP();
  for (const std::string& row : expected) {
    const auto fields = words_of(row, ":\t");
    std::ifstream file(data_folder() / "samples" / fields[0]);
    std::string text(std::istreambuf_iterator<char>(file), {});
    if (fields.size() == 4)
      text = std::string(lines_of(text).at(to_int(fields[1]).value_or(0) - 1));
    const SolveResult result = solve(document_from(text).sudoku);
    ASSERT_EQ(result.status, Status::kUnique) << row;
    std::string solution;
    for (const Digit digit : result.solutions[0].values()) solution += "0123456789ABCDEFG"[digit];
    EXPECT_EQ(solution, fields.back()) << row;
  }
}

std::string fpuzzle(const std::string& keys, const std::string& first_cell = "{}") {
  return fmt::format(R"({{"size":2,"grid":[[{},{{}}],[{{}},{{}}]]{}}})", first_cell, keys);
}

std::string pad_link(const std::string& keys) {
  return "https://sudokupad.app/scl" + formats::pack_json("{ce:[[{v:1},],[,]]" + keys + "}");
}

TEST(Exchange, ARuleThatWeLackIsRefusedByName) {
  for (const auto& [input, name] : std::vector<std::pair<std::string, std::string>>{
           {fpuzzle(R"(,"thermometer":[{"lines":[["R1C1","R1C2"]]}])"), "'thermometer'"},
           {fpuzzle(R"(,"antiknight":true,"arrow":[{}])"), "'antiknight' and 'arrow'"},
           {fpuzzle(R"(,"diagonal+":true)"), "'diagonal+' alone"},
           {fpuzzle(R"(,"cage":[{"cells":["R1C1"],"value":"1"}])"), "drawn outline"},
           {fpuzzle(R"(,"killercage":[{"cells":["R1C1"],"value":"<2"}])"), "'<2'"},
           {fpuzzle(R"(,"ruleset":"No repeats a Knight's move apart")"), "'knight'"},
           {fpuzzle("", R"({"givenPencilMarks":[1]})"), "'givenPencilMarks'"},
           {fpuzzle("", R"({"region":null})"), "leave some cells out"},
           {pad_link(",l:[{wp:[[0.5,0.5],[1.5,0.5]]}],ca:[{v:'rules: Thermos rise'}]"),
            "'thermos'"},
           {pad_link(",a:[{wp:[[0,0],[1,1]]}]"), "'arrows'"},
           {pad_link(",ca:[{ce:[[0,0]],v:1,unique:f}]"), "may repeat"},
           {pad_link(",metadata:{nonconsecutive:t}"), "'nonconsecutive'"},
           {pad_link(",ca:[{ce:[[0,0]],v:'Product: 6'}]"), "'Product: 6'"},
           {fpuzzle(R"(,"ruleset":"Do not guess. Digits may be repeated in cages")"), "'repeated'"},
           {"https://sudokupad.app/scf" + repeated("o", 13) + "K*w", "windoku"},
           {"https://www.sudokuwiki.org/Windoku.aspx?bd=" + kPuzzle, "'Windoku.aspx'"}}) {
    EXPECT_THAT(errors_of(input), HasSubstr(name)) << input;
  }
}

TEST(Exchange, RulesThatAreOffAndNotesAreNoRules) {
  const Document document = document_from(fpuzzle(
      R"(,"antiknight":false,"arrow":[],"ruleset":"No digit can repeat","cage":[{"value":"solution: 1221"}])",
      R"({"value":1,"c":"#FFA0A0"})"));
  EXPECT_EQ(document.sudoku, Sudoku(2));
  EXPECT_EQ(document.state, R"({"entries":[[1,0],[0,0]]})");
  EXPECT_EQ(document.meta, R"({"rules":"No digit can repeat"})");
  EXPECT_TRUE(document.solution);
}

TEST(Exchange, SudokuPadsShortenedTextIsRead) {
  const Document document = document_from(pad_link(
      R"(,l:[{c:34BBE6,wp:[[0,0],[2,2]]},{wp:[[2,0],[0,2]]}],ca:[{v:'title: It\'s {a}, b'},)"
      "{ce:[[0,1]],v:2,unique:t}]"));
  EXPECT_EQ(document.name, "It's {a}, b");
  EXPECT_EQ(
      json_of(document.sudoku),
      json_of(
          document_from(
              R"({"size":2,"givens":[[1,0],[0,0]],"regions":"none","diagonals":true,"cages":[{"cells":[[0,1]],"sum":2}]})")
              .sudoku));
}

TEST(Exchange, AKeyToAServerGetsAdviceOnExporting) {
  for (const char* link : {"https://f-puzzles.com/?id=yhkyz63b", "https://sudokupad.app/ddGfd499G7",
                           "app.crackingthecryptic.com/sudoku/scfive", "https://tinyurl.com/abc"}) {
    EXPECT_THAT(errors_of(link),
                ::testing::AllOf(HasSubstr("export"), HasSubstr("never downloaded")));
  }
  EXPECT_THAT(errors_of("3x3#123456"), HasSubstr("only Solo can expand"));
  EXPECT_THAT(errors_of("sudokuwiki.org/jigsaw.aspx?shape=4&bd=" + kPuzzle), HasSubstr("jigmap"));
}

TEST(Exchange, ALinkSurvivesMailAndForms) {
  const Document document = generated({.genre = Genre::kKiller}).at(0);
  const std::string json = R"({"name":"Ĳ 数独 🙂",)" + json_of(document.sudoku).substr(1);
  for (const char* format : {"fpuzzles", "sudokupad"}) {
    const std::string link(trim(converted(json, format)));
    ASSERT_THAT(link, HasSubstr("+"));
    for (const std::string& sent :
         {link, '<' + link + '>', '"' + link + "\",,", replaced(link, "+", " "),
          replaced(link, "+", "%2B"), link.substr(8)}) {
      EXPECT_EQ(converted(sent), converted(json)) << sent;
    }
    EXPECT_THAT(errors_of(link.substr(0, link.size() / 2)), HasSubstr("cut off"));
  }
}

TEST(Exchange, ALinkIsFoundUnderALabelOrInATable) {
  const std::string link(trim(converted(kPuzzle, "puzzlink")));
  const std::string id(trim(converted(kPuzzle, "solo")));
  for (const std::string& posted :
       {"Monday: " + link, "[Monday](" + link + ')', link + "?from=x Monday", id + ",Monday",
        "name,puzzle\nMonday," + link}) {
    EXPECT_EQ(converted(posted + '\n' + kPuzzle), kPuzzle + "\tMonday\n" + kPuzzle + '\n')
        << posted;
  }
  EXPECT_THAT(errors_of(link + ' ' + link), HasSubstr("a line of its own"));
}

TEST(Exchange, ALinkThatUnpacksPastTheLimitIsRefused) {
  const std::string packed = formats::pack_json("{\"" + std::string(formats::kMaxRecordBytes, 'a'));
  ASSERT_LT(packed.size(), 10'000);
  EXPECT_THAT(errors_of("https://f-puzzles.com/?load=" + packed), HasSubstr("limit of 8 MiB"));
}

TEST(Exchange, DamageIsNamedWithItsPlace) {
  const std::string sdx = converted(kPuzzle, "sdx");
  for (const auto& [input, cause] : std::vector<std::pair<std::string, std::string>>{
           {"3x3::k:1:2:", "has 2 numbers"},
           {"A><" + repeated("0", 78), "from r1c2 go round in a loop"},
           {"^A<" + repeated("0", 78), "from r1c1 lead off the grid"},
           {"SumoCueV1+5" + repeated("=0", 4) + repeated("+1", 76), "'+5' for r1c1"},
           {"2x2:a1d2b3d3", "fewer cells"},
           {"2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6e", "has no sum"},
           {"https://puzz.link/p?sudoku/4/4/5u", "r1c1 holds 5"},
           {"https://puzz.link/p?sudoku/8/8/zzzj", "4, 6, 9, 16 or 25"},
           {sdx.substr(0, sdx.rfind(' ')), "in:9: row 9 of the grid has 8 cells"},
           {"<opensudoku>\n<game data=\"12\"/></opensudoku>", "in:2: the line has 2 cells"},
           {"<?xml version=\"1.0\"?><svg/>", "not an OpenSudoku file"}}) {
    EXPECT_THAT(errors_of(input), HasSubstr(cause)) << input;
  }
}

TEST(Exchange, SolosLongRunIsReadAsItsWriterAndAsItsReaderMeanIt) {
  const std::string rows = converted(R"({"size":7,"regions":"none"})", "solo");
  ASSERT_THAT(rows, HasSubstr(",zp_"));
  EXPECT_EQ(converted(replaced(rows, ",zp_", ",zq_"), "solo"), rows);
}

TEST(Exchange, AGameInProgressBecomesStateAndNoClue) {
  const std::string rows = repeated(".........\n", 8);
  const std::string xml =
      R"(<opensudoku version="2"><folder name="f"><game data="version: 1&#10;5|-|0|3|-|1|)" +
      repeated("0|-|1|", 79) + R"("/></folder></opensudoku>)";
  for (const std::string& saved :
       {"[Puzzle]\n5........\n" + rows + "\n[State]\n53.......\n" + rows, xml,
        "5 u3 0 0 0 0 0 0 0\n" + repeated("0 0 0 0 0 0 0 0 0\n", 8)}) {
    const Document document = document_from(saved);
    EXPECT_EQ(document.sudoku, document_from('5' + repeated(".", 80)).sudoku) << saved;
    EXPECT_THAT(document.state, ::testing::StartsWith(R"({"entries":[[0,3,0,)"));
  }
}

TEST(Exchange, AnSdkKeepsItsHeadersAndACommentIsNone) {
  const std::string rows = converted(kPuzzle, "sdk");
  const std::string headed = "#AAnn\n#Dfirst try\n#LEasy\n" + rows;
  EXPECT_EQ(document_from(headed).name, "first try");
  EXPECT_EQ(converted(headed, "sdk"), headed);
  EXPECT_EQ(converted("#Another one\n#Daily\n" + rows), kPuzzle + '\n');
  EXPECT_EQ(converted(converted(kPuzzle + "\tfirst", "sdk")), kPuzzle + "\tfirst\n");
  EXPECT_TRUE(document_from("#AAnn\n" + rows + "regions\nnone\n").sudoku.regions == std::nullopt);
}

TEST(Exchange, OpenSudokuStaysXmlAroundMarkupAndBadPuzzles) {
  const std::string named = kPuzzle + "\t<b> & \"c\"\n";
  const std::string xml = converted(named + "{\"<\":1}\n" + kPuzzle, "opensudoku");
  EXPECT_THAT(xml, ::testing::Not(HasSubstr("<b>")));
  const Transcript back = run(convert, xml);
  EXPECT_THAT(back.out, ::testing::StartsWith(named));
  EXPECT_THAT(back.errors, ::testing::ElementsAre(HasSubstr("in:2: unknown key '<'")));
  const Transcript cut_off = run(convert, xml.substr(0, xml.size() - 40));
  EXPECT_THAT(cut_off.out, ::testing::StartsWith(named));
  EXPECT_THAT(cut_off.errors.back(), HasSubstr("broken XML"));
}

TEST(Exchange, ATableMayFollowATypedPuzzle) {
  const std::string mixed = converted(kPuzzle, "text") + converted(kPuzzle, "csv");
  EXPECT_EQ(converted(mixed), repeated(kPuzzle + '\n', 2));
}

TEST(Exchange, AnExactCoverHasOneCoverForEachSolution) {
  RandomPuzzles random(11);
  for (int round = 0; round < 60; ++round) {
    const std::string puzzle = json_of(random.puzzle(random.variant(4 + random.below(3)), 40));
    const auto count_them = [](const Stream& stream) { return count_covers(stream); };
    EXPECT_EQ(run(count_them, converted(puzzle, "dlx")).out, run(counting, puzzle).out) << puzzle;
  }
  EXPECT_THAT(errors_of(repeated(kPuzzle + '\n', 2), {.format = "cnf"}),
              HasSubstr("holds one puzzle"));
}

}  // namespace
}  // namespace gridsmith::testing

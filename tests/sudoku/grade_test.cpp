#include "gridsmith/grade.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "core/text.hpp"
#include "formats/json/state.hpp"
#include "gridsmith/clues.hpp"
#include "sudoku/grade/ladder.hpp"
#include "sudoku/grade/rating.hpp"
#include "support/puzzles.hpp"
#include "support/real_puzzles.hpp"
#include "support/streams.hpp"

namespace gridsmith::testing {
namespace {

namespace reasoning = sudoku::grade;

void expect_true_of(const Grid& solution, const Step& step) {
  ASSERT_FALSE(step.place.empty() && step.eliminate.empty()) << step.text;
  ASSERT_FALSE(step.cells.empty()) << step.text;
  for (const Mark mark : step.place) ASSERT_EQ(solution[mark.cell], mark.digit) << step.text;
  for (const Mark mark : step.eliminate) ASSERT_NE(solution[mark.cell], mark.digit) << step.text;
}

void expect_sound_path(const Document& document) {
  SCOPED_TRACE(json_of(document.sudoku));
  const GradeResult result = grade(document, {.steps = true});
  const SolveResult solved = solve(document.sudoku);
  ASSERT_EQ(result.status, solved.status);
  if (result.status != Status::kUnique) return;
  Grid filled = document.sudoku.givens;
  for (const Step& step : result.steps) {
    expect_true_of(solved.solutions[0], step);
    for (const Mark mark : step.place) filled[mark.cell] = mark.digit;
  }
  ASSERT_EQ(filled, solved.solutions[0]);
}

/// With as few clues as its rules allow.
Sudoku unique_puzzle(RandomPuzzles& random, int size) {
  while (true) {
    Sudoku puzzle = random.puzzle(random.variant(size), 100);
    if (solve(puzzle).status != Status::kUnique) continue;
    if (size > 6) puzzle.cages.resize(puzzle.cages.size() / 2);
    puzzle.givens = minimize(puzzle).givens;
    return puzzle;
  }
}

/// All that one rung finds on the board as it is.
std::vector<Step> all_found(const reasoning::Rung& rung, reasoning::Desk& desk) {
  desk.begin({kNoBound, true, true});
  desk.memory.clear();
  rung.find(desk, rung);
  return desk.found();
}

TEST(Techniques, NoneEverRemovesATrueCandidate) {
  RandomPuzzles random(1);
  const Limits limits;
  std::set<std::string> seen;
  for (int round = 0; round < (is_full_run() ? 600 : 90); ++round) {
    const Sudoku puzzle = unique_puzzle(random, 4 + (round % 6));
    SCOPED_TRACE(json_of(puzzle));
    const Grid solution = solve(puzzle).solutions.at(0);
    const reasoning::Layout layout(puzzle);
    reasoning::Desk desk(layout, puzzle.givens, solution, limits);
    // Each rung is tried wherever the easier ones stall, and not only until one helps.
    for (const Rating most : {23, 30, 44, 62}) {
      desk.memory.clear();
      reasoning::climb(desk, most);
      for (const reasoning::Rung& rung : reasoning::ladder()) {
        if (desk.board.is_solved() || rung.rating > 85) break;
        for (const Step& step : all_found(rung, desk)) {
          expect_true_of(solution, step);
          seen.insert(step.technique);
        }
      }
    }
  }
  EXPECT_GT(seen.size(), 35);
}

TEST(Steps, SolveRandomPuzzlesOfEveryVariantAndSize) {
  RandomPuzzles random(2);
  for (int round = 0; round < (is_full_run() ? 400 : 40); ++round)
    expect_sound_path({unique_puzzle(random, round == 0 ? 10 : 1 + (round % 8))});
}

TEST(Steps, SolveTheRealPuzzles) {
  if (lines_in("classic/top1465.txt").empty()) GTEST_SKIP();
  // How many to take from each, in the quick tests and the full ones.
  const std::map<std::string, std::pair<std::size_t, std::size_t>> samples = {
      {"classic/17clue.txt", {100, 5000}},    {"classic/controlled_bias.txt", {200, 10000}},
      {"classic/easy.txt", {20, 2000}},       {"classic/top1465.txt", {10, 500}},
      {"classic/hardest_11plus.txt", {0, 4}}, {"classic/hardest_1106.txt", {1, 4}},
      {"classic/serg_multi.txt", {5, 100}},   {"classic/16x16.txt", {2, 70}},
      {"variants/jigsaw.jsonl", {50, 456}},   {"variants/killer.jsonl", {50, 540}},
      {"variants/killer_hard.jsonl", {0, 1}}};
  for (const auto& [file, counts] : samples) {
    std::vector<std::string> lines = lines_in(file);
    lines.resize(is_full_run() ? counts.second : counts.first);
    for (const std::string& line : lines) expect_sound_path(document_from(line));
  }
}

TEST(UniqueRectangle, AcrossTwoCagesIsNotDeadly) {
  const auto finds_one = [](const std::string& cages) {
    const Sudoku puzzle =
        document_from(R"({"size":4,"givens":[[0,0,3,4],[3,4,0,0],[0,0,0,0],[0,0,0,0]],"cages":)" +
                      cages + '}')
            .sudoku;
    const reasoning::Layout layout(puzzle);
    const Limits limits;
    reasoning::Desk desk(layout, puzzle.givens, puzzle.givens, limits);
    desk.board.eliminate(8, sudoku::set_of(4));
    return !all_found(*reasoning::rung_of("unique-rectangle"), desk).empty();
  };
  EXPECT_TRUE(finds_one(R"([{"cells":[[0,0],[0,1]],"sum":3}])"));
  EXPECT_FALSE(finds_one(R"([{"cells":[[0,0],[1,0]],"sum":4},{"cells":[[0,1],[1,1]],"sum":6}])"));
}

/// HoDoKu's codes for what we have, with the technique that is to make the listed moves.
const std::map<std::string_view, std::string_view> kHodokuCodes = {{"0000", "full-house"},
                                                                   {"0002", "hidden-single"},
                                                                   {"0003", "naked-single"},
                                                                   {"0100", "pointing"},
                                                                   {"0101", "claiming"},
                                                                   {"0110-1", "naked-pair"},
                                                                   {"0111-1", "naked-triple"},
                                                                   {"0200", "naked-pair"},
                                                                   {"0201", "naked-triple"},
                                                                   {"0202", "naked-quad"},
                                                                   {"0210", "hidden-pair"},
                                                                   {"0211", "hidden-triple"},
                                                                   {"0212", "hidden-quad"},
                                                                   {"0300", "x-wing"},
                                                                   {"0301", "swordfish"},
                                                                   {"0302", "jellyfish"},
                                                                   {"0310", "finned-x-wing"},
                                                                   {"0311", "finned-swordfish"},
                                                                   {"03111", "finned-swordfish"},
                                                                   {"0312", "finned-jellyfish"},
                                                                   {"03121", "finned-jellyfish"},
                                                                   {"0320", "finned-x-wing"},
                                                                   {"0321", "finned-swordfish"},
                                                                   {"03211", "finned-swordfish"},
                                                                   {"0322", "finned-jellyfish"},
                                                                   {"03221", "finned-jellyfish"},
                                                                   {"0400", "skyscraper"},
                                                                   {"0401", "two-string-kite"},
                                                                   {"0402", "empty-rectangle"},
                                                                   {"0402-1", "empty-rectangle"},
                                                                   {"0403", "turbot-fish"},
                                                                   {"0404", "two-string-kite"},
                                                                   {"0405", "empty-rectangle"},
                                                                   {"0500", "simple-colouring"},
                                                                   {"0501", "simple-colouring"},
                                                                   {"0600-1", "unique-rectangle"},
                                                                   {"0601-1", "unique-rectangle"},
                                                                   {"0602-1", "unique-rectangle"},
                                                                   {"0603-1", "unique-rectangle"},
                                                                   {"0604-1", "unique-rectangle"},
                                                                   {"0610", "bivalue-grave"},
                                                                   {"0610-x", "bivalue-grave"},
                                                                   {"0701", "x-chain"},
                                                                   {"0702", "xy-chain"},
                                                                   {"0703", "xy-chain"},
                                                                   {"0706", "alternating-loop"},
                                                                   {"0707-1", "alternating-chain"},
                                                                   {"0707-2", "alternating-chain"},
                                                                   {"0708-1", "alternating-chain"},
                                                                   {"0708-2", "alternating-chain"},
                                                                   {"0800", "xy-wing"},
                                                                   {"0801", "xyz-wing"},
                                                                   {"0803", "w-wing"},
                                                                   {"0901-1", "als-xz"},
                                                                   {"0901-2", "als-xz"},
                                                                   {"0902-1", "als-xy-wing"},
                                                                   {"0902-2", "als-xy-wing"}};

std::set<Mark> marks_in(std::string_view text) {
  std::set<Mark> marks;
  for (const std::string_view word : words_of(text, " "))
    marks.insert({{word[1] - '1', word[2] - '1'}, static_cast<Digit>(word[0] - '0')});
  return marks;
}

/// The fields are the code, its digits, the grid, and the marks that are gone, to go and to be
/// placed.
void expect_hodoku_case(const std::vector<std::string_view>& fields, std::string_view technique) {
  const Sudoku puzzle = document_from(replaced(std::string(trim(fields[2])), "+", "")).sudoku;
  const Grid solution = solve(puzzle).solutions.at(0);
  const Limits limits;
  const auto layout = reasoning::layout_of(puzzle);
  reasoning::Desk desk(*layout, puzzle.givens, solution, limits);
  for (const Mark mark : marks_in(fields[3]))
    desk.board.eliminate(solution.index_of(mark.cell), sudoku::set_of(mark.digit));
  std::set<Mark> missing = marks_in(std::string(fields[4]) + std::string(fields[5]));
  std::size_t steps = 0;
  for (const reasoning::Rung& rung : reasoning::ladder()) {
    if (rung.name != reasoning::rung_of(technique)->name) continue;
    for (const Step& step : all_found(rung, desk)) {
      ++steps;
      for (const Mark mark : trim(fields[4]).empty() ? step.place : step.eliminate)
        missing.erase(mark);
    }
  }
  EXPECT_TRUE(trim(fields[0]).ends_with('x') ? steps == 0 : missing.empty());
}

TEST(Techniques, MakeTheMovesOfHodokusCases) {
  if (lines_in("classic/hodoku_reglib.txt").empty()) GTEST_SKIP();
  int cases = 0;
  for (const std::string& line : lines_in("classic/hodoku_reglib.txt")) {
    SCOPED_TRACE(line);
    const std::string spaced = replaced(line, ":", ": ");
    const std::vector<std::string_view> fields = words_of(spaced, ":");
    const auto known = fields.size() < 6 ? kHodokuCodes.end() : kHodokuCodes.find(trim(fields[0]));
    if (known == kHodokuCodes.end()) continue;
    expect_hodoku_case(fields, known->second);
    ++cases;
  }
  EXPECT_GT(cases, 800);
}

std::vector<double> ratings_of(const std::string& puzzles) {
  std::vector<double> ratings;
  const std::string out = run([](const Stream& stream) { return grade(stream); }, puzzles).out;
  for (const std::string_view line : lines_of(out)) ratings.push_back(std::stod(std::string(line)));
  return ratings;
}

TEST(Rating, NearlyAlwaysEqualsSudokuExplainers) {
  std::vector<std::string> puzzles = lines_in("classic/controlled_bias.txt");
  if (puzzles.empty()) GTEST_SKIP();
  if (!is_full_run()) puzzles.resize(2000);
  const std::vector<std::string> theirs = lines_in("classic/controlled_bias_se.txt");
  std::string text;
  for (const std::string& puzzle : puzzles) text += puzzle + '\n';
  const std::vector<double> ours = ratings_of(text);
  std::size_t equal = 0;
  for (std::size_t at = 0; at < ours.size(); ++at)
    equal += ours[at] == std::stod(theirs[at]) ? 1 : 0;
  EXPECT_GE(equal, puzzles.size() * 99 / 100);
}

/// Equal values share the mean of their ranks, which here are centred on 0.
std::vector<double> ranks_of(const std::vector<double>& values) {
  std::vector<double> ranks;
  ranks.reserve(values.size());
  for (const double value : values) {
    ranks.push_back(static_cast<double>(
        std::ranges::count_if(values, [&](double other) { return other < value; }) -
        std::ranges::count_if(values, [&](double other) { return other > value; })));
  }
  return ranks;
}

TEST(Rating, RanksPuzzlesAsSudokuExplainerDoes) {
  const std::vector<std::string> lines = lines_in("classic/se_rated.txt");
  if (lines.empty()) GTEST_SKIP();
  std::string puzzles;
  std::vector<double> theirs;
  for (std::size_t at = 0; at < lines.size(); at += is_full_run() ? 1 : 50) {
    if (lines[at].ends_with("sx")) continue;
    puzzles += lines[at].substr(0, 81) + '\n';
    theirs.push_back(std::stod(lines[at].substr(82)));
  }
  const std::vector<double> one = ranks_of(ratings_of(puzzles));
  const std::vector<double> other = ranks_of(theirs);
  const auto product = [](const auto& a, const auto& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  };
  EXPECT_GE(product(one, other) / std::sqrt(product(one, one) * product(other, other)), 0.99);
}

TEST(Rating, IsTheSameForAScrambledPuzzle) {
  RandomPuzzles random(3);
  generate({.number = 60, .seed = "scrambled", .grade = Grade::kExpert}, [&](Document made) {
    const Rating rating = grade(made).rating;
    made.sudoku.givens = random.scrambled(made.sudoku.givens);
    made.solution.reset();
    EXPECT_EQ(grade(made).rating, rating);
  });
}

TEST(Hints, OneAfterAnotherFinishThePuzzleWithOrWithoutMarks) {
  for (const Genre genre : {Genre::kSudoku, Genre::kJigsaw, Genre::kKiller}) {
    for (const bool keeps_marks : {false, true}) {
      Document game;
      generate({.genre = genre, .seed = "hints", .grade = Grade::kExpert},
               [&](const Document& made) { game = made; });
      if (keeps_marks) formats::write_state({Grid(9), Square<sudoku::DigitSet>(9)}, game);
      for (std::vector<Step> steps; !(steps = hint(game).steps).empty();) {
        ASSERT_TRUE(keeps_marks ? steps.size() == 1 : !steps.back().place.empty());
        for (const Step& step : steps) {
          expect_true_of(game.solution.value_or(Grid(9)), step);
          apply(step, game);
        }
      }
      EXPECT_EQ(std::ranges::count(formats::read_state(game).entries.values(), 0),
                81 - std::ranges::count(game.sudoku.givens.values(), 0));
    }
  }
}

TEST(Hints, AMistakeComesFirstAndApplyingItClearsIt) {
  Document game = document_from(kPuzzle);
  reasoning::Pencilling state{Grid(9), Square<sudoku::DigitSet>(9)};
  state.entries[2] = 7;
  state.candidates.value()[0] = sudoku::set_of(3);
  game.state = R"({"mine":1})";
  formats::write_state(state, game);
  for (const char* technique : {"wrong-entry", "missing-candidate", "hidden-single"}) {
    const Step step = hint(game).steps.at(0);
    EXPECT_EQ(step.technique, technique);
    apply(step, game);
  }
  EXPECT_TRUE(game.state.starts_with(R"({"mine":1,)"));
  game.state = R"({"entries":[[1]]})";
  EXPECT_THROW(hint(game), InvalidPuzzle);
}

void expect_generated(GenerateOptions options) {
  options.seed = "graded";
  options.number = 2;
  const auto look_at = [&](const Document& made) {
    const GradeResult result = grade(made, {.steps = true});
    ASSERT_EQ(result.status, Status::kUnique);
    EXPECT_EQ(result.grade, options.grade.value_or(result.grade));
    EXPECT_NE(made.meta.find(name_of(result.grade)), std::string::npos);
    EXPECT_TRUE(options.needs.empty() ||
                std::ranges::count(result.steps, options.needs, &Step::technique) > 0);
    for (int cell = 0; options.symmetry == Symmetry::kRotate180 && cell < 81; ++cell)
      EXPECT_EQ(made.sudoku.givens[cell] == 0, made.sudoku.givens[80 - cell] == 0);
  };
  EXPECT_EQ(generate(options, look_at).made, 2);
}

TEST(GradedGeneration, ReachesEachGradeOfEachGenre) {
  for (const Genre genre : {Genre::kSudoku, Genre::kJigsaw, Genre::kKiller}) {
    for (std::size_t grade = 0; grade < kGradeNames.size(); ++grade)
      expect_generated({.genre = genre, .grade = static_cast<Grade>(grade)});
  }
  expect_generated({.size = 6, .grade = Grade::kHard});
  expect_generated(
      {.genre = Genre::kJigsaw, .grade = Grade::kEasy, .symmetry = Symmetry::kRotate180});
}

TEST(GradedGeneration, MakesPuzzlesThatNeedATechnique) {
  for (const char* technique : {"swordfish", "skyscraper", "xy-chain"})
    expect_generated({.needs = technique});
  expect_generated({.genre = Genre::kJigsaw, .needs = "leftovers"});
  expect_generated({.genre = Genre::kKiller, .needs = "cage-against-house"});
}

TEST(GradedGeneration, RefusesWhatCannotBe) {
  const auto make = [](const GenerateOptions& options) {
    generate(options, [](const Document&) {});
  };
  EXPECT_THROW(make({.size = 4, .grade = Grade::kHard}), Error);
  EXPECT_THROW(make({.grade = Grade::kEasy, .needs = "x-wing"}), Error);
  EXPECT_THROW(make({.needs = "cage-splitting"}), Error);
  EXPECT_THROW(make({.needs = "guessing"}), Error);
}

}  // namespace
}  // namespace gridsmith::testing

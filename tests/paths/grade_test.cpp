#include "gridsmith/grade.hpp"

#include <gtest/gtest.h>

#include <set>

#include "formats/json/state.hpp"
#include "gridsmith/generate.hpp"
#include "paths/lines.hpp"
#include "support/path_puzzles.hpp"
#include "support/puzzles.hpp"
#include "support/real_puzzles.hpp"

namespace gridsmith::testing {
namespace {

std::set<Segment> segments_of(const Paths& solution) {
  std::set<Segment> segments;
  for (const Path& path : solution) {
    for (std::size_t at = 1; at < path.size(); ++at)
      segments.insert(paths::segment_between(path[at - 1], path[at]));
  }
  return segments;
}

/// False if it is not known to be unique.
bool has_sound_path(const PathDocument& document) {
  SCOPED_TRACE(json_of(document.puzzle));
  const PathGradeResult result = grade(document, {.steps = true}, {.time_limit = 0.5});
  if (result.status != Status::kUnique) return false;
  const std::set<Segment> lines = segments_of(solve(document.puzzle).solutions.at(0));
  std::multiset<Segment> drawn;
  for (const PathStep& step : result.steps) {
    drawn.insert(step.place.begin(), step.place.end());
    for (const Segment segment : step.eliminate) EXPECT_FALSE(lines.contains(segment)) << step.text;
  }
  EXPECT_EQ(drawn, std::multiset(lines.begin(), lines.end()));
  return true;
}

TEST(PathSteps, DrawJustTheSolutionAndATurnKeepsTheRating) {
  RandomBoards random(1);
  int graded = 0;
  for (int round = 0; round < 1500; ++round) {
    PathDocument document{
        random.board(static_cast<Genre>(3 + (round % 3)), 3 + random.below(3), 4, 5)};
    if (!has_sound_path(document)) continue;
    ++graded;
    const Rating rating = grade(document).rating;
    document.puzzle.clues = paths::moved(document.puzzle.clues, Motion::kTurnLeft);
    document.puzzle.regions = paths::moved(document.puzzle.regions, Motion::kTurnLeft);
    ASSERT_EQ(grade(document).rating, rating);
  }
  EXPECT_GT(graded, 50);
}

TEST(PathSteps, SolveTheRealPuzzles) {
  if (lines_in("paths/mintonette.jsonl").empty()) GTEST_SKIP();
  int graded = 0;
  for (const char* name : {"numberlink_janko", "numberlink_flow", "wataridori", "mintonette"}) {
    std::vector<std::string> lines = lines_in(std::string("paths/") + name + ".jsonl");
    if (!is_full_run() && lines.size() > 15) lines.resize(15);
    for (const std::string& line : lines)
      graded += has_sound_path(path_document_from(line)) ? 1 : 0;
  }
  EXPECT_GT(graded, 20);
}

void expect_hints_to_finish(PathDocument game, const std::string& state) {
  game.state = state;
  for (std::vector<PathStep> steps; !(steps = hint(game).steps).empty();) {
    for (const PathStep& step : steps) apply(step, game);
  }
  EXPECT_EQ(formats::read_state(game).lines, segments_of(game.solution.value_or(Paths())));
}

TEST(PathGrades, AreGeneratedAndHintsFinishThemFromAWrongStart) {
  for (const Genre genre : {Genre::kNumberlink, Genre::kWataridori, Genre::kMintonette}) {
    for (const Grade wanted : {Grade::kBeginner, Grade::kEasy, Grade::kMedium, Grade::kHard}) {
      const auto look_at = [&](const PathDocument& made) {
        EXPECT_EQ(grade(made).grade, wanted);
        expect_hints_to_finish(made, R"({"lines":[[[0,0],[0,1],[1,1],[1,0],[0,0]]]})");
        expect_hints_to_finish(made, R"({"crosses":[[[0,1],[0,0],[1,0]]]})");
      };
      EXPECT_EQ(
          generate_paths({.genre = genre, .seed = "graded", .size = 8, .grade = wanted}, look_at)
              .made,
          1);
    }
  }
}

}  // namespace
}  // namespace gridsmith::testing

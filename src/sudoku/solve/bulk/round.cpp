#include "sudoku/solve/bulk/round.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sudoku/solve/bulk/round.cpp"
#include <hwy/foreach_target.h>

#include "sudoku/solve/bulk/convert-inl.hpp"
#include "sudoku/solve/bulk/survey-inl.hpp"
#include "sudoku/solve/bulk/sweep-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::bulk::HWY_NAMESPACE {
namespace {

// This shapes the search tree, and so decides which solutions come first. It must be the same on
// every instruction set.
constexpr int kSweepsPerRound = 4;

void run_round(Nodes& nodes, Verdicts& verdicts) {
  for (int box = 0; box < 9; ++box) transpose(Box(nodes, box));

  const Plane fresh = Box(nodes, 0)[kFreshBit];
  if (any_lane(fresh)) {
    for (int box = 0; box < 9; ++box) unpack_givens(Box(nodes, box), fresh);
    Box(nodes, 0).set(kFreshBit, no_lanes());
  }

  // Ending on the chutes makes a full grid a solution: no digit survives twice in a line.
  sweep_chutes(nodes);
  for (int sweep = 0; sweep < kSweepsPerRound; ++sweep) {
    for (int box = 0; box < 9; ++box) sweep_box(Box(nodes, box));
    sweep_chutes(nodes);
  }

  Survey survey;
  survey.dead = survey.moving = survey.unfinished = no_lanes();
  for (int box = 0; box < 9; ++box) survey_box(Box(nodes, box), survey.pairs[box], survey);
  const Plane solved = hn::Not(survey.dead | survey.unfinished);
  const Plane stuck = without(survey.unfinished, survey.dead | survey.moving);
  hn::Store(survey.dead, Tag(), verdicts.dead.data());
  hn::Store(solved, Tag(), verdicts.solved.data());
  hn::Store(stuck, Tag(), verdicts.stuck.data());

  if (any_lane(stuck)) choose_branch_cells(nodes, survey);
  const bool any_solved = any_lane(solved);
  for (int box = 0; box < 9; ++box) {
    if (any_solved) pack_solutions(Box(nodes, box), solved);
    transpose(Box(nodes, box));
  }
}

Round this_round() {
  return {kWordsPerVector, &run_round};
}

}  // namespace
}  // namespace gridsmith::sudoku::bulk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsmith::sudoku::bulk {

HWY_EXPORT(this_round);

Round chosen_round() {
  return HWY_DYNAMIC_DISPATCH(this_round)();
}

}  // namespace gridsmith::sudoku::bulk
#endif

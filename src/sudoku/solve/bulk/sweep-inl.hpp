// The deductions of the bulk solver.
#if defined(GRIDSMITH_BULK_SWEEP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_BULK_SWEEP_INL
#undef GRIDSMITH_BULK_SWEEP_INL
#else
#define GRIDSMITH_BULK_SWEEP_INL
#endif

#include "sudoku/solve/bulk/box-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::bulk::HWY_NAMESPACE {

/// Within a box: a digit leaves a triad whose cells are closed to it, which also finds hidden
/// singles, and a cell with one candidate fixes that digit. Notes which cells were open.
HWY_NOINLINE inline void sweep_box(Box box) {
  Nine loose;
  for (int digit = 0; digit < 9; ++digit) loose[digit] = box.loose(digit);

  Nine open;
  Nine several;
  HWY_UNROLL(9)
  for (int cell = 0; cell < 9; ++cell) {
    const Nine candidates = box.candidates(cell / 3, cell % 3);
    open[cell] = is_open(candidates, loose);
    several[cell] = two_or_more(candidates);
    box.set(kNotesBit + cell, open[cell]);
  }

  HWY_UNROLL(1)
  for (int digit = 0; digit < 9; ++digit) {
    Nine may;
    Nine must;
    for (int cell = 0; cell < 9; ++cell) {
      may[cell] = box.row(cell / 3, digit) & box.column(cell % 3, digit) & open[cell];
      must[cell] = without(may[cell], several[cell]);
    }
    const auto ruled_out = triads_ruled_out(must);
    for (int triad = 0; triad < 6; ++triad) {
      const int first = triad < 3 ? 3 * triad : triad - 3;
      const int step = triad < 3 ? 1 : 3;
      const int bit = triad_bit(triad) + digit;
      const Plane has_room = hn::Or3(may[first], may[first + step], may[first + (2 * step)]);
      const Plane is_fixed_here = without(box[bit], loose[digit]);
      box.set(bit, without(has_room | is_fixed_here, ruled_out[triad]));
    }
  }
}

/// Along a band or a stack: a digit takes a different line in each of the three boxes, so a triad
/// keeps it only if the other two boxes can share out the other two lines.
HWY_NOINLINE inline void sweep_chute(const std::array<Box, 3> boxes, int first_triad) {
  HWY_UNROLL(1)
  for (int digit = 0; digit < 9; ++digit) {
    const int bit = triad_bit(first_triad) + digit;
    std::array<Three, 3> may;
    for (int box = 0; box < 3; ++box) {
      for (int line = 0; line < 3; ++line) may[box][line] = boxes[box][bit + triad_bit(line)];
    }
    for (int box = 0; box < 3; ++box) {
      const Three& second = may[(box + 1) % 3];
      const Three& third = may[(box + 2) % 3];
      for (int line = 0; line < 3; ++line) {
        const int a = (line + 1) % 3;
        const int b = (line + 2) % 3;
        const Plane others_fit = hn::OrAnd(second[a] & third[b], second[b], third[a]);
        boxes[box].set(bit + triad_bit(line), may[box][line] & others_fit);
      }
    }
  }
}

HWY_INLINE void sweep_chutes(Nodes& nodes) {
  for (int at = 0; at < 3; ++at) {
    sweep_chute({Box(nodes, 3 * at), Box(nodes, (3 * at) + 1), Box(nodes, (3 * at) + 2)}, 0);
    sweep_chute({Box(nodes, at), Box(nodes, 3 + at), Box(nodes, 6 + at)}, 3);
  }
}

}  // namespace gridsmith::sudoku::bulk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

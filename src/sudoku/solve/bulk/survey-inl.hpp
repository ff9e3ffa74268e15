// Judges each lane after the sweeps, and picks the cell that it would branch on.
#if defined(GRIDSMITH_BULK_SURVEY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_BULK_SURVEY_INL
#undef GRIDSMITH_BULK_SURVEY_INL
#else
#define GRIDSMITH_BULK_SURVEY_INL
#endif

#include "sudoku/solve/bulk/box-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::bulk::HWY_NAMESPACE {

struct Survey {
  Plane dead;
  /// The last sweep fixed a digit, so another may do more.
  Plane moving;
  Plane unfinished;
  /// By box and cell: open, with exactly two candidates.
  std::array<Nine, 9> pairs;
};

/// Adds one box to the survey, and brings its notes of open cells up to date.
HWY_NOINLINE inline void survey_box(Box box, Nine& pairs, Survey& survey) {
  Plane dead = survey.dead;
  Plane moving = survey.moving;
  Plane unfinished = survey.unfinished;
  Nine loose;
  for (int digit = 0; digit < 9; ++digit) {
    loose[digit] = box.loose(digit);
    dead = dead | hn::Not(hn::Or3(box.row(0, digit), box.row(1, digit), box.row(2, digit)));
  }
  HWY_UNROLL(9)
  for (int cell = 0; cell < 9; ++cell) {
    const Nine candidates = box.candidates(cell / 3, cell % 3);
    Nine fixed;
    for (int digit = 0; digit < 9; ++digit) fixed[digit] = without(candidates[digit], loose[digit]);
    const Plane open = is_open(candidates, loose);
    const Number<4> number = count(candidates);
    const Plane neither_0_nor_2 = hn::Or3(number[0], number[2], number[3]);
    dead = dead | two_or_more(fixed) | hn::Not(neither_0_nor_2 | number[1]);
    moving = moving | without(box[kNotesBit + cell], open);
    unfinished = unfinished | open;
    pairs[cell] = without(open & number[1], neither_0_nor_2);
    box.set(kNotesBit + cell, open);
  }
  survey.dead = dead;
  survey.moving = moving;
  survey.unfinished = unfinished;
}

/// The number of open cells in each house.
struct OpenCounts {
  std::array<Number<4>, 9> rows;
  std::array<Number<4>, 9> columns;
  std::array<Number<4>, 9> boxes;
};

HWY_INLINE void count_open_cells(Nodes& nodes, OpenCounts& counts) {
  const auto open = [&](int row, int column) {
    return Box(nodes, (row / 3 * 3) + (column / 3))[kNotesBit + (row % 3 * 3) + (column % 3)];
  };
  for (int house = 0; house < 9; ++house) {
    Nine row;
    Nine column;
    Nine box;
    for (int at = 0; at < 9; ++at) {
      row[at] = open(house, at);
      column[at] = open(at, house);
      box[at] = Box(nodes, house)[kNotesBit + at];
    }
    counts.rows[house] = count(row);
    counts.columns[house] = count(column);
    counts.boxes[house] = count(box);
  }
}

/// Notes in box 0 the two-candidate cell with the most open cells in its three houses.
HWY_NOINLINE inline void choose_branch_cells(Nodes& nodes, const Survey& survey) {
  OpenCounts counts;
  count_open_cells(nodes, counts);

  Number<5> best_score;
  best_score.fill(no_lanes());
  Number<4> best_cell;
  best_cell.fill(all_lanes());
  Number<4> best_box = best_cell;
  for (int box = 0; box < 9; ++box) {
    Plane best_is_here = no_lanes();
    HWY_UNROLL(3)
    for (int row = 0; row < 3; ++row) {
      const Number<5> shared = add<5>(counts.boxes[box], counts.rows[(box / 3 * 3) + row]);
      HWY_UNROLL(3)
      for (int column = 0; column < 3; ++column) {
        const int cell = (3 * row) + column;
        const Number<5> score = add<5>(shared, counts.columns[(box % 3 * 3) + column]);
        const Plane better = survey.pairs[box][cell] & greater(score, best_score);
        for (int bit = 0; bit < 5; ++bit) {
          best_score[bit] = select(better, score[bit], best_score[bit]);
        }
        assign(best_cell, cell, better);
        best_is_here = best_is_here | better;
      }
    }
    assign(best_box, box, best_is_here);
  }
  for (int bit = 0; bit < 4; ++bit) {
    Box(nodes, 0).set(kNotesBit + bit, best_cell[bit]);
    Box(nodes, 0).set(kNotesBit + 4 + bit, best_box[bit]);
  }
}

}  // namespace gridsmith::sudoku::bulk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

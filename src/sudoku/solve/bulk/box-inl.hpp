// One box of the bulk solver, as planes.
#if defined(GRIDSMITH_BULK_BOX_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_BULK_BOX_INL
#undef GRIDSMITH_BULK_BOX_INL
#else
#define GRIDSMITH_BULK_BOX_INL
#endif

#include "core/planes-inl.hpp"
#include "sudoku/solve/bulk/round.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::bulk::HWY_NAMESPACE {

using namespace gridsmith::HWY_NAMESPACE;

class Box : public Slab {
 public:
  Box(Nodes& nodes, int box) : Slab(nodes.words[box].data()) {}

  /// Where `digit`, from 0, may lie in the box's row or column.
  [[nodiscard]] HWY_INLINE Plane row(int row, int digit) const {
    return (*this)[triad_bit(row) + digit];
  }
  [[nodiscard]] HWY_INLINE Plane column(int column, int digit) const {
    return row(3 + column, digit);
  }

  /// Where the digit has more than one place left.
  [[nodiscard]] HWY_INLINE Plane loose(int digit) const {
    return two_or_more(row(0, digit), row(1, digit), row(2, digit)) |
           two_or_more(column(0, digit), column(1, digit), column(2, digit));
  }

  /// The digits that both triads through a cell allow.
  [[nodiscard]] HWY_INLINE Nine candidates(int cell_row, int cell_column) const {
    Nine digits;
    for (int digit = 0; digit < 9; ++digit) {
      digits[digit] = row(cell_row, digit) & column(cell_column, digit);
    }
    return digits;
  }
};

/// Where no fixed digit has taken the cell that has these candidates.
HWY_INLINE Plane is_open(const Nine& candidates, const Nine& loose) {
  Plane taken = without(candidates[0], loose[0]);
  for (int digit = 1; digit < 9; ++digit) taken = taken | without(candidates[digit], loose[digit]);
  return hn::Not(taken);
}

/// Given the cells of a box that must hold some digit, the six triads that therefore cannot.
HWY_INLINE std::array<Plane, 6> triads_ruled_out(const Nine& holds) {
  std::array<Plane, 6> hit;
  for (int line = 0; line < 3; ++line) {
    hit[line] = hn::Or3(holds[3 * line], holds[(3 * line) + 1], holds[(3 * line) + 2]);
    hit[3 + line] = hn::Or3(holds[line], holds[3 + line], holds[6 + line]);
  }
  return {hit[1] | hit[2], hit[0] | hit[2], hit[0] | hit[1],
          hit[4] | hit[5], hit[3] | hit[5], hit[3] | hit[4]};
}

}  // namespace gridsmith::sudoku::bulk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

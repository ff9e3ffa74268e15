// The digits of a house have a known total. Take away the cages of a few houses, and what is left
// is the sum of the cells that those leave uncovered, less the cells that stick out. If such a sum
// lies within one cage, it splits the cage, and the rest has a known sum too.
#include <fmt/format.h>

#include "sudoku/grade/sums.hpp"
#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

/// Calls `visit(key, sum, houses, whether its digits differ)`.
template <typename Visit>
void for_each_derived_sum(const Desk& desk, Visit visit) {
  const Constraints& rules = desk.layout.rules;
  int key = desk.layout.cage_count;
  for (const DistinctSum& sum : std::span(rules.distinct_sums).subspan(key))
    visit(key++, OpenSum(desk.board, rules[sum.cells], sum.total), sum.houses, true);
  for (const SignedSum& sum : rules.signed_sums)
    visit(key++, OpenSum(desk.board, rules[sum.cells], sum.total, sum.added), sum.houses, false);
}

Reason reason_for(const Desk& desk, const OpenSum& sum, HouseRun houses) {
  return {sum.listed(),
          fmt::format("by the total of {} and the cages there, {}", desk.words.houses(houses),
                      in_words(sum, desk.words)),
          "the cages of " + desk.words.houses(houses)};
}

/// The number of the cage that has all of its cells, or -1.
int cage_around(const OpenSum& sum, const Layout& layout) {
  const CellList cage = layout.rules.groups[sum.cells[0]].cage;
  const auto is_inside = [&](int cell) {
    return layout.rules.groups[cell].cage.count > 0 &&
           layout.rules.groups[cell].cage.first == cage.first;
  };
  for (int number = 0; number < layout.cage_count; ++number) {
    if (layout.rules.distinct_sums[number].cells.first == cage.first)
      return std::ranges::all_of(sum.open(), is_inside) ? number : -1;
  }
  return -1;
}

}  // namespace

/// The rung's size is the most open cells.
void innies_and_outies(Desk& desk, const Rung& rung) {
  for_each_derived_sum(desk, [&](int key, const OpenSum& sum, HouseRun houses, bool differ) {
    if (sum.count == 0 || sum.count > rung.size || !has_changed(sum, key, desk)) return;
    note_fillings(differ ? distinct_fillings(desk.board, sum) : signed_fillings(desk.board, sum),
                  sum, desk);
    desk.offer(rung.name, rung.rating, [&] { return reason_for(desk, sum, houses); });
  });
}

void cage_splitting(Desk& desk, const Rung& rung) {
  for_each_derived_sum(
      desk, [&](int /*key*/, const OpenSum& part, HouseRun houses, bool /*differ*/) {
        const bool has_one_sign = part.added_count == 0 || part.added_count == part.count;
        const int cage = part.count > 0 && has_one_sign ? cage_around(part, desk.layout) : -1;
        if (cage < 0) return;
        const DistinctSum& whole = desk.layout.rules.distinct_sums[cage];
        std::vector<CellIndex> others;
        std::ranges::remove_copy_if(
            desk.layout.rules[whole.cells], std::back_inserter(others),
            [&](int cell) { return std::ranges::count(part.open(), cell) > 0; });
        const OpenSum rest(desk.board, others, whole.total - std::abs(part.total));
        note_fillings(distinct_fillings(desk.board, rest), rest, desk);
        desk.offer(rung.name, rung.rating, [&] {
          Reason reason = reason_for(desk, part, houses);
          reason.cells.insert(reason.cells.end(), rest.open().begin(), rest.open().end());
          reason.because +=
              fmt::format(", and then in {} {}", desk.words.cage(cage), in_words(rest, desk.words));
          return reason;
        });
      });
}

}  // namespace gridsmith::sudoku::grade

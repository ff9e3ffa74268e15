// If all of a digit's places in one house lie in a second house, the rest of the second loses it.
// From a region that is pointing, and from a line claiming. The direct forms need no pencil marks:
// they only place the digit, in a third house where that leaves it one place.
#include <fmt/format.h>

#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

using Crossing = Layout::Crossing;

template <typename Visit>
void for_each_lock(const Desk& desk, bool from_regions, Visit visit) {
  for (int house = 0; house < desk.layout.rules.house_count; ++house) {
    if ((desk.layout.kind_of(house) == Layout::HouseKind::kRegion) != from_regions) continue;
    const std::span<const Places> places = desk.board.places_in(house);
    DigitSet unplaced = 0;
    for (std::size_t at = 0; at < places.size(); ++at)
      unplaced |= DigitSet{at_most_one_bit(places[at]) ? 0U : 1U} << at;
    for (const Crossing& crossing : desk.layout.crossings_of(house)) {
      const std::span<const Places> beyond = desk.board.places_in(crossing.other);
      DigitSet locked = 0;
      for_each_bit(unplaced, [&](int at) {
        const Places gain = (places[at] & ~crossing.here) == 0 ? beyond[at] & ~crossing.there : 0;
        locked |= DigitSet{gain != 0 ? 1U : 0U} << at;
      });
      for_each_digit(locked, [&](int digit) { visit(house, crossing, digit); });
    }
  }
}

Reason reason_for(const Desk& desk, int house, int other, int digit) {
  return {desk.layout.cells_in(house, desk.board.places(house, digit)),
          fmt::format("the {} of {} must lie in {}", desk.words.digit(digit),
                      desk.words.house(house), desk.words.house(other)),
          fmt::format("{} and {}", desk.words.house(house), desk.words.house(other))};
}

void eliminate(Desk& desk, const Rung& rung, bool from_regions) {
  for_each_lock(desk, from_regions, [&](int house, const Crossing& crossing, int digit) {
    desk.eliminate_in(crossing.other, desk.board.places(crossing.other, digit) & ~crossing.there,
                      set_of(digit));
    desk.offer(rung.name, rung.rating,
               [&] { return reason_for(desk, house, crossing.other, digit); });
  });
}

void place(Desk& desk, const Rung& rung, bool from_regions) {
  for_each_lock(desk, from_regions, [&](int house, const Crossing& crossing, int digit) {
    for (const Crossing& third : desk.layout.crossings_of(crossing.other)) {
      const Places left = desk.board.places(third.other, digit) & ~third.there;
      if (third.other == house || desk.layout.kind_of(third.other) != desk.layout.kind_of(house) ||
          !is_one_bit(left) || (third.here & crossing.there) != 0)
        continue;
      desk.place(desk.layout.cell_in(third.other, std::countr_zero(left)), digit);
      desk.offer(rung.name, rung.rating, [&] {
        Reason reason = reason_for(desk, house, crossing.other, digit);
        reason.because += ", which leaves it one place in " + desk.words.house(third.other);
        return reason;
      });
    }
  });
}

}  // namespace

void pointing(Desk& desk, const Rung& rung) {
  eliminate(desk, rung, true);
}

void claiming(Desk& desk, const Rung& rung) {
  eliminate(desk, rung, false);
}

void direct_pointing(Desk& desk, const Rung& rung) {
  place(desk, rung, true);
}

void direct_claiming(Desk& desk, const Rung& rung) {
  place(desk, rung, false);
}

}  // namespace gridsmith::sudoku::grade

// The rules of general/rules.hpp, for all lanes at once. Each returns the lanes it finds dead.
#if defined(GRIDSMITH_WIDE_RULES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_WIDE_RULES_INL
#undef GRIDSMITH_WIDE_RULES_INL
#else
#define GRIDSMITH_WIDE_RULES_INL
#endif

#include <bit>

#include "core/planes-inl.hpp"
#include "sudoku/solve/general/combinations.hpp"
#include "sudoku/solve/wide/round.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::wide::HWY_NAMESPACE {

using namespace gridsmith::HWY_NAMESPACE;

/// As many nodes as a vector has bits.
struct Lanes {
  /// The spare plane keeps the words of one node out of one cache set.
  static constexpr int kSlabPlanes = 65;

  static constexpr std::array<std::uint16_t, kVerdictSlot + 1> kFirstPlane = [] {
    std::array<std::uint16_t, kVerdictSlot + 1> planes{};
    for (int slot = 0; slot <= kVerdictSlot; ++slot) {
      planes[slot] = (slot / kSlotsPerWord * kSlabPlanes) + (slot % kSlotsPerWord * kSlotBits);
    }
    return planes;
  }();

  /// Word `word` of every node; a slab of planes once transposed.
  HWY_INLINE std::uint64_t* words_of(int word) {
    return &words[static_cast<std::size_t>(word) * kSlabPlanes * kWordsPerVector];
  }

  /// The nine planes of a cell's candidates, or of another slot.
  HWY_INLINE Slab operator[](int slot) {
    return Slab(&words[static_cast<std::size_t>(kFirstPlane[slot]) * kWordsPerVector]);
  }

  alignas(
      64) std::array<std::uint64_t, std::size_t{kNodeWords} * kSlabPlanes * kWordsPerVector> words;
  /// Where a cell has two or more candidates. It may lag behind a removal, which only delays.
  std::array<Plane, 81> open;
};

HWY_INLINE Nine filled_with(Plane plane) {
  Nine planes;
  planes.fill(plane);
  return planes;
}

HWY_INLINE Nine load_cell(Slab cell) {
  Nine digits;
  for (int digit = 0; digit < 9; ++digit) digits[digit] = cell[digit];
  return digits;
}

HWY_INLINE Plane any_of(const Nine& x) {
  return hn::Or3(hn::Or3(x[0], x[1], x[2]), hn::Or3(x[3], x[4], x[5]), hn::Or3(x[6], x[7], x[8]));
}

/// The digits that a list of cells offers.
struct Offer {
  Nine once;
  Nine twice;
  Nine fixed;
};

HWY_INLINE Offer offer_of(Lanes& lanes, Cells cells) {
  const Nine none = filled_with(no_lanes());
  Offer offer{none, none, none};
  for (const CellIndex cell : cells) {
    const Slab digits = lanes[cell];
    const Plane open = lanes.open[cell];
    for (int digit = 0; digit < 9; ++digit) {
      const Plane has = digits[digit];
      offer.twice[digit] = hn::OrAnd(offer.twice[digit], offer.once[digit], has);
      offer.once[digit] = offer.once[digit] | has;
      offer.fixed[digit] = offer.fixed[digit] | without(has, open);
    }
  }
  return offer;
}

/// Takes the `barred` digits from the open cells, and gives each `hidden` digit its one place.
HWY_INLINE Plane narrow(Lanes& lanes, Cells cells, const Nine& barred, const Nine& hidden) {
  Plane alive = all_lanes();
  for (const CellIndex cell : cells) {
    const Slab planes = lanes[cell];
    const Plane open = lanes.open[cell];
    Nine digits;
    Plane has_hidden = no_lanes();
    for (int digit = 0; digit < 9; ++digit) {
      digits[digit] = without(planes[digit], barred[digit] & open);
      has_hidden = hn::OrAnd(has_hidden, digits[digit], hidden[digit]);
    }
    for (int digit = 0; digit < 9; ++digit) {
      digits[digit] = without(digits[digit], without(has_hidden, hidden[digit]));
      planes.set(digit, digits[digit]);
    }
    lanes.open[cell] = two_or_more(digits);
    alive = alive & any_of(digits);
  }
  return hn::Not(alive);
}

HWY_INLINE void remove(Lanes& lanes, Cells cells, const Nine& digits) {
  for (const CellIndex cell : cells) {
    const Slab planes = lanes[cell];
    for (int digit = 0; digit < 9; ++digit)
      planes.set(digit, without(planes[digit], digits[digit]));
  }
}

HWY_NOINLINE inline Plane house_holds_every_digit(Lanes& lanes, Cells house) {
  const Offer offer = offer_of(lanes, house);
  Plane complete = all_lanes();
  Nine hidden;
  for (std::size_t digit = 0; digit < 9; ++digit) {
    if (digit < house.size()) complete = complete & offer.once[digit];
    hidden[digit] = hn::Not(offer.twice[digit]);
  }
  return hn::Not(complete) | narrow(lanes, house, offer.fixed, hidden);
}

HWY_NOINLINE inline Plane digits_differ(Lanes& lanes, Cells cage) {
  Nine fixed = filled_with(no_lanes());
  Plane clash = no_lanes();
  for (const CellIndex cell : cage) {
    for (int digit = 0; digit < 9; ++digit) {
      const Plane is = without(lanes[cell][digit], lanes.open[cell]);
      clash = hn::OrAnd(clash, fixed[digit], is);
      fixed[digit] = fixed[digit] | is;
    }
  }
  return clash | narrow(lanes, cage, fixed, filled_with(no_lanes()));
}

HWY_NOINLINE inline Plane halves_hold_same_digits(Lanes& lanes, Cells cells) {
  const Nine first = offer_of(lanes, cells.first(cells.size() / 2)).once;
  const Nine second = offer_of(lanes, cells.last(cells.size() / 2)).once;
  Nine one_sided;
  for (int digit = 0; digit < 9; ++digit) one_sided[digit] = first[digit] ^ second[digit];
  remove(lanes, cells, one_sided);
  Plane alive = all_lanes();
  for (const CellIndex cell : cells) alive = alive & any_of(load_cell(lanes[cell]));
  return hn::Not(alive);
}

/// The place of the first plane that is set, from 0 to 8.
HWY_INLINE Number<4> first_of(const Nine& x) {
  Nine seen = x;
  for (int at = 1; at < 8; ++at) seen[at] = seen[at - 1] | x[at];
  const auto from_to = [&](int first, int last) { return without(seen[last], seen[first - 1]); };
  return {from_to(1, 1) | from_to(3, 3) | from_to(5, 5) | from_to(7, 7),
          from_to(2, 3) | from_to(6, 7), from_to(4, 7), hn::Not(seen[7])};
}

/// Bounds a sum from above, or with `from_below` the other way. A digit costs how far it is from
/// the end of the scale that suits the bound, and no cell may spend more than the others leave.
HWY_NOINLINE inline Plane sum_keeps_to_bound(Lanes& lanes, Cells cells, const SignedSum& sum,
                                             bool from_below) {
  const int count = static_cast<int>(cells.size());
  const int least = sum.added - (9 * (count - sum.added));
  const int budget = from_below ? least + (8 * count) - sum.total : sum.total - least;
  if (budget < 0) return all_lanes();
  if (budget >= 8 * count) return no_lanes();
  const auto digit_at_cost = [&](int at, int cost) {
    return (at < sum.added) != from_below ? cost : 8 - cost;
  };

  // Counting up from the budget's complement leaves the slack's complement, or overflows.
  static_assert(8 * kMostSignedCells < 128);
  std::array<Number<4>, kMostSignedCells> cheapest;
  Number<8> spent = constant<8>(127 - budget);
  for (int at = 0; at < count; ++at) {
    Nine by_cost;
    for (int cost = 0; cost < 9; ++cost) by_cost[cost] = lanes[cells[at]][digit_at_cost(at, cost)];
    cheapest[at] = first_of(by_cost);
    spent = add<8>(spent, cheapest[at]);
  }
  const Plane is_tight = spent[3] & spent[4] & spent[5] & spent[6];
  if (!any_lane(is_tight)) return spent[7];

  const Number<3> slack = {hn::Not(spent[0]), hn::Not(spent[1]), hn::Not(spent[2])};
  for (int at = 0; at < count; ++at) {
    const Slab planes = lanes[cells[at]];
    const Number<4> most = add<4>(cheapest[at], slack);
    HWY_UNROLL(8)
    for (int cost = 1; cost < 9; ++cost) {
      const int digit = digit_at_cost(at, cost);
      planes.set(digit, without(planes[digit], is_tight & greater(constant<4>(cost), most)));
    }
  }
  return spent[7];
}

/// Where the cells could take exactly this set of digits, as far as each one alone can tell.
HWY_INLINE Plane fits(Lanes& lanes, Cells cells, const Offer& offer, const Nine& in_set) {
  Plane result = all_lanes();
  for (int digit = 0; digit < 9; ++digit) {
    result = result & select(in_set[digit], offer.once[digit], hn::Not(offer.fixed[digit]));
  }
  for (const CellIndex cell : cells) {
    const Slab digits = lanes[cell];
    Plane has_one = no_lanes();
    for (int digit = 0; digit < 9; ++digit)
      has_one = hn::OrAnd(has_one, digits[digit], in_set[digit]);
    result = result & has_one;
  }
  return result;
}

HWY_INLINE void claim_needed_digits(Lanes& lanes, const Constraints& constraints,
                                    const DistinctSum& sum, const Nine& needed) {
  const Cells cells = constraints[sum.cells];
  for (std::uint32_t index = 0; index < sum.overlap_count; ++index) {
    const Overlap& overlap = constraints.overlaps[sum.first_overlap + index];
    Nine claimed = needed;
    for (std::uint64_t outside = low_bits(static_cast<int>(cells.size())) & ~overlap.inside;
         outside != 0; outside &= outside - 1) {
      const Slab digits = lanes[cells[std::countr_zero(outside)]];
      for (int digit = 0; digit < 9; ++digit)
        claimed[digit] = without(claimed[digit], digits[digit]);
    }
    remove(lanes, constraints[overlap.rest_of_house], claimed);
  }
}

HWY_NOINLINE inline Plane sum_has_a_combination(Lanes& lanes, const Constraints& constraints,
                                                const DistinctSum& sum) {
  const Cells cells = constraints[sum.cells];
  const Offer offer = offer_of(lanes, cells);
  Nine possible = filled_with(no_lanes());
  Nine needed = filled_with(all_lanes());
  for (const unsigned set : Combinations<kMaxSize>::table().of(sum.cells.count, sum.total)) {
    const Nine in_set = constant<9>(set);
    const Plane where = fits(lanes, cells, offer, in_set);
    for (int digit = 0; digit < 9; ++digit) {
      possible[digit] = hn::OrAnd(possible[digit], where, in_set[digit]);
      needed[digit] = without(needed[digit], without(where, in_set[digit]));
    }
  }
  Nine barred;
  Nine hidden;
  for (int digit = 0; digit < 9; ++digit) {
    barred[digit] = offer.fixed[digit] | hn::Not(possible[digit]);
    hidden[digit] = without(needed[digit], offer.twice[digit]);
  }
  const Plane dead = hn::Not(any_of(possible)) | narrow(lanes, cells, barred, hidden);
  claim_needed_digits(lanes, constraints, sum, needed);
  return dead;
}

}  // namespace gridsmith::sudoku::wide::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// The open cells of a cage must make up its sum with different digits, so a candidate that is in no
// way to do that goes. A digit that is in every way is lost to cells that see all its places, and a
// digit that a house can only have inside the cage must be in the way.
#include <fmt/format.h>

#include "sudoku/grade/sums.hpp"
#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

template <typename Visit>
void for_each_cage(const Desk& desk, Visit visit) {
  for (int cage = 0; cage < desk.layout.cage_count; ++cage) {
    const DistinctSum& rule = desk.layout.rules.distinct_sums[cage];
    const OpenSum sum(desk.board, desk.layout.rules[rule.cells], rule.total);
    if (sum.is_workable()) visit(cage, sum);
  }
}

Reason reason_for(const Desk& desk, int cage, const OpenSum& sum, const std::string& more) {
  return {sum.listed(),
          fmt::format("in {}, {}{}", desk.words.cage(cage), in_words(sum, desk.words), more),
          desk.words.cage(cage)};
}

/// `, with 1+5 or 2+4`, if they are few.
std::string ways_in_words(const Desk& desk, const OpenSum& sum) {
  std::vector<DigitSet> sets;
  distinct_fillings(desk.board, sum, 0, &sets);
  if (sets.size() > 6) return "";
  std::vector<std::string> ways;
  ways.reserve(sets.size());
  for (const DigitSet set : sets) ways.push_back(desk.words.sum(set));
  return ", which leaves " + listed(ways, "or");
}

void push_out(int digit, int cage, const OpenSum& sum, Desk& desk, const Rung& rung) {
  std::array<int, OpenSum::kMostCells> places{};
  std::size_t count = 0;
  for (const int cell : sum.open()) {
    if ((desk.board.candidates(cell) & set_of(digit)) != 0) places[count++] = cell;
  }
  if (count == 1) {
    desk.place(places[0], digit);
  } else {
    desk.eliminate_seeing(std::span(places).first(count), set_of(digit));
  }
  desk.offer(rung.name, rung.rating, [&] {
    return reason_for(desk, cage, sum, ", which takes a " + desk.words.digit(digit));
  });
}

void pull_in(int house, int cage, const OpenSum& sum, Desk& desk, const Rung& rung) {
  Places inside = 0;
  for (const int cell : sum.open()) inside |= desk.layout.place_of(cell, house);
  for (int digit = 1; digit <= desk.layout.size && !at_most_one_bit(inside); ++digit) {
    const Places places = desk.board.places(house, digit);
    if (places == 0 || (places & ~inside) != 0) continue;
    note_fillings(distinct_fillings(desk.board, sum, set_of(digit)), sum, desk);
    for (const int cell : sum.open())
      desk.eliminate(cell, desk.layout.place_of(cell, house) == 0 ? set_of(digit) : 0);
    desk.offer(rung.name, rung.rating, [&] {
      return reason_for(
          desk, cage, sum,
          fmt::format(" and hold the {} of {}", desk.words.digit(digit), desk.words.house(house)));
    });
  }
}

}  // namespace

void cage_remainder(Desk& desk, const Rung& rung) {
  for_each_cage(desk, [&](int cage, const OpenSum& sum) {
    if (sum.count > 1) return;
    desk.place(sum.cells[0], sum.total);
    desk.offer(rung.name, rung.rating, [&] { return reason_for(desk, cage, sum, ""); });
  });
}

/// The rung's size is the most open cells.
void cage_combination(Desk& desk, const Rung& rung) {
  for_each_cage(desk, [&](int cage, const OpenSum& sum) {
    if (sum.count > rung.size || !has_changed(sum, cage, desk)) return;
    note_fillings(distinct_fillings(desk.board, sum), sum, desk);
    desk.offer(rung.name, rung.rating,
               [&] { return reason_for(desk, cage, sum, ways_in_words(desk, sum)); });
  });
}

void cage_against_houses(Desk& desk, const Rung& rung) {
  for_each_cage(desk, [&](int cage, const OpenSum& sum) {
    if (const std::optional<Fillings> fillings = distinct_fillings(desk.board, sum))
      for_each_digit(fillings->required,
                     [&](int digit) { push_out(digit, cage, sum, desk, rung); });
    for (int at = 1; at < sum.count; ++at) {
      for (const Layout::Seat seat : desk.layout.seats_of(sum.cells[at])) {
        // Each house comes up at its second cell.
        const auto is_in_house = [&](int cell) {
          return desk.layout.place_of(cell, seat.house) != 0;
        };
        if (std::ranges::count_if(sum.open().first(at), is_in_house) == 1)
          pull_in(seat.house, cage, sum, desk, rung);
      }
    }
  });
}

}  // namespace gridsmith::sudoku::grade

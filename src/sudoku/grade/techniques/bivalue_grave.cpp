// If each open cell had two candidates, and each candidate two places in each house, every solution
// would have a twin. So if only a few extra candidates keep a board from that, one of them is true.
#include <fmt/format.h>

#include <map>
#include <optional>

#include "sudoku/grade/escapes.hpp"
#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

constexpr int kLargestSet = 6;

/// By cell.
using Extras = std::map<int, DigitSet>;

bool is_grave(const Board& board) {
  for (int cell = 0; cell < board.layout->area; ++cell) {
    if (board.digits()[cell] == 0 &&
        (board.choices(cell) != 2 || board.layout->rules.groups[cell].cage.count > 0))
      return false;
  }
  for (int house = 0; house < board.layout->rules.house_count; ++house) {
    if (std::ranges::any_of(board.places_in(house),
                            [](Places places) { return places != 0 && count_bits(places) != 2; }))
      return false;
  }
  return true;
}

/// Where a digit has too many places in a house, the extra one is in a cell with too many digits.
std::optional<Extras> find_extras(const Board& board) {
  Extras extras;
  for (int house = 0; house < board.layout->rules.house_count; ++house) {
    Places crowded = 0;
    for_each_bit(board.open_places(house), [&](int place) {
      crowded |= Places{board.choices(board.layout->cell_in(house, place)) > 2 ? 1U : 0U} << place;
    });
    for (int digit = 1; digit <= board.size; ++digit) {
      const Places places = board.places(house, digit);
      if (count_bits(places) <= 2) continue;
      if (count_bits(places & ~crowded) > 2 || (places & crowded) == 0) return std::nullopt;
      if (is_one_bit(places & crowded))
        extras[board.layout->cell_in(house, std::countr_zero(places & crowded))] |= set_of(digit);
    }
  }
  Board bare = board;
  for (const auto& [cell, digits] : extras) bare.eliminate(cell, digits);
  return !extras.empty() && is_grave(bare) ? std::optional(extras) : std::nullopt;
}

class Conclusions {
 public:
  Conclusions(Desk& desk, const Rung& rung, const Extras& extras)
      : desk_(desk), rung_(rung), extras_(extras) {
    for (const auto& [cell, digits] : extras) {
      cells_.push_back(cell);
      digits_ |= digits;
    }
  }

  void draw() {
    if (cells_.size() == 1) {
      desk_.eliminate(cells_.front(), ~digits_);
      offer(0, "");
      return;
    }
    if (is_one_bit(digits_)) {
      desk_.eliminate_seeing(cells_, digits_);
      offer(1, "");
    }
    for (const Layout::Seat seat : desk_.layout.seats_of(cells_.front())) {
      Places places = 0;
      for (const int cell : cells_) places |= desk_.layout.place_of(cell, seat.house);
      if (count_bits(places) == std::ssize(cells_)) use_house(seat.house, places);
    }
  }

 private:
  void use_house(int house, Places places) {
    const DigitSet shared =
        desk_.board.candidates(cells_[0]) & desk_.board.candidates(cells_[1]) & ~digits_;
    if (cells_.size() == 2 && is_one_bit(shared)) {
      for (const auto& [cell, digits] : extras_) desk_.eliminate(cell, ~(digits | shared));
      offer(1, fmt::format(", and one of those cells is {}", desk_.words.digits(shared)));
    }
    for (int size = count_bits(digits_); size > 1 && size <= kLargestSet; ++size) {
      for_each_naked_set_with(
          digits_, house, places, size, desk_, [&](Places others, DigitSet digits) {
            offer(size, fmt::format(", and that cell joins {} to hold {}",
                                    desk_.words.cells(desk_.layout.cells_in(house, others)),
                                    desk_.words.digits(digits)));
          });
    }
  }

  void offer(int surcharge, const std::string& more) {
    desk_.offer(rung_.name, rung_.rating + surcharge, [&] {
      std::vector<std::string> escapes;
      for (const auto& [cell, digits] : extras_)
        escapes.push_back(
            fmt::format("{} is {}", desk_.words.cell(cell), desk_.words.digits(digits, "or")));
      return Reason{
          cells_,
          fmt::format(
              "unless {}, every candidate comes twice in its houses and no solution is unique{}",
              listed(escapes, "or"), more)};
    });
  }

  Desk& desk_;
  const Rung& rung_;
  const Extras& extras_;
  std::vector<int> cells_;
  DigitSet digits_ = 0;
};

}  // namespace

void bivalue_grave(Desk& desk, const Rung& rung) {
  if (const std::optional<Extras> extras = find_extras(desk.board))
    Conclusions(desk, rung, *extras).draw();
}

}  // namespace gridsmith::sudoku::grade

// Two cells with two candidates each share a digit z, and one of them must take it. In an XY-wing
// that is because a pivot takes the other digit of one of them; an XYZ-wing's pivot may take z
// itself. In a W-wing they are alike, and each sees one of the two places of their other digit.
#include <fmt/format.h>

#include <array>

#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

std::vector<int> cells_with_two(const Board& board) {
  std::vector<int> cells;
  for (int cell = 0; cell < board.layout->area; ++cell) {
    if (board.choices(cell) == 2) cells.push_back(cell);
  }
  return cells;
}

template <typename Visit>
void for_each_two_with_two(const Board& board, Visit visit) {
  const std::vector<int> cells = cells_with_two(board);
  for (std::size_t second = 1; second < cells.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first)
      visit(std::array{cells[first], cells[second]});
  }
}

void offer_w_wing(std::array<int, 2> wings, int digit, int house, Desk& desk, const Rung& rung) {
  if (count_bits(desk.board.places(house, digit)) != 2) return;
  const std::vector<int> ends = desk.layout.cells_in(house, desk.board.places(house, digit));
  const auto sees = [&](int wing, int end) { return desk.layout.sees(wings[wing], ends[end]); };
  if (!(sees(0, 0) && sees(1, 1)) && !(sees(0, 1) && sees(1, 0))) return;
  const DigitSet other = desk.board.candidates(wings[0]) & ~set_of(digit);
  desk.eliminate_seeing(wings, other);
  desk.offer(rung.name, rung.rating, [&] {
    return Reason{{wings[0], wings[1], ends[0], ends[1]},
                  fmt::format("wherever {} has its {}, one of {} cannot be that and must be {}",
                              desk.words.house(house), desk.words.digit(digit),
                              desk.words.cells({wings[0], wings[1]}), desk.words.digits(other))};
  });
}

}  // namespace

/// The rung's size is the number of candidates in the pivot.
void xy_wing(Desk& desk, const Rung& rung) {
  for_each_two_with_two(desk.board, [&](std::array<int, 2> wings) {
    const DigitSet one = desk.board.candidates(wings[0]);
    const DigitSet other = desk.board.candidates(wings[1]);
    if (!is_one_bit(one & other)) return;
    desk.layout.for_each_seeing(wings, [&](int pivot) {
      if (desk.board.candidates(pivot) != (rung.size == 2 ? one ^ other : one | other)) return;
      const std::array all = {wings[0], wings[1], pivot};
      const std::span takers = std::span(all).first(rung.size);
      desk.eliminate_seeing(takers, one & other);
      desk.offer(rung.name, rung.rating, [&] {
        return Reason{{all.begin(), all.end()},
                      fmt::format("whether {} is {}, one of {} is {}", desk.words.cell(pivot),
                                  desk.words.digits(desk.board.candidates(pivot), "or"),
                                  desk.words.cells({takers.begin(), takers.end()}),
                                  desk.words.digits(one & other))};
      });
    });
  });
}

void w_wing(Desk& desk, const Rung& rung) {
  for_each_two_with_two(desk.board, [&](std::array<int, 2> wings) {
    if (desk.board.candidates(wings[0]) != desk.board.candidates(wings[1])) return;
    for_each_digit(desk.board.candidates(wings[0]), [&](int digit) {
      for (int house = 0; house < desk.layout.rules.house_count; ++house)
        offer_w_wing(wings, digit, house, desk, rung);
    });
  });
}

}  // namespace gridsmith::sudoku::grade

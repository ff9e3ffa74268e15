#include "sudoku/solve/single.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "core/bits.hpp"
#include "core/search.hpp"
#include "sudoku/model.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sudoku/solve/single.cpp"
#include <hwy/foreach_target.h>

#include "sudoku/solve/single_rules-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::HWY_NAMESPACE {
namespace {

constexpr int kBands = 3;
constexpr int kDigits = kClassicSize;
constexpr int kCellsInBand = 27;
constexpr int kMostGuesses = 5000;

struct Place {
  int band = 0;
  int bit = 0;
};

/// How many of the cells share a house with the place.
HWY_INLINE int count_peers(Place place, const Cells& cells) {
  const Band column = kFirstColumn << (place.bit % 9);
  const Band row_and_box =
      (kRow << (place.bit / 9 * 9)) | ((7 * kFirstColumn) << (place.bit % 9 / 3 * 3));
  const Band elsewhere = (cells[(place.band + 1) % kBands] & column) |
                         ((cells[(place.band + 2) % kBands] & column) << 1);
  return count_bits((cells[place.band] & row_and_box) | (std::uint64_t{elsewhere} << 32));
}

/// Of the cells with two digits, if any, the one that sees the most open cells. That takes half
/// the guesses that the first such cell does. Nothing if no cell is open.
HWY_INLINE std::optional<Place> where_to_guess(const Board& board) {
  Cells once{};
  Cells open{};
  Cells thrice{};
  for (const Cells& cells : board) {
    for (std::size_t band = 0; band < cells.size(); ++band) {
      thrice[band] |= open[band] & cells[band];
      open[band] |= once[band] & cells[band];
      once[band] |= cells[band];
    }
  }
  if ((open[0] | open[1] | open[2]) == 0) return std::nullopt;
  const bool has_pair =
      ((open[0] ^ thrice[0]) | (open[1] ^ thrice[1]) | (open[2] ^ thrice[2])) != 0;
  int best = 0;
  for (int band = 0; band < kBands; ++band) {
    for (Band cells = open[band] ^ (has_pair ? thrice[band] : 0); cells != 0; cells &= cells - 1) {
      const int bit = std::countr_zero(cells);
      best = std::max(best, (count_peers({band, bit}, open) << 7) | (band << 5) | bit);
    }
  }
  return Place{(best >> 5) & 3, best & 31};
}

HWY_INLINE Board board_of(const Grid& givens) {
  std::array<Cells, kDigits + 1> given{};
  for (int bit = 0; bit < kCellsInBand; ++bit) {
    for (int band = 0; band < kBands; ++band)
      given[givens[(band * kCellsInBand) + bit]][band] |= Band{1} << bit;
  }
  Board board{};
  for (int digit = 0; digit < kDigits; ++digit) {
    for (int band = 0; band < kBands; ++band)
      board[digit][band] = given[0][band] | given[digit + 1][band];
  }
  return board;
}

HWY_INLINE Grid solution_on(const Board& board) {
  Grid solution(kClassicSize);
  Digit* const digits = solution.values().data();
  for (int band = 0; band < kBands; ++band) {
    for (int digit = 0; digit < kDigits; ++digit) {
      Band cells = board[digit][band];
      for (int row = 0; row < 3; ++row, cells &= cells - 1)
        digits[(band * kCellsInBand) + std::countr_zero(cells)] = static_cast<Digit>(digit + 1);
    }
  }
  return solution;
}

HWY_INLINE bool has_every_digit(const Board& board) {
  // The rules clear all three of a digit's words if they clear one.
  return std::none_of(board.begin(), board.begin() + kDigits,
                      [](const Cells& cells) { return cells[0] == 0; });
}

Halt explore(Board board, int& guesses, std::vector<Grid>& solutions) {
  while (settle(board) && has_every_digit(board)) {
    const std::optional<Place> place = where_to_guess(board);
    if (!place) {
      if (!solutions.empty()) return Halt::kSatisfied;
      solutions.push_back(solution_on(board));
      break;
    }
    if (++guesses > kMostGuesses) return Halt::kPaused;
    const Band cell = Band{1} << place->bit;
    int digit = 0;
    while ((board[digit][place->band] & cell) == 0) ++digit;
    Board with = board;
    with[digit][place->band] &= cell | ~(kRow << (place->bit / 9 * 9));
    const Halt halt = explore(with, guesses, solutions);
    if (halt != Halt::kExhausted) return halt;
    board[digit][place->band] &= ~cell;
  }
  return Halt::kExhausted;
}

/// Keeps the first solution, and is satisfied by a second.
std::pair<Halt, std::vector<Grid>> search(const Grid& givens) {
  int guesses = 0;
  std::vector<Grid> solutions;
  const Halt halt = explore(board_of(givens), guesses, solutions);
  return {halt, std::move(solutions)};
}

}  // namespace
}  // namespace gridsmith::sudoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsmith::sudoku {

HWY_EXPORT(search);

std::optional<SolveResult> solve_single(const Grid& givens, bool first) {
  auto [halt, solutions] = HWY_DYNAMIC_DISPATCH(search)(givens);
  if (halt != Halt::kExhausted) return std::nullopt;
  const Status status = status_of(solutions.size(), true, first);
  return SolveResult{status, std::move(solutions)};
}

std::optional<int> count_single(const Grid& givens) {
  const auto [halt, solutions] = HWY_DYNAMIC_DISPATCH(search)(givens);
  if (halt == Halt::kPaused) return std::nullopt;
  return halt == Halt::kSatisfied ? 2 : static_cast<int>(solutions.size());
}

}  // namespace gridsmith::sudoku
#endif

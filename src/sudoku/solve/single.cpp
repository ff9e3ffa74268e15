// A word holds where one digit may go in one band:
//
//      bits  0  1  2 |  3  4  5 |  6  7  8
//            9 10 11 | 12 13 14 | 15 16 17
//           18 19 20 | 21 22 23 | 24 25 26
//
// The digit takes one triad in each row and each box, so a table of the 512 sets of triads does all
// that can be done within a band. A box with one column left clears that column in the other bands,
// and a row with one cell left takes that cell from the other digits.
#include "sudoku/solve/single.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/search.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku {
namespace {

using Band = std::uint32_t;

constexpr int kBands = 3;
constexpr int kDigits = kClassicSize;
constexpr int kCellsInBand = 27;
constexpr Band kRow = 0777;
constexpr Band kWholeBand = 0777'777'777;
constexpr Band kFirstColumn = 0001'001'001;
constexpr int kMostGuesses = 5000;

template <typename Value, typename Make>
constexpr std::array<Value, 512> table_of(Make make) {
  std::array<Value, 512> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) table[bits] = static_cast<Value>(make(bits));
  return table;
}

/// By a row's cells, a bit for each of its triads that has any.
constexpr auto kTriadsOfRow = table_of<std::uint8_t>([](unsigned row) {
  return ((row & 07) != 0 ? 1 : 0) | ((row & 070) != 0 ? 2 : 0) | ((row & 0700) != 0 ? 4 : 0);
});

/// By a set of triads, the cells of those that lie in some choice of one for each row and box.
constexpr auto kUsableCells = table_of<Band>([](unsigned triads) {
  Band cells = 0;
  for (const unsigned choice : {0124U, 0142U, 0214U, 0241U, 0412U, 0421U}) {
    for (int triad = 0; triad < 9 && (triads & choice) == choice; ++triad)
      cells |= ((choice >> triad) & 1) * (Band{7} << (3 * triad));
  }
  return cells;
});

/// By a set of columns, the cells of those that are alone in their boxes.
constexpr auto kClaimedCells = table_of<Band>([](unsigned columns) {
  Band claimed = 0;
  for (const unsigned box : {07U, 070U, 0700U})
    claimed |= std::has_single_bit(columns & box) ? columns & box : 0;
  return claimed * kFirstColumn;
});

constexpr auto kLoneCell =
    table_of<std::uint16_t>([](unsigned row) { return std::has_single_bit(row) ? row : 0; });

struct Board {
  /// A digit's word in each band. Twelve to a band, so that loops over them are whole vectors.
  std::array<std::array<Band, 12>, kBands> places{};
  /// As they were when last narrowed.
  std::array<std::array<Band, 12>, kBands> narrowed{};
  std::array<Band, kBands> open = {kWholeBand, kWholeBand, kWholeBand};

  /// Leaves the digit just this cell in the cell's row.
  void put(int band, int digit, Band cell) {
    places[band][digit] &= cell | ~(kRow << (std::countr_zero(cell) / 9 * 9));
  }

  /// False if the digit has no place left.
  bool narrow(int band, int digit) {
    Band cells = places[band][digit];
    cells &= kUsableCells[kTriadsOfRow[cells & kRow] | (kTriadsOfRow[(cells >> 9) & kRow] << 3) |
                          (kTriadsOfRow[cells >> 18] << 6)];
    if (cells == 0) return false;
    const Band claimed = kClaimedCells[(cells | (cells >> 9) | (cells >> 18)) & kRow];
    places[(band + 1) % kBands][digit] &= ~claimed;
    places[(band + 2) % kBands][digit] &= ~claimed;
    const Band taken = kLoneCell[cells & kRow] | (Band{kLoneCell[(cells >> 9) & kRow]} << 9) |
                       (Band{kLoneCell[cells >> 18]} << 18);
    open[band] &= ~taken;
    for (Band& other : places[band]) other &= ~taken;
    places[band][digit] = narrowed[band][digit] = cells;
    return true;
  }

  /// Narrows each word that has changed, until none has.
  bool settle() {
    for (bool has_changed = true; has_changed;) {
      has_changed = false;
#pragma GCC unroll 3
      for (int band = 0; band < kBands; ++band) {
        unsigned changed = 0;
#pragma GCC unroll 9
        for (int digit = 0; digit < kDigits; ++digit)
          changed |= static_cast<unsigned>(places[band][digit] != narrowed[band][digit]) << digit;
        has_changed |= changed != 0;
        for (; changed != 0; changed &= changed - 1) {
          if (!narrow(band, std::countr_zero(changed))) return false;
        }
      }
    }
    return true;
  }
};

class Search {
 public:
  /// False if it stopped short: at a second solution, or out of guesses.
  bool explore(Board board) {
    while (board.settle()) {
      if ((board.open[0] | board.open[1] | board.open[2]) == 0) return keep(board);
      const Survey found = fill_lone_digits(board);
      if (found.is_dead) break;
      if (found.has_filled) continue;
      ++guesses_;
      if (is_out_of_guesses()) return false;
      int digit = 0;
      while ((board.places[found.band][digit] & found.cell) == 0) ++digit;
      Board with = board;
      with.put(found.band, digit, found.cell);
      if (!explore(with)) return false;
      board.places[found.band][digit] &= ~found.cell;
    }
    return true;
  }

  [[nodiscard]] bool is_out_of_guesses() const { return guesses_ > kMostGuesses; }

  std::vector<Grid> solutions;

 private:
  struct Survey {
    bool is_dead = false;
    bool has_filled = false;
    /// Where to guess: a cell with two digits, if there is one.
    int band = 0;
    Band cell = 0;
  };

  static Survey fill_lone_digits(Board& board) {
    Survey survey;
    bool has_pair = false;
    for (int band = 0; band < kBands; ++band) {
      Band once = 0;
      Band twice = 0;
      Band thrice = 0;
      for (int digit = 0; digit < kDigits; ++digit) {
        thrice |= twice & board.places[band][digit];
        twice |= once & board.places[band][digit];
        once |= board.places[band][digit];
      }
      survey.is_dead |= once != kWholeBand;
      const Band lone = board.open[band] & ~twice;
      survey.has_filled |= lone != 0;
      for (int digit = 0; digit < kDigits && lone != 0; ++digit) {
        for (Band cells = board.places[band][digit] & lone; cells != 0; cells &= cells - 1)
          board.put(band, digit, cells & -cells);
      }
      const Band choices = (twice & ~thrice) != 0 ? twice & ~thrice : twice;
      if (has_pair || choices == 0) continue;
      has_pair = (choices & thrice) == 0;
      survey.band = band;
      survey.cell = choices & -choices;
    }
    return survey;
  }

  bool keep(const Board& board) {
    if (!solutions.empty()) return false;
    Digit* const digits = solutions.emplace_back(kClassicSize).values().data();
    for (int band = 0; band < kBands; ++band) {
      for (int digit = 0; digit < kDigits; ++digit) {
        Band cells = board.places[band][digit];
        for (int row = 0; row < 3; ++row, cells &= cells - 1)
          digits[(band * kCellsInBand) + std::countr_zero(cells)] = static_cast<Digit>(digit + 1);
      }
    }
    return true;
  }

  int guesses_ = 0;
};

Board board_of(const Grid& givens) {
  Board board;
  for (int band = 0; band < kBands; ++band) {
    std::array<Band, kDigits + 1> given{};
    for (int cell = 0; cell < kCellsInBand; ++cell)
      given[givens[(band * kCellsInBand) + cell]] |= Band{1} << cell;
    for (int digit = 0; digit < kDigits; ++digit) {
      Band& places = board.places[band][digit] = given[0] | given[digit + 1];
      for (int shift = 0; shift < kCellsInBand; shift += 9) {
        // Twice in a row leaves the row no place.
        const Band row = (given[digit + 1] >> shift) & kRow;
        places &= ~((row != 0 ? kRow ^ kLoneCell[row] : 0) << shift);
      }
      // No word is this, so each gets narrowed.
      board.narrowed[band][digit] = ~Band{0};
    }
  }
  return board;
}

}  // namespace

std::optional<SolveResult> solve_single(const Grid& givens, bool first) {
  Search search;
  if (!search.explore(board_of(givens))) return std::nullopt;
  const Status status = status_of(search.solutions.size(), true, first);
  return SolveResult{status, std::move(search.solutions)};
}

std::optional<int> count_single(const Grid& givens) {
  Search search;
  if (search.explore(board_of(givens))) return static_cast<int>(search.solutions.size());
  return search.is_out_of_guesses() ? std::nullopt : std::optional(2);
}

}  // namespace gridsmith::sudoku

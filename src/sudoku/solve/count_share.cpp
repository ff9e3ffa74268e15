// Every shard fills a few cells in all possible ways, and counts some of the puzzles that result.
#include "sudoku/solve/count_share.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "core/shares.hpp"
#include "sudoku/pencil_marks.hpp"
#include "sudoku/solve/count.hpp"

namespace gridsmith::sudoku {
namespace {

/// Bounds the memory of the pieces, each of which has a grid.
constexpr std::uint64_t kMostCellsInPieces = 1 << 26;

struct Piece {
  Grid givens;
  /// How many pieces it stands for, which differ only in the names of digits that had no clue.
  mpz_class weight = 1;
};

/// Replaces the first piece by one for each digit of its tightest cell. False if it is full.
bool branch(Sudoku& work, std::deque<Piece>& pieces) {
  const Piece piece = std::move(pieces.front());
  pieces.pop_front();
  work.givens = piece.givens;
  const Square<DigitSet> marks = pencil_marks(work, {Grid(work.size())});
  int tightest = -1;
  for (int cell = 0; cell < marks.area(); ++cell) {
    if (work.givens[cell] == 0 &&
        (tightest < 0 || count_bits(marks[cell]) < count_bits(marks[tightest])))
      tightest = cell;
  }
  if (tightest < 0) {
    pieces.push_back(piece);
    return false;
  }
  const DigitSet unused = interchangeable_digits(work);
  const DigitSet spared = unused & (unused - 1);
  grade::for_each_digit(marks[tightest] & ~spared, [&](int digit) {
    Piece& child = pieces.emplace_back(piece);
    child.givens[tightest] = static_cast<Digit>(digit);
    if ((unused & set_of(digit)) != 0) child.weight *= count_bits(unused);
  });
  return true;
}

}  // namespace

CountResult count_share(const Sudoku& puzzle, Shard shard, std::uint64_t limit, int threads,
                        const Limits& limits) {
  Sudoku work = puzzle;
  std::deque<Piece> pieces = {{puzzle.givens}};
  const std::uint64_t wanted =
      std::min(kPiecesPerShard * shard.count, kMostCellsInPieces / puzzle.givens.area());
  // Its formula would not serve the pieces.
  bool can_grow = !has_counting_formula(puzzle);
  // Where most pieces die, there may never be enough.
  for (std::uint64_t steps = 0; can_grow && !pieces.empty() && pieces.size() < wanted; ++steps)
    can_grow = branch(work, pieces) && steps < (16 * wanted) + puzzle.givens.area();

  mpz_class total;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (!is_dealt_to(at, shard)) continue;
    work.givens = pieces[at].givens;
    const CountResult part = count(work, limit, threads, limits);
    total += pieces[at].weight * mpz_class(part.count);
    if (limit != kUnlimited && total >= limit)
      return count_result(std::to_string(limit), Halt::kSatisfied);
    if (part.interrupted) return count_result(total.get_str(), Halt::kInterrupted);
  }
  return count_result(total.get_str(), Halt::kExhausted);
}

}  // namespace gridsmith::sudoku

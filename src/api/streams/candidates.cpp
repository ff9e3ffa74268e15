// The digits that each cell has in some solution.
#include "api/pipeline/puzzle_verb.hpp"
#include "formats/json/state.hpp"
#include "sudoku/pencil_marks.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace {

using sudoku::DigitSet;

class PossibleDigits {
 public:
  PossibleDigits(const Sudoku& puzzle, const Limits& limits)
      : trial_(puzzle), limits_(&limits), seen_(puzzle.size()) {}

  /// Throws `LimitReached`. Nothing if there is no solution.
  std::optional<Square<DigitSet>> find() && {
    if (!look()) return std::nullopt;
    const Square<DigitSet> marks = sudoku::pencil_marks(trial_, {Grid(trial_.size())});
    for (int cell = 0; cell < marks.area(); ++cell) {
      sudoku::grade::for_each_digit(marks[cell], [&](int digit) {
        if ((seen_[cell] & sudoku::set_of(digit)) != 0) return;
        trial_.givens[cell] = static_cast<Digit>(digit);
        look();
        trial_.givens[cell] = 0;
      });
    }
    return std::move(seen_);
  }

 private:
  /// One solution vouches for a digit in every cell, which spares most of the others their search.
  bool look() {
    limits_->throw_if_reached();
    const SolveResult solved = sudoku::solve(trial_, true, *limits_);
    if (solved.status == Status::kUnknown) throw LimitReached();
    for (const Grid& solution : solved.solutions) {
      for (int cell = 0; cell < solution.area(); ++cell)
        seen_[cell] |= sudoku::set_of(solution[cell]);
    }
    return !solved.solutions.empty();
  }

  Sudoku trial_;
  const Limits* limits_;
  Square<DigitSet> seen_;
};

class Candidates : public api::PuzzleVerb {
 public:
  using PuzzleVerb::PuzzleVerb;

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    Document document = entry.sudoku_for("candidates");
    const Grid& givens = document.sudoku.givens;
    try {
      const Limits limits(options().resources);
      std::optional<Square<DigitSet>> digits = PossibleDigits(document.sudoku, limits).find();
      if (!digits) return write_no_puzzle(entry, Status::kNone, "none", "", out);
      for (int cell = 0; cell < givens.area(); ++cell)
        (*digits)[cell] &= givens[cell] == 0 ? ~DigitSet{0} : 0;
      formats::write_state({Grid(givens.size()), std::move(digits)}, document);
      return write(entry, document, out);
    } catch (const LimitReached&) {
      return write_unknown(entry, out);
    }
  }
};

}  // namespace

Summary candidates(const Stream& stream) {
  return api::run_stream(stream, Candidates(stream.options));
}

}  // namespace gridsmith

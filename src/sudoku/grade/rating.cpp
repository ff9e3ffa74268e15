#include "sudoku/grade/rating.hpp"

#include "sudoku/canon/canon.hpp"
#include "sudoku/grade/ladder.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku::grade {
std::shared_ptr<const Layout> layout_of(const Sudoku& puzzle) {
  if (!is_classic(puzzle)) return std::make_shared<const Layout>(puzzle);
  static const Layout classic{Sudoku(kClassicSize)};
  // It owns nothing, so threads do not contend for a count.
  return {std::shared_ptr<const Layout>(), &classic};
}

Rated rate(const Sudoku& puzzle, const Grid& solution, const Limits& limits, Rating most) {
  const Document form = canonical({.sudoku = puzzle, .solution = solution}).document;
  const Grid& its_solution = form.solution ? *form.solution : solution;
  const std::shared_ptr<const Layout> layout = layout_of(form.sudoku);
  Desk desk(*layout, form.sudoku.givens, its_solution, limits);
  const Rating rating = climb(desk, most);
  return {desk.board.is_solved() ? rating : most + 1, desk.steps};
}

const Scale& scale_of(const Sudoku& puzzle) {
  return has_sums(puzzle) ? kKillerScale : kClassicScale;
}

}  // namespace gridsmith::sudoku::grade

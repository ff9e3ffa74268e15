// The last resort, when even nested nets take too long. The proof that the puzzle is unique has
// refuted each false candidate by cases within cases, and this cites that for the tightest cell.
#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {

void exhaustive_search(Desk& desk, const Rung& rung) {
  int best = -1;
  for (int cell = 0; cell < desk.layout.area; ++cell) {
    if (desk.board.choices(cell) > 0 &&
        (best < 0 || desk.board.choices(cell) < desk.board.choices(best)))
      best = cell;
  }
  desk.place(best, desk.solution[best]);
  desk.offer(rung.name, rung.rating, [&] {
    return Reason{
        {best},
        "a search through all the cases refutes every other digit in " + desk.words.cell(best)};
  });
}

}  // namespace gridsmith::sudoku::grade

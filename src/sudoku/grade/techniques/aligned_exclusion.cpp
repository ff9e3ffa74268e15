// List the ways to fill two or three cells. A way is out if it would take all the candidates of a
// cell that sees them all. A digit that is in no way that is left cannot be true.
#include <fmt/format.h>

#include <array>

#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

using Bits = std::array<std::uint64_t, kMaxSudokuSize>;

class Exclusion {
 public:
  Exclusion(Desk& desk, const Rung& rung)
      : desk_(desk), board_(desk.board), layout_(desk.layout), rung_(rung) {
    std::fill_n(small_.begin(), layout_.words, 0);
    for (int cell = 0; cell < layout_.area; ++cell) {
      if (board_.choices(cell) >= 2) open_.push_back(cell);
      if (board_.choices(cell) >= 2 && board_.choices(cell) <= rung.size)
        small_[cell / 64] |= std::uint64_t{1} << (cell % 64);
    }
  }

  void run() {
    for (std::size_t second = 1; second < open_.size(); ++second) {
      desk_.limits.throw_if_reached();
      for (std::size_t first = 0; first < second; ++first) try_pair(open_[first], open_[second]);
    }
  }

 private:
  /// Says whether there are two or more, as one alone excludes no more than a subset does.
  bool narrow(const Bits& from, int cell, Bits& to) const {
    int count = 0;
    for (int word = 0; word < layout_.words; ++word)
      count += count_bits(to[word] = from[word] & layout_.peers_of(cell)[word]);
    return count >= 2;
  }

  void try_pair(int one, int other) {
    if (!narrow(small_, one, by_pair_) || !narrow(by_pair_, other, by_pair_)) return;
    if (rung_.size == 2) {
      judge({one, other, -1}, by_pair_);
      return;
    }
    // As in Sudoku Explainer, the third is a small cell that sees one of the others.
    for (int word = 0; word < layout_.words; ++word) {
      for_each_bit(small_[word] & (layout_.peers_of(one)[word] | layout_.peers_of(other)[word]),
                   [&](int bit) {
                     const int third = (64 * word) + bit;
                     if (third != one && third != other && narrow(by_pair_, third, by_all_))
                       judge({one, other, third}, by_all_);
                   });
    }
  }

  void judge(std::array<int, 3> cells, const Bits& watching) {
    DigitSet offered = 0;
    for (const int cell : std::span(cells).first(rung_.size)) offered |= board_.candidates(cell);
    watchers_.clear();
    for (int word = 0; word < layout_.words; ++word) {
      for_each_bit(watching[word], [&](int bit) {
        if ((board_.candidates((64 * word) + bit) & ~offered) == 0)
          watchers_.push_back((64 * word) + bit);
      });
    }
    if (watchers_.size() < 2) return;
    std::array<DigitSet, 3> kept{};
    const bool must_differ = layout_.sees(cells[0], cells[1]);
    for_each_digit(board_.candidates(cells[0]), [&](int first) {
      for_each_digit(board_.candidates(cells[1]) & ~(must_differ ? set_of(first) : 0),
                     [&](int second) {
                       const DigitSet thirds = thirds_with(cells, set_of(first), set_of(second));
                       kept[0] |= thirds != 0 ? set_of(first) : 0;
                       kept[1] |= thirds != 0 ? set_of(second) : 0;
                       kept[2] |= thirds;
                     });
    });
    for (int at = 0; at < rung_.size; ++at) desk_.eliminate(cells[at], ~kept[at]);
    desk_.offer(rung_.name, rung_.rating,
                [&] { return reason_for({cells.begin(), cells.begin() + rung_.size}); });
  }

  /// What the third cell can then be. Without one, anything unless the two are out.
  [[nodiscard]] DigitSet thirds_with(std::array<int, 3> cells, DigitSet first,
                                     DigitSet second) const {
    DigitSet thirds = ~DigitSet{0};
    if (cells[2] >= 0) {
      thirds = board_.candidates(cells[2]) & ~(layout_.sees(cells[2], cells[0]) ? first : 0) &
               ~(layout_.sees(cells[2], cells[1]) ? second : 0);
    }
    for (const int watcher : watchers_) {
      const DigitSet left = board_.candidates(watcher) & ~(first | second);
      if (left == 0) return 0;
      if (cells[2] >= 0) thirds &= at_most_one_bit(left) ? ~left : thirds;
    }
    return thirds;
  }

  [[nodiscard]] Reason reason_for(std::vector<int> cells) const {
    const std::string names = desk_.words.cells(cells);
    cells.insert(cells.end(), watchers_.begin(), watchers_.end());
    return {cells, fmt::format("{} must be filled so as to leave a digit for each of {}", names,
                               desk_.words.cells(watchers_))};
  }

  Desk& desk_;
  const Board& board_;
  const Layout& layout_;
  const Rung& rung_;
  std::vector<int> open_;
  /// The cells that so many digits could empty, and those of them that see the cells so far.
  Bits small_;
  Bits by_pair_;
  Bits by_all_;
  std::vector<int> watchers_;
};

}  // namespace

void aligned_exclusion(Desk& desk, const Rung& rung) {
  Exclusion(desk, rung).run();
}

}  // namespace gridsmith::sudoku::grade

// Take a loop of open cells that meets each house and each cage twice or not at all, an odd way
// apart. If it held just two digits they could swap, and the puzzle would have two solutions. So
// one of its cells takes an extra digit. Four cells make a unique rectangle.
#include <fmt/format.h>

#include <array>

#include "sudoku/grade/escapes.hpp"
#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {
namespace {

constexpr std::size_t kLongestLoop = 14;
constexpr int kLargestSet = 7;

class LoopSearch {
 public:
  LoopSearch(Desk& desk, const Rung& rung)
      : desk_(desk), board_(desk.board), layout_(desk.layout), rung_(rung) {}

  void run() {
    for (int cell = 0; cell < layout_.area; ++cell) {
      if (board_.choices(cell) != 2) continue;
      pair_ = board_.candidates(cell);
      visit(cell, 0);
    }
  }

 private:
  /// Each house that the loop enters must be left at the other parity, so there is only ever one
  /// to try: any that it has met just once.
  void visit(int cell, DigitSet extras) {
    const unsigned parity = 1U << (loop_.size() % 2);
    const auto clashes = [&](Layout::Seat seat) { return (parities_[seat.house] & parity) != 0; };
    const DigitSet more = board_.candidates(cell) & ~pair_;
    extras |= more;
    // A loop starts at its first cell with no extras.
    if (std::ranges::any_of(layout_.seats_of(cell), clashes) ||
        (more == 0 ? !loop_.empty() && cell < loop_.front()
                   : roof_.size() >= 2 && !at_most_one_bit(extras)))
      return;
    loop_.push_back(cell);
    if (more != 0) roof_.push_back(cell);
    for (const Layout::Seat seat : layout_.seats_of(cell)) parities_[seat.house] ^= parity;
    go_on(extras);
    for (const Layout::Seat seat : layout_.seats_of(cell)) parities_[seat.house] ^= parity;
    if (more != 0) roof_.pop_back();
    loop_.pop_back();
  }

  void go_on(DigitSet extras) {
    const int house = house_to_leave();
    if (house < 0) {
      if (is_deadly()) draw_conclusions(extras);
      return;
    }
    if (loop_.size() == kLongestLoop) return;
    for_each_bit(
        board_.places(house, lowest_digit(pair_)) & board_.places(house, highest_digit(pair_)),
        [&](int place) {
          if (layout_.cell_in(house, place) != loop_.back())
            visit(layout_.cell_in(house, place), extras);
        });
  }

  /// One of the last cell's that the loop has met once, or -1.
  [[nodiscard]] int house_to_leave() const {
    for (const Layout::Seat seat : layout_.seats_of(loop_.back())) {
      if (parities_[seat.house] != 3) return seat.house;
    }
    return -1;
  }

  [[nodiscard]] bool is_deadly() const {
    for (std::size_t at = 0; at < loop_.size(); ++at) {
      const auto is_even = [&](Layout::Seat seat) { return parities_[seat.house] == 3; };
      if (!std::ranges::all_of(layout_.seats_of(loop_[at]), is_even)) return false;
      const CellList cage = layout_.rules.groups[loop_[at]].cage;
      bool has_partner = cage.count == 0;
      for (std::size_t other = 1 - (at % 2); other < loop_.size(); other += 2)
        has_partner |= std::ranges::count(layout_.rules[cage], loop_[other]) > 0;
      if (!has_partner) return false;
    }
    return !roof_.empty();
  }

  void draw_conclusions(DigitSet extras) {
    if (roof_.size() == 1) {
      desk_.eliminate(roof_.front(), pair_);
      offer(0, [] { return ""; });
      return;
    }
    if (is_one_bit(extras)) {
      desk_.eliminate_seeing(roof_, extras);
      offer(0, [&] {
        return fmt::format(", which takes a {} in {}", desk_.words.digits(extras),
                           desk_.words.cells(roof_, "or"));
      });
    }
    for (const Layout::Seat seat : layout_.seats_of(roof_.front())) {
      const Places other = layout_.place_of(roof_.back(), seat.house);
      if (roof_.size() == 2 && other != 0)
        use_house(seat.house, other | (Places{1} << seat.place), extras);
    }
  }

  /// For the two cells with extras, which share it.
  void use_house(int house, Places roof, DigitSet extras) {
    for_each_digit(pair_, [&](int digit) {
      if (board_.places(house, digit) != roof) return;
      desk_.eliminate_in(house, roof, pair_ & ~set_of(digit));
      offer(0, [&] {
        return fmt::format(", and the {} of {} is in {}", desk_.words.digit(digit),
                           desk_.words.house(house), desk_.words.cells(roof_, "or"));
      });
    });
    const int open = count_bits(board_.open_places(house));
    for (int size = count_bits(extras);
         !at_most_one_bit(extras) && size <= kLargestSet && size + 1 < open; ++size) {
      for_each_naked_set_with(
          extras, house, roof, size, desk_, [&](Places others, DigitSet digits) {
            offer(size - 1, [&] {
              return fmt::format(", so one of {} joins {} to hold {}", desk_.words.cells(roof_),
                                 desk_.words.cells(layout_.cells_in(house, others)),
                                 desk_.words.digits(digits));
            });
          });
      if (2 * size < open) use_hidden_sets(house, roof, extras, size);
    }
  }

  /// The two cells take one of the pair at most, so they count as one place for it.
  void use_hidden_sets(int house, Places roof, DigitSet extras, int size) {
    const Masks places(layout_.size, [&](int at) {
      return ((pair_ | extras) >> at & 1) != 0 ? 0 : board_.places(house, at + 1);
    });
    const Places of_pair =
        board_.places(house, lowest_digit(pair_)) | board_.places(house, highest_digit(pair_));
    const auto visit = [&](DigitSet others, Places covered) {
      desk_.eliminate_in(house, covered & ~roof, ~(pair_ | others));
      offer(size - 2, [&] {
        return fmt::format(
            ", so {} need {} as well as one of {}", desk_.words.digits(pair_ | others),
            desk_.words.cells(layout_.cells_in(house, covered & ~roof)), desk_.words.cells(roof_));
      });
    };
    if (count_bits(of_pair) <= size + 1)
      for_each_locked_set(places.all(), size - 2, size + 1, visit, of_pair);
  }

  template <typename More>
  void offer(int surcharge, More more) {
    constexpr std::array kByLength = {0, 0, 0, 1, 2, 5, 5, 5};
    desk_.offer(loop_.size() == 4 ? "unique-rectangle" : "unique-loop",
                rung_.rating + kByLength[loop_.size() / 2] + surcharge, [&] {
                  return Reason{loop_, fmt::format("{} must not hold only {}, which could swap{}",
                                                   desk_.words.cells(loop_),
                                                   desk_.words.digits(pair_), more())};
                });
  }

  Desk& desk_;
  const Board& board_;
  const Layout& layout_;
  const Rung& rung_;
  DigitSet pair_ = 0;
  std::vector<int> loop_;
  /// Its cells with extra candidates.
  std::vector<int> roof_;
  /// By house, a bit for each parity at which the loop meets it.
  std::array<std::uint8_t, (3 * kMaxSudokuSize) + 2> parities_{};
};

}  // namespace

void unique_loop(Desk& desk, const Rung& rung) {
  LoopSearch(desk, rung).run();
}

}  // namespace gridsmith::sudoku::grade

#pragma once

#include <algorithm>
#include <cstdint>

#include <string>
#include <string_view>
#include <vector>

#include "core/grades.hpp"
#include "core/limits.hpp"

#include "sudoku/grade/words.hpp"

namespace gridsmith::sudoku::grade {

/// Why a deduction holds.
struct Reason {
  std::vector<int> cells;
  /// The part of a sentence that comes before ", so".
  std::string because;
  /// What to look at. By default the cells.
  std::string where;
};

/// Which of a technique's deductions to keep: the easiest, with all up to `floor` counting as
/// equal.
struct Taste {
  Rating floor = 0;
  /// Otherwise only the first of those.
  bool takes_all = false;
  bool wants_words = false;
};

/// Where the techniques work. One notes what follows from a pattern, and then offers that with its
/// reason. The board changes only afterwards.
class Desk {
 public:
  /// These must outlive it.
  Desk(const Layout& of_layout, const Grid& digits, const Grid& its_solution,
       const Limits& its_limits, std::string symbols = "");

  /// Does nothing for digits that are not candidates there.
  void eliminate(int cell, DigitSet digits) {
    digits &= board.candidates(cell);
    if (digits != 0) effects_.push_back({cell, digits, false});
  }
  void eliminate_in(int house, Places places, DigitSet digits) {
    for_each_bit(places, [&](int place) { eliminate(layout.cell_in(house, place), digits); });
  }
  /// From each cell that sees all of these.
  void eliminate_seeing(std::span<const int> cells, DigitSet digits) {
    layout.for_each_seeing(cells, [&](int cell) { eliminate(cell, digits); });
  }
  void place(int cell, int digit) { effects_.push_back({cell, set_of(digit), true}); }

  /// Ends a deduction. `give_reason` is called only if it is kept and words are wanted.
  template <typename GiveReason>
  void offer(std::string_view technique, Rating rating, GiveReason give_reason) {
    if (effects_.size() > kept_effects_ && keep(technique, rating) && taste_.wants_words)
      deductions_.back().reason = give_reason();
  }

  /// A deduction above this would not be kept.
  [[nodiscard]] Rating bound() const { return rating_; }
  [[nodiscard]] const Taste& taste() const { return taste_; }

  /// Forgets the deductions so far.
  void begin(Taste taste);

  [[nodiscard]] bool has_found() const { return !deductions_.empty(); }

  /// Changes the board, and adds a step for each deduction that still tells something.
  void apply(std::vector<Step>* told);

  /// The steps as they would be on the board as it is.
  [[nodiscard]] std::vector<Step> found() const;

  const Layout& layout;
  Board board;
  Words words;
  /// Only to skip what cannot succeed: no true digit can be refuted.
  const Grid& solution;
  const Limits& limits;
  /// Some nanoseconds each.
  std::uint64_t steps = 0;
  /// For techniques to note what they have seen, so as not to look at it again.
  std::vector<int> memory;

 private:
  struct Effect {
    int cell;
    DigitSet digits;
    bool places;
  };

  struct Deduction {
    std::string_view technique;
    std::size_t first_effect;
    std::size_t end_effect;
    Reason reason;
  };

  bool keep(std::string_view technique, Rating rating);
  [[nodiscard]] Step step_of(const Deduction& deduction) const;

  Taste taste_;
  Rating rating_ = kNoBound;
  std::vector<Effect> effects_;
  std::size_t kept_effects_ = 0;
  std::vector<Deduction> deductions_;
};

}  // namespace gridsmith::sudoku::grade

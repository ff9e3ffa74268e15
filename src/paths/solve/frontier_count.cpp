// A frontier has a plug for each column, and one for the side to the left of the next cell:
//
//                     +---+---+---+         0 where no line crosses. Otherwise the low two bits say
//                   2 | 3   4   5           whether the piece opens an arch, closes one, or comes
//         +---+---+---+                     from a clue, and the rest is its tally. Arches nest,
//           0   1                           so an end's partner is found by counting.
#include "paths/solve/frontier_count.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "paths/lines.hpp"
#include "paths/solve/frontier_table.hpp"
#include "paths/solve/tallies.hpp"

namespace gridsmith::paths {
namespace {

using Word = FrontierTable::Word;

static_assert(std::endian::native == std::endian::little, "plugs shift as little-endian words");

constexpr std::size_t kMostBytes = std::size_t{1} << 30;
/// Wider boards have far too many frontiers, unless they are so tight that a search does better.
constexpr int kMostColumns = 62;

constexpr int kOpens = 1;
constexpr int kCloses = 2;
constexpr int kAnchored = 3;

template <typename Plug, typename Tallies>
class Counter {
 public:
  Counter(const PathPuzzle& puzzle, Tallies tallies)
      : puzzle_(&puzzle),
        columns_(puzzle.clues.columns()),
        key_words_((((columns_ + 1) * sizeof(Plug)) + sizeof(Word) - 1) / sizeof(Word)),
        tallies_(std::move(tallies)) {}

  FrontierCount run(std::uint64_t budget, const Limits& limits) {
    const Word one = 1;
    next_.reset(key_words_, 1, 1);
    ways_ = {&one, 1};
    keep();
    next_.flush();
    for (cell_ = 0; cell_ < puzzle_->clues.area(); ++cell_) {
      std::swap(current_, next_);
      if (current_.size() > budget) return {Halt::kPaused};
      budget -= current_.size();
      if (const Halt halt = pass_cell(limits); halt != Halt::kExhausted) return {halt};
    }
    // Nothing crosses the last frontier, so there is one at most.
    mpz_class total = 0;
    if (next_.size() > 0)
      mpz_import(total.get_mpz_t(), next_.count_words(), -1, sizeof(Word), 0, 0,
                 next_.entry(0) + key_words_);
    return {Halt::kExhausted, total.get_str()};
  }

 private:
  static Plug plug_of(int kind, int tally) { return static_cast<Plug>((tally << 2) | kind); }

  Halt pass_cell(const Limits& limits) {
    const Cell cell = puzzle_->clues.cell_at(cell_);
    column_ = cell.column;
    can_go_down_ = cell.row + 1 < puzzle_->clues.rows();
    can_go_right_ = column_ + 1 < columns_;
    has_clue_ = puzzle_->clues[cell_] != kNoClue;
    straight_ = tallies_.of_cell(cell_, false);
    turn_ = tallies_.of_cell(cell_, !has_clue_);
    next_.reset(key_words_, current_.count_words() + (current_.is_near_overflow() ? 1 : 0),
                current_.size());
    for (std::size_t number = 0; number < current_.size(); ++number) {
      if (number % 16384 == 0) {
        limits.report_nodes(std::min<std::size_t>(16384, current_.size() - number));
        if (limits.reached()) return Halt::kInterrupted;
        if (bytes() > kMostBytes) return Halt::kPaused;
      }
      source_ = current_.entry(number);
      ways_ = {source_ + key_words_, current_.count_words()};
      load();
      pass_frontier();
    }
    next_.flush();
    return Halt::kExhausted;
  }

  [[nodiscard]] std::size_t bytes() const {
    return current_.bytes() + next_.bytes() + tallies_.bytes();
  }

  /// At the start of a row, the plug for the left side goes from the end back to the front.
  void load() {
    const std::size_t shift = column_ == 0 ? 8 * sizeof(Plug) : 0;
    Word carry = 0;
    for (std::size_t word = 0; word < key_words_; ++word) {
      const Word shifted = (source_[word] << shift) | carry;
      carry = (source_[word] >> 1) >> (63 - shift);
      std::memcpy(&plugs_[word * sizeof(Word) / sizeof(Plug)], &shifted, sizeof shifted);
    }
  }

  void keep() { next_.add(std::as_bytes(std::span(plugs_)).data(), ways_); }

  void keep(Plug down, Plug right) {
    plugs_[column_] = down;
    plugs_[column_ + 1] = right;
    keep();
  }

  void pass_frontier() {
    const Plug left = plugs_[column_];
    const Plug up = plugs_[column_ + 1];
    if (left != 0 && up != 0) {
      if (!has_clue_) join_both(left, up);
    } else if (left != 0 || up != 0) {
      go_on(left | up, left != 0);
    } else if (has_clue_) {
      if (can_go_down_) keep(plug_of(kAnchored, straight_), 0);
      if (can_go_right_) keep(0, plug_of(kAnchored, straight_));
    } else {
      if (!puzzle_->fill) keep(0, 0);
      if (can_go_down_ && can_go_right_) keep(plug_of(kOpens, turn_), plug_of(kCloses, turn_));
    }
  }

  /// The other end of the arch that has an end at this place.
  Plug& partner_of(int place) {
    const int kind = plugs_[place] & 3;
    const int step = kind == kOpens ? 1 : -1;
    for (int depth = 1; depth > 0;) {
      place += step;
      const int met = plugs_[place] & 3;
      depth += static_cast<int>(met == kind) - static_cast<int>(met == (kind ^ 3));
    }
    return plugs_[place];
  }

  void end_at_clue(Plug plug, int place, int from) {
    const int kind = plug & 3;
    const int tally = tallies_.join(plug >> 2, straight_, from, cell_);
    if (tally == kNoTally || (kind == kAnchored && !tallies_.is_complete(tally))) return;
    if (kind != kAnchored) partner_of(place) = plug_of(kAnchored, tally);
    keep(0, 0);
  }

  /// One line comes in. It ends at a clue, and otherwise leaves by either side.
  void go_on(Plug plug, bool is_from_left) {
    const int kind = plug & 3;
    const int place = is_from_left ? column_ : column_ + 1;
    const int from = is_from_left ? cell_ - 1 : cell_ - columns_;
    if (has_clue_) {
      end_at_clue(plug, place, from);
      return;
    }
    Plug* partner = nullptr;
    for (const bool goes_down : {true, false}) {
      const int tally =
          tallies_.join(plug >> 2, goes_down == is_from_left ? turn_ : straight_, from, cell_);
      if (tally == kNoTally || !(goes_down ? can_go_down_ : can_go_right_)) continue;
      // The arches of a Numberlink have no tally to keep up to date.
      if (kind != kAnchored && !std::is_same_v<Tallies, LabelTallies>) {
        if (partner == nullptr) partner = &partner_of(place);
        *partner = plug_of(kind ^ 3, tally);
      }
      keep(goes_down ? plug_of(kind, tally) : 0, goes_down ? 0 : plug_of(kind, tally));
    }
  }

  void join_both(Plug left, Plug up) {
    const int left_kind = left & 3;
    const int up_kind = up & 3;
    if (left_kind == kOpens && up_kind == kCloses) return;
    int tally = tallies_.join(left >> 2, turn_, cell_ - 1, cell_);
    if (tally != kNoTally) tally = tallies_.join(up >> 2, tally, cell_ - columns_, cell_);
    if (tally == kNoTally) return;
    Plug* const one = left_kind == kAnchored ? nullptr : &partner_of(column_);
    Plug* const other = up_kind == kAnchored ? nullptr : &partner_of(column_ + 1);
    if (one != nullptr && other != nullptr) {
      *std::min(one, other) = plug_of(kOpens, tally);
      *std::max(one, other) = plug_of(kCloses, tally);
    } else if (one != nullptr || other != nullptr) {
      *(one != nullptr ? one : other) = plug_of(kAnchored, tally);
    } else if (!tallies_.is_complete(tally)) {
      return;
    }
    keep(0, 0);
  }

  const PathPuzzle* puzzle_;
  int columns_;
  std::size_t key_words_;
  Tallies tallies_;
  FrontierTable current_;
  FrontierTable next_;

  // The cell being passed.
  int cell_ = 0;
  int column_ = 0;
  bool can_go_down_ = false;
  bool can_go_right_ = false;
  bool has_clue_ = false;
  int straight_ = 0;
  int turn_ = 0;

  // The frontier being passed.
  const Word* source_ = nullptr;
  std::span<const Word> ways_;
  alignas(Word) std::array<Plug, kMostColumns + 10> plugs_{};
};

}  // namespace

FrontierCount count_by_frontier(const PathPuzzle& puzzle, std::uint64_t frontier_budget,
                                const Limits& limits) {
  PathPuzzle upright = puzzle;
  if (puzzle.clues.columns() > puzzle.clues.rows()) {
    upright.clues = moved(puzzle.clues, Motion::kTranspose);
    upright.regions = moved(puzzle.regions, Motion::kTranspose);
  }
  if (upright.clues.columns() > kMostColumns) return {Halt::kPaused};
  if (puzzle.genre != Genre::kNumberlink) {
    return Counter<std::uint32_t, CircleTallies>(upright, CircleTallies(upright))
        .run(frontier_budget, limits);
  }
  LabelTallies labels(upright);
  if (labels.most() < 64)
    return Counter<std::uint8_t, LabelTallies>(upright, std::move(labels))
        .run(frontier_budget, limits);
  return Counter<std::uint32_t, LabelTallies>(upright, std::move(labels))
      .run(frontier_budget, limits);
}

}  // namespace gridsmith::paths

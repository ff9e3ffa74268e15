// A puzzle that is too hard gets a clue wherever the allowed techniques stall. One that is too easy
// wanders to harder neighbours: a few more clues and a new dig, or for a killer two cages merged.
#include "sudoku/generate/steering.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/refuse.hpp"
#include "core/text.hpp"
#include "sudoku/generate/finder.hpp"
#include "sudoku/generate/givens.hpp"
#include "sudoku/generate/request.hpp"
#include "sudoku/grade/hints.hpp"
#include "sudoku/grade/ladder.hpp"
#include "sudoku/grade/rating.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku {
namespace {

constexpr int kMostMoves = 24;

/// Killers and jigsaws above this are common, but slow to rate, and no person would finish them.
constexpr Rating kHardestVariant = 89;

/// A larger one could have a hole.
constexpr int kLargestMergedCage = 6;
constexpr std::uint64_t kNodesForAMerge = 2000;

/// The grader's steps are shorter than those that budgets count.
constexpr std::uint64_t kGradingStepsPerStep = 4;

class Steering {
 public:
  Steering(Sudoku puzzle, const Grid& solution, const GenerateOptions& options,
           std::span<const Orbit> orbits, Effort& effort)
      : puzzle_(std::move(puzzle)),
        solution_(solution),
        options_(options),
        orbits_(orbits),
        effort_(effort),
        is_killer_(options.genre == Genre::kKiller),
        wanted_(options.grade ? grade::scale_of(puzzle_).ratings_of(*options.grade)
                              : Range{0, kNoBound}) {
    const grade::Rung* const needed = grade::rung_of(options.needs);
    if (options.genre != Genre::kSudoku && (needed == nullptr || needed->rating < kHardestVariant))
      wanted_.most = std::min(wanted_.most, kHardestVariant);
  }

  Candidate run(std::optional<bool> is_minimal) && {
    is_minimal_ = is_minimal;
    Rating rating = ease_and_rate();
    for (int move = 0; !suits(rating); ++move) {
      // A new classic puzzle costs less than a move does.
      if (move == kMostMoves || rating > wanted_.most || is_classic(puzzle_)) return {};
      const Sudoku before = puzzle_;
      const std::optional<bool> was_minimal = is_minimal_;
      if (!(is_killer_ ? can_merge() : !options_.pattern)) return {};
      const bool moved = is_killer_ ? merge_cages() : dig_again();
      const Rating next = moved ? ease_and_rate() : 0;
      if (next >= rating && next <= wanted_.most) {
        rating = next;
      } else {
        puzzle_ = before;
        is_minimal_ = was_minimal;
      }
    }
    const Grade grade = grade::scale_of(puzzle_).grade_of(rating);
    return {.puzzle = std::move(puzzle_),
            .solution = solution_,
            .is_minimal = is_minimal_,
            .grading = {{grade, rating}}};
  }

 private:
  [[nodiscard]] bool suits(Rating rating) const {
    const int clues = count_clues(puzzle_.givens);
    if (!wanted_.contains(rating) || (options_.clues && !options_.clues->contains(clues)))
      return false;
    if (options_.needs.empty()) return true;
    const std::vector<Step> steps = grade::steps_through({puzzle_}, solution_, effort_.limits);
    effort_.steps += steps.size() * puzzle_.givens.area();
    return std::ranges::find(steps, options_.needs, &Step::technique) != steps.end();
  }

  /// 0 if it is plain that the technique is not needed.
  Rating ease_and_rate() {
    if (is_killer_ || options_.pattern) return rate();
    // Easing solves it too, which for the harder grades is dear and seldom called for.
    if (options_.grade >= Grade::kExpert) {
      const Rating rating = rate();
      if (rating <= wanted_.most || options_.grade == Grade::kExtreme) return rating;
    }
    return ease() ? rate() : 0;
  }

  Rating rate() {
    const grade::Rated rated = grade::rate(puzzle_, solution_, effort_.limits, wanted_.most);
    effort_.steps += rated.steps / kGradingStepsPerStep;
    return rated.rating;
  }

  /// False if the wanted technique never came up.
  bool ease() {
    const grade::Rung* const last = options_.grade ? nullptr : grade::rung_of(options_.needs);

    const auto layout = grade::layout_of(puzzle_);
    grade::Desk desk(*layout, puzzle_.givens, solution_, effort_.limits);
    bool came_up = last == nullptr;
    while (!desk.board.is_solved()) {
      if (last == nullptr) {
        grade::climb(desk, wanted_.most);
      } else if (const grade::Rung* used = grade::take_step_up_to(*last, desk)) {
        came_up |= used->name == last->name;
        continue;
      }
      if (!desk.board.is_solved()) add_clue(desk.board);
    }
    effort_.steps += desk.steps / kGradingStepsPerStep;
    return came_up;
  }

  void add_clue(grade::Board& board) {
    const auto is_open = [&](int cell) { return board.digits()[cell] == 0; };
    const Orbit* orbit = nullptr;
    while (orbit == nullptr || std::ranges::none_of(*orbit, is_open))
      orbit = &orbits_[effort_.random.below(std::ssize(orbits_))];
    for (const int cell : *orbit) board.place(cell, puzzle_.givens[cell] = solution_[cell]);
    if (is_minimal_) is_minimal_ = false;
  }

  bool dig_again() {
    Grid start = solution_;
    // With a number of clues to stop at, a dig has to start from the filled grid.
    if (!options_.clues) {
      start = puzzle_.givens;
      for (int added = 0; added < puzzle_.size() / 2; ++added) {
        for (const int cell : orbits_[effort_.random.below(std::ssize(orbits_))])
          start[cell] = solution_[cell];
      }
    }
    const auto finder = Finder::make(puzzle_, effort_);
    Digger digger(solution_, orbits_, options_.clues, effort_.random);
    digger.start_from(start);
    Candidate dug = dig_generally(std::move(digger), puzzle_, *finder, effort_);
    if (!dug.puzzle) return false;
    puzzle_ = std::move(*dug.puzzle);
    is_minimal_ = dug.is_minimal;
    return true;
  }

  /// Not where that could break what was asked of the layout.
  [[nodiscard]] bool can_merge() const {
    return draws_cages(options_) && options_.symmetry == Symmetry::kNone &&
           options_.cage_limits.empty() && !options_.diagonal_cages;
  }

  /// The pairs of neighbouring cages that would make one.
  [[nodiscard]] std::vector<std::pair<int, int>> possible_merges() const {
    const Square<int> numbers = cage_numbers(puzzle_);
    const int largest = std::min(options_.cage_sizes.value_or(Range()).most, kLargestMergedCage);
    std::vector<DigitSet> digits(puzzle_.cages.size());
    for (int cell = 0; cell < numbers.area(); ++cell)
      digits[numbers[cell] - 1] |= set_of(solution_[cell]);
    std::vector<std::pair<int, int>> merges;
    for (int cell = 0; cell < numbers.area(); ++cell) {
      for (const int other :
           {(cell + 1) % numbers.size() == 0 ? cell : cell + 1, cell + numbers.size()}) {
        const int one = numbers[cell] - 1;
        const int two = other < numbers.area() ? numbers[other] - 1 : one;
        if ((digits[one] & digits[two]) == 0 && count_bits(digits[one] | digits[two]) <= largest)
          merges.emplace_back(std::minmax(one, two));
      }
    }
    return merges;
  }

  bool merge_cages() {
    const std::vector<std::pair<int, int>> merges = possible_merges();
    if (merges.empty()) return false;
    const auto [kept, lost] = effort_.random.one_of(merges);
    Cage& cage = puzzle_.cages[kept];
    cage.cells.insert(cage.cells.end(), puzzle_.cages[lost].cells.begin(),
                      puzzle_.cages[lost].cells.end());
    std::ranges::sort(cage.cells);
    cage.sum = cage.sum.value_or(0) + puzzle_.cages[lost].sum.value_or(0);
    puzzle_.cages.erase(puzzle_.cages.begin() + lost);
    return Finder::make(puzzle_, effort_)
               ->find_other(subtree_of(puzzle_.givens), solution_, kNodesForAMerge) == Found::kNo;
  }

  Sudoku puzzle_;
  const Grid& solution_;
  const GenerateOptions& options_;
  std::span<const Orbit> orbits_;
  Effort& effort_;
  bool is_killer_;
  Range wanted_;
  std::optional<bool> is_minimal_;
};

void require_usable_technique(const GenerateOptions& options) {
  const grade::Rung* const rung = grade::rung_of(options.needs);
  refuse_if(rung == nullptr, "no technique {}; choose from {}", in_quotes(options.needs),
            fmt::join(technique_names(), ", "));
  const bool is_killer = options.genre == Genre::kKiller;
  refuse_if((rung->use & grade::Rung::kSums) != 0 && !is_killer, "only a killer can need {}",
            options.needs);
  refuse_if((rung->use & grade::Rung::kJigsaw) != 0 && options.genre != Genre::kJigsaw &&
                !options.jigsaw && options.templates.empty(),
            "only jigsaw regions can need {}", options.needs);
  const Grade least =
      (is_killer ? grade::kKillerScale : grade::kClassicScale)
          .grade_of(std::ranges::find(grade::ladder(), rung->name, &grade::Rung::name)->rating);
  refuse_if(options.grade.value_or(least) < least, "a puzzle that needs {} is {} or harder",
            options.needs, name_of(least));
}

}  // namespace

void require_reachable_grade(const GenerateOptions& options) {
  refuse_if(options.layout_only && (options.grade || !options.needs.empty()),
            "a layout has no grade");
  if (!options.needs.empty()) require_usable_technique(options);
  refuse_if(options.genre == Genre::kSudoku && options.size == 4 && !options.diagonals &&
                options.grade > Grade::kEasy,
            "singles solve every 4x4 Sudoku, so none is {}",
            name_of(options.grade.value_or(Grade::kEasy)));
}

void steer(Candidate& candidate, const GenerateOptions& options, std::span<const Orbit> orbits,
           Effort& effort) {
  if (!candidate.puzzle || !candidate.solution || (!options.grade && options.needs.empty())) return;
  try {
    candidate = Steering(std::move(*candidate.puzzle), *candidate.solution, options, orbits, effort)
                    .run(candidate.is_minimal);
  } catch (const LimitReached&) {
    candidate = {.interrupted = true};
  }
}

}  // namespace gridsmith::sudoku

#include "paths/generate/generator.hpp"

#include <algorithm>

#include <utility>
#include <vector>

#include "paths/generate/regions.hpp"
#include "paths/generate/weave.hpp"
#include "paths/grade/grade.hpp"
#include "paths/model.hpp"
#include "paths/solve/best_sweep.hpp"
#include "paths/solve/line_search.hpp"

namespace gridsmith::paths {
namespace {

/// What a node of the taut search, and a deduction of the learning one, cost in steps.
constexpr std::uint64_t kStepsPerNode = 40;
constexpr std::uint64_t kStepsPerDeduction = 16;

/// A proof that takes more gives way to a puzzle with more clues.
constexpr std::uint64_t kNodesPerCell = 120;
constexpr std::uint64_t kConflictsPerCell = 10;

Taste taste_of(const GenerateOptions& options) {
  const int shortest = options.shortest_path.value_or(0);
  return {shortest, (options.genre == Genre::kNumberlink ? 7 : 5) * shortest / 2,
          options.genre == Genre::kMintonette, options.symmetry};
}

class Setter {
 public:
  Setter(const GenerateOptions& options, Effort& effort)
      : options_(&options),
        effort_(&effort),
        puzzle_(options.genre, options.size.value_or(0), options.columns.value_or(0)),
        area_(puzzle_.clues.area()),
        weave_(puzzle_.clues.rows(), puzzle_.clues.columns(), taste_of(options), effort),
        blankness_(puzzle_.clues.rows(), puzzle_.clues.columns()) {
    for (int cell = 0; cell < area_; ++cell) forget(puzzle_.clues.cell_at(cell));
  }

  Candidate run() {
    weave_.settle();
    // A Numberlink's second solution tends to differ all over, so a fresh start soon does as well.
    const int most_mends =
        4 + (puzzle_.genre == Genre::kNumberlink ? area_ * area_ / 2000 : 4 * area_);
    for (int mends = 0; mends < most_mends && !effort_->limits.reached(); ++mends) {
      doubts_ = weave_.flawed_cells();
      if (doubts_.empty()) {
        const Halt halt = look_for_another();
        if (halt == Halt::kExhausted) {
          Candidate candidate = finish();
          if (!options_->grade || has_the_grade(*options_->grade, candidate)) return candidate;
        }
        if (halt == Halt::kPaused) weave_.shorten();
      }
      if (doubts_.empty()) {
        weave_.settle();
      } else {
        mend(effort_->random.one_of(doubts_));
      }
    }
    return {};
  }

 private:
  /// The proof was under the free rules, so it holds under any that the solution obeys.
  [[nodiscard]] Candidate finish() const {
    PathPuzzle puzzle = puzzle_;
    puzzle.fill |= options_->fill;
    puzzle.self_touch = options_->self_touch;
    return {std::move(puzzle), paths_of(lines_)};
  }

  /// If it has not, `doubts_` has where to change it. A puzzle that is too hard gets shorter paths
  /// too.
  bool has_the_grade(Grade grade, Candidate& candidate) {
    const Range wanted = scale_of(puzzle_.genre).ratings_of(grade);
    const Rated rated = rate(puzzle_, paths_of(lines_), effort_->limits, wanted.most);
    effort_->steps += kStepsPerDeduction * rated.steps;
    candidate.grading = {grade, rated.rating};
    if (rated.rating > wanted.most) {
      doubts_ = {rated.hardest_cell};
      weave_.shorten();
    } else {
      doubts_ = {puzzle_.clues.cell_at(effort_->random.below(area_))};
    }
    return wanted.contains(rated.rating);
  }

  void forget(Cell cell) {
    blankness_[cell] = effort_->random.next();
    if (puzzle_.regions.area() > 0) puzzle_.regions[cell] = kNoRegion;
  }

  void mend(Cell cell) {
    forget(cell);
    for (const Side side : kSides) {
      if (puzzle_.clues.contains(beside(cell, side))) forget(beside(cell, side));
    }
    weave_.rework(cell);
  }

  void place_clues() {
    lines_ = lines_of(weave_.paths(), puzzle_.clues.rows(), puzzle_.clues.columns());
    const Paths paths = paths_of(lines_);
    if (puzzle_.genre == Genre::kWataridori)
      regrow_regions(puzzle_.regions, paths, effort_->random);
    std::ranges::fill(puzzle_.clues.values(), kNoClue);
    std::vector<Cell> ends;
    for (const Path& path : paths) {
      Clue clue = static_cast<Clue>(ends.size() / 2) + 1;
      if (puzzle_.genre == Genre::kWataridori) clue = regions_on(path, puzzle_.regions);
      if (puzzle_.genre == Genre::kMintonette) clue = turns_of(path);
      for (const Cell end : {path.front(), path.back()})
        puzzle_.clues[ends.emplace_back(end)] = clue;
    }
    std::ranges::sort(ends, {}, [&](Cell end) { return std::pair(blankness_[end], end); });
    ends.resize(((ends.size() * options_->blank_percent.value_or(0)) + 50) / 100);
    for (const Cell end : ends) puzzle_.clues[end] = kBlankCircle;
    effort_->steps += std::uint64_t{40} * area_;
  }

  /// `kSatisfied` if there is another solution, and then `doubts_` has the cells where it differs.
  Halt look_for_another() {
    place_clues();
    Findings findings{.limit = kUnlimited};
    findings.visit = [&](const Lines& other) {
      doubts_ = differing_cells(other, lines_);
      return doubts_.empty();
    };
    if (puzzle_.genre == Genre::kNumberlink) {
      // The paths fill the board and never touch themselves, so none has a second route.
      BestSweep sweep(puzzle_.clues);
      const Halt halt = sweep.run(kNodesPerCell * area_, effort_->limits, findings);
      effort_->steps += kStepsPerNode * sweep.nodes();
      return halt;
    }
    LineSearch search(puzzle_);
    search.avoid(lines_);
    const Halt halt = search.run(kConflictsPerCell * area_, effort_->limits, findings);
    effort_->steps += kStepsPerDeduction * search.steps();
    return halt;
  }

  const GenerateOptions* options_;
  Effort* effort_;
  PathPuzzle puzzle_;
  int area_;
  Weave weave_;
  Lines lines_;
  /// The circles with the lowest of these are blank, so most stay as they are from try to try.
  Rectangle<std::uint64_t> blankness_;
  std::vector<Cell> doubts_;
};

}  // namespace

std::vector<Candidate> Generator::make(std::span<const std::uint64_t> indices,
                                       const Resources& resources) const {
  return make_each<Candidate>(
      indices, random_, resources,
      [this](std::uint64_t /*index*/, Effort& effort) { return Setter(*options_, effort).run(); });
}

}  // namespace gridsmith::paths

#include "sudoku/clues/fewest/searcher.hpp"

#include <algorithm>

#include <iterator>
#include <utility>

#include "sudoku/model.hpp"

namespace gridsmith::sudoku::fewest {
namespace {

/// Beside those of each split.
constexpr std::size_t kMostSets = 2000;

/// When the sieve lists more than this, it is quicker to learn from them and start again.
constexpr std::size_t kFirstListing = 1024;

/// Questions, and sets to shrink, that keep the bulk solver's lanes busy.
constexpr std::size_t kBulkQuestions = 2048;
constexpr std::size_t kBulkLessons = 256;
constexpr std::size_t kMostPicks = 128;

/// Keeps `most` of them, from all along the list.
template <typename Item>
void thin_out(std::vector<Item>& sets, std::size_t most) {
  if (sets.size() <= most) return;
  for (std::size_t at = 1; at < most; ++at) std::swap(sets[at], sets[at * sets.size() / most]);
  sets.resize(most);
}

}  // namespace

Searcher::Searcher(const Target& target, const Divider& divider, std::vector<CellSet> sets,
                   const Limits& limits)
    : target_(&target),
      divider_(&divider),
      limits_(limits),
      referee_(target, limits),
      sets_(std::move(sets)) {}

std::vector<CellSet> Searcher::puzzles_in(const Subproblem& part, std::uint64_t enough) {
  std::vector<CellSet> puzzles =
      part.split ? search_split(part, *part.split, enough) : search_whole(part, enough);
  put_in_order(puzzles);
  return puzzles;
}

std::vector<CellSet> Searcher::search_whole(const Subproblem& part, std::uint64_t enough) {
  std::vector<CellSet> puzzles;
  for (std::vector<Subproblem> stack = {part}; !stack.empty() && puzzles.size() < enough;) {
    limits_.report_nodes(1);
    limits_.throw_if_reached();
    const Subproblem& top = stack.back();
    const Divider::Survey survey = divider_->survey(top, sets_);
    if (survey.is_hopeless) {
      stack.pop_back();
      continue;
    }
    std::vector<CellSet> lessons;
    if (survey.all_are_hit) lessons = referee_.missed_by({&top.chosen, 1});
    referee_.shrink(lessons, CellSet::all(target_->cell_count()) - top.allowed);
    if (!lessons.empty()) {
      // At the end, where it is not forgotten before it has been used.
      if (sets_.size() > 2 * kMostSets) remember({});
      sets_.push_back(std::move(lessons.front()));
    } else if (top.clues > 0) {
      divider_->branch(survey.choices.first(), stack);
    } else {
      puzzles.push_back(top.chosen);
      stack.pop_back();
    }
  }
  return puzzles;
}

std::vector<CellSet> Searcher::search_split(const Subproblem& part, Split split,
                                            std::uint64_t enough) {
  if (!studies_.contains(split))
    studies_.emplace(split, Study{SplitSets(*target_, split)}).first->second.sets.add(sets_);
  Study& study = studies_.at(split);
  for (std::size_t most_listed = kFirstListing;; most_listed += most_listed / 2) {
    const Sifted sifted = sift_and_sample(part, most_listed, study);
    std::vector<CellSet> candidates;
    candidates.reserve(sifted.listed.size());
    for (const Halves clues : sifted.listed)
      candidates.push_back(study.sets.cells_of(clues) | part.chosen);
    std::vector<CellSet> puzzles = proper_among(std::move(candidates), enough, study);
    const bool is_done = sifted.is_complete || puzzles.size() >= enough;
    if (!is_done || study.probes.size() >= kBulkQuestions / 2 ||
        study.lessons.size() >= kBulkQuestions / 2)
      learn(study);
    if (is_done) return puzzles;
  }
}

Sifted Searcher::sift_and_sample(const Subproblem& part, std::size_t most_listed, Study& study) {
  SieveJob job = study.sets.job_for(part);
  job.most_listed = most_listed;
  job.sampler = &study.sampler;
  Sifted sifted = sift(job, limits_);
  std::vector<Word> picks = study.sampler.take_picks();
  if (target_->cell_count() != kClassicCells || !referee_.works_in_bulk()) return sifted;
  thin_out(picks, kMostPicks);
  for (const Word front : picks) study.sets.add_probes(front, part.chosen, study.probes);
  return sifted;
}

std::vector<CellSet> Searcher::proper_among(std::vector<CellSet> candidates, std::uint64_t enough,
                                            Study& study) {
  const std::size_t at_once = referee_.works_in_bulk() ? kBulkQuestions : 1;
  std::vector<CellSet> puzzles;
  while (!candidates.empty() && puzzles.size() < enough) {
    const std::span asked = std::span(candidates).last(std::min(at_once, candidates.size()));
    std::vector<CellSet> missed = referee_.missed_by(asked);
    for (std::size_t at = 0; at < asked.size(); ++at) {
      if (missed[at].empty()) {
        puzzles.push_back(std::move(asked[at]));
      } else {
        study.lessons.push_back(std::move(missed[at]));
      }
    }
    candidates.resize(candidates.size() - asked.size());
    if (referee_.works_in_bulk() || study.lessons.empty()) continue;
    // Questions are dear here, and one lesson often answers many.
    for (const CellSet& set : learn(study))
      std::erase_if(candidates, [&](const CellSet& clues) { return !clues.meets(set); });
  }
  return puzzles;
}

std::vector<CellSet> Searcher::learn(Study& study) {
  std::vector<CellSet> sets = std::exchange(study.lessons, {});
  thin_out(sets, kBulkLessons);

  std::ranges::move(referee_.missed_by(std::exchange(study.probes, {})), std::back_inserter(sets));
  referee_.shrink(sets, study.sets.back());
  study.sets.add(sets);
  if (sets_.size() < kMostSets) remember(sets);
  return sets;
}

void Searcher::remember(std::span<const CellSet> sets) {
  sets_.insert(sets_.end(), sets.begin(), sets.end());
  put_in_order(sets_);
  sets_.resize(std::min(sets_.size(), kMostSets));
}

}  // namespace gridsmith::sudoku::fewest

#include "paths/solve/best_sweep.hpp"

#include <algorithm>
#include <limits>

namespace gridsmith::paths {
namespace {

/// What one sample of all the sides costs, roughly, for each cell.
constexpr std::uint64_t kNodesPerSample = 8;
/// For each cell. Most boards are done by then.
constexpr std::uint64_t kNodesBeforeReview = 16;
/// What sampling may cost, of the work that is thought to lie ahead, or else of that done so far,
/// since estimates from few samples tend to be low.
constexpr double kShareOfEstimate = 1.0 / 48;
constexpr double kShareOfWorkDone = 1.0 / 6;
constexpr int kFirstSamples = 2;
constexpr int kMostSamples = 256;
/// Mirror images differ too little for fewer samples to tell them apart.
constexpr int kSamplesForMirrors = 8;

}  // namespace

BestSweep::BestSweep(const Rectangle<Clue>& clues)
    : clues_(&clues),
      motion_(clues.columns() > clues.rows() ? Motion::kTranspose : Motion::kStay),
      search_(clues, motion_, false),
      next_review_(kNodesBeforeReview * clues.area()) {}

Halt BestSweep::run(std::uint64_t node_budget, const Limits& limits, Findings& findings) {
  for (const std::uint64_t start = nodes(); nodes() - start < node_budget;) {
    const Halt halt =
        nodes() < next_review_
            ? search_.run(std::min(next_review_ - nodes(), node_budget - (nodes() - start)), limits,
                          findings)
            : reconsider(limits, findings);
    if (halt != Halt::kPaused) return halt;
  }
  return Halt::kPaused;
}

Halt BestSweep::reconsider(const Limits& limits, Findings& findings) {
  const auto sample_cost = static_cast<double>(kNodesPerSample * clues_->area());
  const auto affordable = [&] { return estimate_ * kShareOfEstimate / sample_cost; };
  samples_ =
      estimate_ == 0
          ? kFirstSamples
          : static_cast<int>(std::clamp(affordable(), 1.0 + samples_, 2 + (16.0 * samples_)));
  samples_ = static_cast<int>(
      std::max<double>(samples_, static_cast<double>(nodes()) * kShareOfWorkDone / sample_cost));
  const Motion old_motion = motion_;
  double best = std::numeric_limits<double>::infinity();
  for (const Motion motion :
       motions_of(samples_ < kSamplesForMirrors ? Symmetry::kRotate90 : Symmetry::kFull)) {
    TautSearch trial(*clues_, motion, false, samples_);
    const Halt halt = trial.run(std::uint64_t{64} * samples_ * clues_->area(), limits, findings);
    other_nodes_ += trial.nodes();
    if (halt == Halt::kSatisfied || halt == Halt::kInterrupted) return halt;
    const double done = motion == old_motion ? static_cast<double>(search_.nodes()) : 0;
    const double left = std::max(trial.estimated_nodes() - done, done / 2);
    if (halt == Halt::kPaused || left >= best) continue;
    best = estimate_ = left;
    motion_ = motion;
  }
  if (motion_ != old_motion) {
    other_nodes_ += search_.nodes();
    search_ = TautSearch(*clues_, motion_, false);
  }
  // Look again at once if a finer look is cheap beside what is left, and otherwise if it runs long.
  const bool is_coarse = affordable() > 4.0 * samples_ && samples_ < kMostSamples;
  next_review_ =
      is_coarse ? 0 : (4 * nodes()) + static_cast<std::uint64_t>(std::min(2 * estimate_, 1e15));
  return Halt::kPaused;
}

}  // namespace gridsmith::paths

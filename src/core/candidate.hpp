#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/effort.hpp"
#include "core/grades.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith {

/// One try at a puzzle or a layout.
template <typename Puzzle, typename Solution>
struct CandidateOf {
  /// Nothing if the try failed.
  std::optional<Puzzle> puzzle;
  std::optional<Solution> solution;
  /// Where clues were to be taken away as far as they could: whether each orbit that stays is
  /// proved needed.
  std::optional<bool> is_minimal;
  /// If a grade or a technique was asked for.
  std::optional<Grading> grading;
  /// Why a template failed.
  std::string complaint;
  /// Why the whole request cannot be met, if this try proved that.
  std::optional<std::string> refusal;
  std::uint64_t steps = 0;
  /// A time limit or cancellation ended the work.
  bool interrupted = false;
};

/// Calls `make(index, effort)` for each index, with its own random stream and the time limit
/// afresh.
template <typename Candidate, typename Make>
std::vector<Candidate> make_each(std::span<const std::uint64_t> indices, const Random& random,
                                 const Resources& resources, Make make) {
  std::vector<Candidate> candidates;
  for (const std::uint64_t index : indices) {
    Effort effort{random.stream(index), Limits(resources)};
    Candidate& candidate = candidates.emplace_back();
    try {
      candidate = make(index, effort);
    } catch (const Error& error) {
      candidate.refusal = error.what();
    } catch (const LimitReached&) {
      candidate = {};
    }
    candidate.steps = effort.steps;
    candidate.interrupted |= !candidate.puzzle && effort.limits.reached();
  }
  return candidates;
}

}  // namespace gridsmith

#include <gmpxx.h>

#include <algorithm>
#include <string>

#include "core/counting.hpp"
#include "paths/solve/frontier_count.hpp"
#include "paths/solve/line_search.hpp"
#include "paths/solve/solve.hpp"

namespace gridsmith::paths {
namespace {

/// A millisecond or so.
constexpr std::uint64_t kQuickFrontiers = 50'000;
/// The search keeps a clause for each solution that it has listed, and slows down as they pile up.
constexpr std::uint64_t kMostListed = 2'000'000;
constexpr std::uint64_t kQuicklyListed = 10'000;

CountResult capped(const std::string& count, std::uint64_t limit) {
  const bool reaches_limit =
      limit != kUnlimited && mpz_class(count) >= mpz_class(std::to_string(limit));
  return reaches_limit ? count_result(std::to_string(limit), Halt::kSatisfied)
                       : count_result(count, Halt::kExhausted);
}

}  // namespace

bool list_solutions(const PathPuzzle& puzzle, const std::function<bool(const Lines&)>& visit,
                    const Limits& limits) {
  // Only `solve` has all the engines, and most puzzles end there.
  const Solved solved = solve(puzzle, false, limits);
  if (!std::ranges::all_of(solved.solutions, visit)) return true;
  if (solved.status != Status::kMultiple) return solved.status != Status::kUnknown;
  LineSearch search(puzzle);
  for (const Lines& known : solved.solutions) search.avoid(known);
  FindingsOf<Lines> findings{.limit = kMostListed, .visit = visit};
  return search.run(kUnlimited, limits, findings) != Halt::kInterrupted &&
         findings.count < kMostListed;
}

CountResult count(const PathPuzzle& puzzle, std::uint64_t limit, const Limits& limits) {
  const auto by_frontier = [&](std::uint64_t budget) {
    return puzzle.self_touch ? count_by_frontier(puzzle, budget, limits)
                             : FrontierCount{Halt::kPaused};
  };

  const Solved solved = solve(puzzle, limit == 1, limits);
  const std::uint64_t known = solved.solutions.size();
  if (known >= limit || solved.status == Status::kUnique || solved.status == Status::kNone)
    return capped(std::to_string(known), limit);
  if (const FrontierCount quick = by_frontier(kQuickFrontiers); quick.halt == Halt::kExhausted)
    return capped(quick.count, limit);

  LineSearch search(puzzle);
  for (const Lines& lines : solved.solutions) search.avoid(lines);
  FindingsOf<Lines> findings{.count = known, .limit = std::min(limit, kMostListed)};
  Halt halt = solved.status == Status::kUnknown ? Halt::kInterrupted : Halt::kPaused;
  if (halt == Halt::kPaused && limit <= kQuicklyListed)
    halt = search.run(kQuicklyListed, limits, findings);
  if (halt == Halt::kPaused) {
    if (const FrontierCount all = by_frontier(kUnlimited); all.halt == Halt::kExhausted)
      return capped(all.count, limit);
    halt = search.run(kUnlimited, limits, findings);
  }
  return count_result(
      std::to_string(findings.count),
      halt == Halt::kSatisfied && findings.count < limit ? Halt::kInterrupted : halt);
}

}  // namespace gridsmith::paths

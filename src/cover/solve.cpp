// Picks the engine for an exact-cover problem.
#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

#include "core/counting.hpp"
#include "core/parallel_count.hpp"
#include "core/random.hpp"
#include "core/threads.hpp"
#include "cover/bit_search.hpp"

namespace gridsmith {
namespace {

using cover::Findings;

/// The nodes of a millisecond or a few. Those of a larger problem take longer.
std::uint64_t slice_of(const CoverProblem& problem) {
  return std::clamp<std::uint64_t>((1 << 25) / (problem.entry_count() + 1), 256, 1 << 15);
}

enum class Task : std::uint8_t { kList, kCount };

/// Calls `job` with the engine that suits the problem.
template <typename Job>
Halt with_engine(Task task, const CoverProblem& problem, const CoverFilter& filter, Job job) {
  if (cover::BitTables::suit(problem, task == Task::kCount && !filter))
    return job(cover::BitSearch(problem, filter));
  return job(cover::DancingLinks(problem, filter));
}

std::vector<int> shuffled_numbers(std::size_t count, Random& random) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  random.shuffle(numbers);
  return numbers;
}

/// A problem with its items and options in a random order.
class Shuffled {
 public:
  Shuffled(const CoverProblem& original, Random& random)
      : original_options_(shuffled_numbers(original.option_count(), random)) {
    std::vector<int> new_items(original.items().size());
    for (const int item : shuffled_numbers(new_items.size(), random)) {
      const auto [is_primary, least, most] = original.items()[item];
      new_items[item] =
          is_primary ? problem_.add_primary(least, most) : problem_.add_secondary(most);
    }
    std::vector<CoverProblem::Entry> entries;
    for (const int option : original_options_) {
      entries.clear();
      for (const auto [item, colour] : original.option(option)) {
        entries.push_back({new_items[item], colour});
      }
      problem_.add_option(entries);
    }
  }

  [[nodiscard]] const CoverProblem& problem() const { return problem_; }

  [[nodiscard]] std::vector<int> unshuffled(const Cover& cover) const {
    std::vector<int> options;
    for (const int option : cover) options.push_back(original_options_[option]);
    return options;
  }

 private:
  CoverProblem problem_;
  std::vector<int> original_options_;
};

}  // namespace

bool for_each_cover(const CoverProblem& problem, const CoverVisitor& visit,
                    const CoverFilter& filter, const Resources& resources) {
  const Limits limits(resources);
  Findings findings{.limit = kUnlimited, .visit = visit};
  const auto run = [&](auto engine) { return engine.run(kUnlimited, limits, findings); };
  return with_engine(Task::kList, problem, filter, run) != Halt::kInterrupted;
}

bool for_each_random_cover(const CoverProblem& problem, std::string_view seed,
                           const CoverVisitor& visit, const CoverFilter& filter,
                           const Resources& resources) {
  const Limits limits(resources);
  Random random(seed);
  std::set<std::vector<int>> seen;
  // An unlucky order can cost a thousandfold, so a search that runs long starts again with a new
  // order and a larger budget. The first is about what setting up costs.
  const std::uint64_t first_budget = 64 + problem.entry_count();
  for (std::uint64_t budget = first_budget; !limits.reached();) {
    const Shuffled shuffled(problem, random);
    CoverFilter shuffled_filter;
    if (filter)
      shuffled_filter = [&](const Cover& cover) { return filter(shuffled.unshuffled(cover)); };
    std::vector<int> found;
    const auto is_known = [&](const Cover& cover) {
      found = shuffled.unshuffled(cover);
      std::vector<int> sorted = found;
      std::ranges::sort(sorted);
      return !seen.insert(std::move(sorted)).second;
    };
    Findings findings{.limit = kUnlimited, .visit = is_known};
    const Halt halt =
        with_engine(Task::kList, shuffled.problem(), shuffled_filter,
                    [&](auto engine) { return engine.run(budget, limits, findings); });
    if (halt == Halt::kExhausted || (halt == Halt::kSatisfied && !visit(found))) return true;
    budget = halt == Halt::kPaused ? 2 * budget : std::max(first_budget, budget / 2);
  }
  return false;
}

CountResult count_covers(const CoverProblem& problem, const CountOptions& options,
                         const CoverFilter& filter, const Resources& resources) {
  const Limits limits(resources);
  const std::uint64_t slice = slice_of(problem);
  const int threads = usable_threads(resources.threads);
  Findings findings{.limit = limit_of(options)};
  const Halt halt = with_engine(Task::kCount, problem, filter, [&]<typename Engine>(Engine engine) {
    // A short count is over before threads would have started.
    Halt state = engine.run(threads == 1 ? kUnlimited : slice, limits, findings);
    if (state != Halt::kPaused) return state;
    with_threads(threads, [&] {
      state =
          ParallelCount<Engine, Findings>(threads, slice, limits, findings).run(std::move(engine));
    });
    return state;
  });
  return count_result(std::to_string(findings.count), halt);
}

}  // namespace gridsmith

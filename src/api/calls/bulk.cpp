#include "gridsmith/bulk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/refuse.hpp"
#include "core/threads.hpp"
#include "formats/typed/line.hpp"
#include "sudoku/model.hpp"
#include "sudoku/solve/count.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace {

using sudoku::bulk::Answer;
using sudoku::bulk::Givens;

constexpr std::size_t kCells = sudoku::kClassicCells;

/// The lanes run dry at the end of a batch, and the answers should stay in the cache.
constexpr std::size_t kLargestBatch = 8192;
constexpr std::size_t kSmallestBatch = 512;

Givens givens_of(std::span<const Digit> digits, std::size_t index) {
  const std::span<const Digit> own = digits.subspan(index * kCells, kCells);
  Digit highest = 0;
  for (const Digit digit : own) highest = std::max(highest, digit);
  return highest <= sudoku::kClassicSize ? own.data() : nullptr;
}

Givens givens_of(std::span<const std::string_view> lines, std::size_t index) {
  return formats::are_classic_cells(lines[index]) ? reinterpret_cast<Givens>(lines[index].data())
                                                  : nullptr;
}

/// Calls `take(index, givens, answer)` for each puzzle, on any thread.
template <typename Take>
void answer_each(const ClassicPuzzles& puzzles, std::size_t count, sudoku::bulk::Goal goal,
                 const Resources& resources, Take take) {
  const auto* const digits = std::get_if<0>(&puzzles);
  refuse_if(
      digits != nullptr ? digits->size() != count * kCells : std::get<1>(puzzles).size() != count,
      "there is room for the results of {} puzzles, and the input has another number", count);
  const int threads = count > kSmallestBatch ? usable_threads(resources.threads) : 1;
  const std::size_t size =
      std::clamp(count / threads / (threads == 1 ? 1 : 4), kSmallestBatch, kLargestBatch);
  const auto answer_batch = [&](std::size_t batch) {
    static thread_local std::vector<Givens> givens;
    static thread_local std::vector<Answer> answers;
    const std::size_t first = batch * size;
    givens.resize(std::min(size, count - first));
    answers.resize(std::max(answers.size(), givens.size()));
    for (std::size_t at = 0; at < givens.size(); ++at) {
      givens[at] = std::visit([&](auto all) { return givens_of(all, first + at); }, puzzles);
      if (givens[at] != nullptr) continue;
      throw InvalidPuzzle(
          fmt::format("the puzzle at index {} is not 81 digits or empty cells", first + at),
          static_cast<int>(first + at));
    }
    const Limits limits(resources);
    if (limits.cancelled()) {
      std::ranges::fill(answers, Answer{});
    } else {
      sudoku::bulk::solve(givens, goal, limits, answers);
    }
    for (std::size_t at = 0; at < givens.size(); ++at) take(first + at, givens[at], answers[at]);
  };
  with_threads(threads, [&] { for_each_number((count + size - 1) / size, threads, answer_batch); });
}

}  // namespace

void solve_many(ClassicPuzzles puzzles, std::span<Status> statuses, std::span<Digit> solutions,
                bool first, const Resources& resources) {
  refuse_if(solutions.size() != kCells * statuses.size(),
            "the solutions need 81 digits for each status");
  const auto take = [&](std::size_t index, Givens /*givens*/, const Answer& answer) {
    statuses[index] = status_of(answer.count, answer.finished, first);
    if (answer.count > 0) {
      std::copy_n(answer.solutions[0].begin(), kCells, &solutions[index * kCells]);
    } else {
      std::fill_n(&solutions[index * kCells], kCells, 0);
    }
  };
  answer_each(puzzles, statuses.size(), sudoku::solving_goal(first), resources, take);
}

void count_many(ClassicPuzzles puzzles, std::span<Status> statuses, std::span<std::uint64_t> counts,
                std::uint64_t limit, const Resources& resources) {
  refuse_if(counts.size() != statuses.size(), "there must be as many counts as statuses");
  limit = limit_of({limit});
  const auto take = [&](std::size_t index, Givens givens, const Answer& answer) {
    std::optional<CountResult> result = sudoku::count_of(answer, limit);
    if (!result) {
      Sudoku puzzle(sudoku::kClassicSize);
      std::ranges::transform(std::span(givens, kCells), puzzle.givens.values().begin(),
                             sudoku::bulk::digit_of);
      result = sudoku::count(puzzle, limit, 1, Limits(resources));
    }
    statuses[index] = result->status;
    counts[index] = std::stoull(result->count);
  };
  answer_each(puzzles, statuses.size(), sudoku::counting_goal(limit), resources, take);
}

}  // namespace gridsmith

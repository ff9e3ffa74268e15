#include "sudoku/generate/classic.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "sudoku/model.hpp"
#include "sudoku/solve/bulk/solver.hpp"
#include "sudoku/solve/single.hpp"

namespace gridsmith::sudoku {
namespace {

constexpr std::uint64_t kStepsPerQuestion = 24;
/// A round of the bulk solver costs the same however few of its lanes are busy.
constexpr std::size_t kFewestInBulk = 64;

using Nine = std::array<int, kClassicSize>;

Nine shuffled_nine(Random& random) {
  Nine numbers{};
  std::iota(numbers.begin(), numbers.end(), 0);
  random.shuffle(numbers);
  return numbers;
}

/// Within their bands, and the bands among themselves.
Nine shuffled_lines(Random& random) {
  Nine lines{};
  std::array bands = {0, 3, 6};
  random.shuffle(bands);
  for (int band = 0; band < 3; ++band) {
    const auto three = std::span(lines).subspan(3 * band, 3);
    std::iota(three.begin(), three.end(), bands[band]);
    random.shuffle(three);
  }
  return lines;
}

/// The three boxes on the diagonal do not see each other, and any digits there can be completed.
bulk::Digits random_start(Random& random) {
  bulk::Digits start{};
  for (const int box : {0, 4, 8}) {
    const Nine digits = shuffled_nine(random);
    for (int cell = 0; cell < kClassicSize; ++cell) {
      start[bulk::first_cell(box, cell / 3) + (cell % 3)] = static_cast<Digit>(digits[cell] + 1);
    }
  }
  return start;
}

/// The solver favours low digits and early cells, which this hides.
Grid scrambled_grid(const bulk::Digits& filled, Random& random) {
  const Nine digits = shuffled_nine(random);
  const Nine rows = shuffled_lines(random);
  const Nine columns = shuffled_lines(random);
  Grid grid(kClassicSize);
  for (int row = 0; row < kClassicSize; ++row) {
    for (int column = 0; column < kClassicSize; ++column) {
      const Digit digit = filled[(rows[row] * kClassicSize) + columns[column]];
      grid[Cell{row, column}] = static_cast<Digit>(digits[digit - 1] + 1);
    }
  }
  return grid;
}

}  // namespace

void dig_in_bulk(std::span<Digger> diggers) {
  std::vector<Digger*> busy;
  for (Digger& digger : diggers) busy.push_back(&digger);
  std::vector<Digger*> asking;
  std::vector<bulk::Givens> questions;
  std::vector<bulk::Answer> answers(diggers.size());
  while (!busy.empty()) {
    std::erase_if(busy, [](Digger* digger) { return !digger->dig(); });
    questions.clear();
    asking.clear();
    for (Digger* digger : busy) {
      const std::optional<int> count =
          busy.size() < kFewestInBulk ? count_single(digger->givens()) : std::nullopt;
      if (count > 1) digger->put_back();
      if (count) continue;
      asking.push_back(digger);
      questions.push_back(digger->givens().values().data());
    }
    if (asking.empty()) continue;
    bulk::solve(questions, {.limit = 2, .keep_solutions = false}, Limits(), answers);
    for (std::size_t at = 0; at < asking.size(); ++at) {
      if (answers[at].count > 1) asking[at]->put_back();
    }
  }
}

std::vector<Candidate> dig_classics(std::span<Effort> efforts, std::span<const Orbit> orbits,
                                    std::optional<Range> clues) {
  // A batch takes a few hundredths of a second, so it runs to its end.

  std::vector<bulk::Digits> starts(efforts.size());
  std::vector<bulk::Givens> questions;
  for (std::size_t at = 0; at < efforts.size(); ++at) {
    starts[at] = random_start(efforts[at].random);
    questions.push_back(starts[at].data());
  }
  std::vector<bulk::Answer> answers(efforts.size());
  bulk::solve(questions, {.limit = 1}, Limits(), answers);

  std::vector<Digger> diggers;
  diggers.reserve(efforts.size());
  for (std::size_t at = 0; at < efforts.size(); ++at) {
    Random& random = efforts[at].random;
    diggers.emplace_back(scrambled_grid(answers[at].solutions[0], random), orbits, clues, random);
  }
  dig_in_bulk(diggers);

  const Sudoku rules(kClassicSize);
  std::vector<Candidate> candidates;
  candidates.reserve(diggers.size());
  for (Digger& digger : diggers) {
    candidates.emplace_back(std::move(digger).finish(rules, true)).steps =
        kStepsPerQuestion * orbits.size();
  }
  return candidates;
}

}  // namespace gridsmith::sudoku

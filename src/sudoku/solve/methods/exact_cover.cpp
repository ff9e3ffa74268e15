// An option puts a digit in a cell, and covers that cell and that digit in each of its houses and
// its cage. A cage with a sum also picks one set of digits that adds up, by an option that covers
// the digits which the set leaves out.
#include "sudoku/solve/methods/exact_cover.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "core/cell_names.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/solve/general/constraints.hpp"
#include "sudoku/solve/methods/methods.hpp"

namespace gridsmith::sudoku {
namespace {

/// The cages of a 16×16 never have this many in all.
constexpr int kMostDigitSets = 100'000;

class Encoding {
 public:
  Encoding(const Sudoku& puzzle, const Constraints& rules)
      : size_(rules.size), first_items_(rules.area) {
    for (int cell = 0; cell < rules.area; ++cell) add_item(cell_name(puzzle.givens.cell_at(cell)));
    for (int house = 0; house < rules.house_count; ++house) {
      const char kind = std::string_view(rules.has_regions ? "RCBDD" : "RCDD")[house / size_];
      add_group(fmt::format("{}{}", kind, (house % size_) + 1), rules.house(house), true);
    }
    std::size_t cages = rules.distinct_sums.size();
    for (const CellList cage : rules.sumless_cages)
      add_group(cage_name(cages++), rules[cage], false);
    std::vector<int> cage_items;
    cage_items.reserve(rules.distinct_sums.size());
    for (const DistinctSum& cage : rules.distinct_sums)
      cage_items.push_back(add_group(cage_name(cage_items.size()), rules[cage.cells], true));
    if (rules.impossible) add_item("never");
    for (int cell = 0; cell < rules.area; ++cell) add_placements(cell, puzzle.givens[cell]);
    for (std::size_t at = 0; at < cage_items.size(); ++at) {
      const DistinctSum& cage = rules.distinct_sums[at];
      entries_ = {{add_item(cage_name(at))}};
      add_digit_sets(cage_items[at], size_, static_cast<int>(cage.cells.count), cage.total);
    }
  }

  [[nodiscard]] const CoverProblem& problem() const { return problem_; }
  [[nodiscard]] NamedCoverProblem named() && { return {std::move(problem_), std::move(names_)}; }

  [[nodiscard]] Grid grid_of(const Cover& cover) const {
    Grid grid(size_);
    for (const int option : cover) {
      if (option < std::ssize(digits_)) grid[problem_.option(option)[0].item] = digits_[option];
    }
    return grid;
  }

 private:
  static std::string cage_name(std::size_t number) { return fmt::format("K{}", number + 1); }

  int add_item(std::string name, bool is_primary = true) {
    names_.push_back(std::move(name));
    return is_primary ? problem_.add_primary() : problem_.add_secondary();
  }

  /// Returns the item of its digit 1.
  int add_group(const std::string& name, Cells cells, bool has_every_digit) {
    const int first = static_cast<int>(problem_.items().size());
    for (int digit = 1; digit <= size_; ++digit)
      add_item(fmt::format("{}#{}", name, digit), has_every_digit);
    for (const int cell : cells) first_items_[cell].push_back(first);
    return first;
  }

  void add_placements(int cell, int given) {
    for (int digit = 1; digit <= size_; ++digit) {
      if (given != 0 && digit != given) continue;
      entries_ = {{cell}};
      for (const int first : first_items_[cell]) entries_.push_back({first + digit - 1});
      problem_.add_option(entries_);
      digits_.push_back(static_cast<Digit>(digit));
    }
  }

  /// Each way for `count` of the digits up to `highest` to make `total`.
  void add_digit_sets(int first_item, int highest, int count, int total) {
    const int least = count * (count + 1) / 2;
    if (count < 0 || count > highest || total < least || total > (count * (highest + 1)) - least)
      return;
    if (highest == 0) {
      if (problem_.add_option(entries_) - std::ssize(digits_) < kMostDigitSets) return;
      throw InvalidPuzzle(fmt::format(
          "as an exact cover, the cages may have {} sets of digits at most", kMostDigitSets));
    }
    add_digit_sets(first_item, highest - 1, count - 1, total - highest);
    entries_.push_back({first_item + highest - 1});
    add_digit_sets(first_item, highest - 1, count, total);
    entries_.pop_back();
  }

  int size_;
  CoverProblem problem_;
  std::vector<std::string> names_;
  /// By cell, the first item of each of its groups.
  std::vector<std::vector<int>> first_items_;
  /// By option, for those that fill a cell.
  std::vector<Digit> digits_;
  std::vector<CoverProblem::Entry> entries_;
};

}  // namespace

NamedCoverProblem cover_problem_of(const Sudoku& puzzle) {
  return Encoding(puzzle, Constraints(puzzle)).named();
}

Halt cover_exactly(const Sudoku& puzzle, const Resources& resources, Findings& findings) {
  const Constraints rules(puzzle);
  if (rules.impossible) return Halt::kExhausted;
  const Encoding encoding(puzzle, rules);
  if (!findings.visit) {
    const CountResult result = count_covers(encoding.problem(), {findings.limit}, {}, resources);
    findings.count = std::stoull(result.count);
    if (result.interrupted) return Halt::kInterrupted;
    return result.status == Status::kExact ? Halt::kExhausted : Halt::kSatisfied;
  }
  bool wants_more = true;
  const auto report = [&](const Cover& cover) {
    return wants_more = findings.add(encoding.grid_of(cover));
  };
  if (!for_each_cover(encoding.problem(), report, {}, resources)) return Halt::kInterrupted;
  return wants_more ? Halt::kExhausted : Halt::kSatisfied;
}

}  // namespace gridsmith::sudoku

#include "sudoku/solve/sat_encoding.hpp"

#include "sat/encodings.hpp"

namespace gridsmith::sudoku {

bool SatEncoding::fits(const Constraints& constraints) {
  constexpr std::uint64_t kMostSumStates = 1'000'000;
  const std::uint64_t size = constraints.size;
  std::uint64_t states = 0;
  for (const DistinctSum& sum : constraints.distinct_sums) {
    // An estimate: digits × counts × totals, of which about one in twelve can be reached.
    const std::uint64_t count = sum.cells.count;
    states += size * count * (count * (size - count)) / 12;
  }
  return states <= kMostSumStates;
}

SatEncoding::SatEncoding(const Constraints& constraints, std::span<const DigitSet> candidates,
                         sat::Formula& formula)
    : size_(constraints.size), variables_(static_cast<std::size_t>(constraints.area) * size_) {
  for (int cell = 0; cell < constraints.area; ++cell) {
    for (DigitSet digits = candidates[cell]; digits != 0; digits &= digits - 1)
      variables_[(cell * size_) + lowest_digit(digits) - 1] = formula.new_variable();
  }
  for (int cell = 0; cell < constraints.area; ++cell) add_cell(cell, formula);
  for (int house = 0; house < constraints.house_count; ++house) {
    for (int digit = 1; digit <= size_; ++digit)
      sat::exactly_one(formula, places(constraints.house(house), digit));
  }
  for (const CellList cage : constraints.sumless_cages)
    add_all_different(constraints[cage], formula);
  for (const DistinctSum& sum : constraints.distinct_sums)
    add_sum(constraints[sum.cells], sum.total, formula);
}

std::vector<sat::Literal> SatEncoding::places(Cells cells, int digit) const {
  std::vector<sat::Literal> literals;
  for (const CellIndex cell : cells) {
    if (variable(cell, digit) != 0) literals.push_back(variable(cell, digit));
  }
  return literals;
}

void SatEncoding::add_cell(int cell, sat::Formula& formula) const {
  std::vector<sat::Literal> literals;
  for (int digit = 1; digit <= size_; ++digit) {
    if (variable(cell, digit) != 0) literals.push_back(variable(cell, digit));
  }
  sat::exactly_one(formula, literals);
}

void SatEncoding::add_all_different(Cells cells, sat::Formula& formula) const {
  for (int digit = 1; digit <= size_; ++digit) sat::at_most_one(formula, places(cells, digit));
}

void SatEncoding::add_sum(Cells cells, int total, sat::Formula& formula) const {
  add_all_different(cells, formula);
  std::vector<sat::Weighted> digits;
  for (int digit = 1; digit <= size_; ++digit) {
    const std::vector<sat::Literal> literals = places(cells, digit);
    if (!literals.empty()) digits.push_back({sat::any_of(formula, literals), digit});
  }
  sat::subset_sum(formula, digits, static_cast<int>(cells.size()), total);
}

}  // namespace gridsmith::sudoku

#include "sudoku/clues/fewest/split_sets.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <tuple>

namespace gridsmith::sudoku::fewest {
namespace {

constexpr std::size_t kMostSets = 40'000;

auto sieve_order(Halves set) {
  return std::tuple(count_bits(set.back), set.back, count_bits(set.front), set.front);
}

int size_of(Halves set) {
  return count_bits(set.front) + count_bits(set.back);
}

void forget_largest(std::vector<Halves>& sets) {
  std::ranges::sort(sets, {}, [](Halves set) { return std::pair(size_of(set), sieve_order(set)); });
  sets.resize(kMostSets / 2);
  std::ranges::sort(sets, {}, sieve_order);
}

}  // namespace

SplitSets::SplitSets(const Target& target, Split split)
    : cell_count_(target.cell_count()),
      thirds_{(split.back + 1) % 3, (split.back + 2) % 3, split.back},
      bits_(cell_count_) {
  const Thirds cells = thirds_of(target, split.by_columns);
  front_cells_ = cells[thirds_[0]];
  first_third_size_ = static_cast<int>(front_cells_.size());
  std::ranges::copy(cells[thirds_[1]], std::back_inserter(front_cells_));
  back_cells_ = cells[split.back];
  for (std::size_t bit = 0; bit < front_cells_.size(); ++bit)
    bits_[front_cells_[bit]].front = Word{1} << bit;
  for (std::size_t bit = 0; bit < back_cells_.size(); ++bit)
    bits_[back_cells_[bit]].back = Word{1} << bit;
  back_ = cells_of({0, low_bits(static_cast<int>(back_cells_.size()))});
}

void SplitSets::add(std::span<const CellSet> sets) {
  std::vector<Halves> all;
  std::vector<Halves> known(fronts_.size());
  for (std::size_t at = 0; at < known.size(); ++at) known[at] = {fronts_[at], backs_[at]};
  std::vector<Halves> added(sets.size());
  std::ranges::transform(sets, added.begin(), [&](const CellSet& set) { return halves_of(set); });
  std::ranges::sort(added, {}, sieve_order);
  all.reserve(known.size() + added.size());
  std::ranges::merge(known, added, std::back_inserter(all), {}, sieve_order, sieve_order);
  all.erase(std::ranges::unique(all).begin(), all.end());
  if (all.size() > kMostSets) forget_largest(all);
  fronts_.resize(all.size());
  backs_.resize(all.size());
  std::ranges::transform(all, fronts_.begin(), &Halves::front);
  std::ranges::transform(all, backs_.begin(), &Halves::back);
}

SieveJob SplitSets::job_for(const Subproblem& part) const {
  const Halves allowed = halves_of(part.allowed);
  const int back_clues = part.room[thirds_[2]];
  return {.fronts = fronts_,
          .backs = backs_,
          .chosen = halves_of(part.chosen),
          .front = {allowed.front,
                    part.clues - back_clues,
                    low_bits(first_third_size_),
                    {part.room[thirds_[0]], part.room[thirds_[1]]}},
          .back = {allowed.back, back_clues, 0, {back_clues, back_clues}}};
}

Halves SplitSets::halves_of(const CellSet& set) const {
  Halves halves;
  set.for_each([&](int cell) {
    halves.front |= bits_[cell].front;
    halves.back |= bits_[cell].back;
  });
  return halves;
}

CellSet SplitSets::cells_of(Halves halves) const {
  CellSet set(cell_count_);
  for_each_bit(halves.front, [&](int bit) { set.insert(front_cells_[bit]); });
  for_each_bit(halves.back, [&](int bit) { set.insert(back_cells_[bit]); });
  return set;
}

void SplitSets::add_probes(Word front, const CellSet& chosen, std::vector<CellSet>& probes) const {
  const Halves fixed = halves_of(chosen);
  std::vector<Word> known;
  const auto is_tiny = [](Word back) { return count_bits(back) <= 3; };
  const auto tiny = std::ranges::partition_point(backs_, is_tiny) - backs_.begin();
  front |= fixed.front;
  for (std::ptrdiff_t at = 0; at < tiny; ++at) {
    if ((fronts_[at] & front) == 0 && (known.empty() || known.back() != backs_[at]))
      known.push_back(backs_[at]);
  }
  const CellSet given = chosen | cells_of({front, 0}) | back_;
  probes.push_back(given);
  for (std::size_t line = 0; line + 3 <= back_cells_.size(); line += 3) {
    for (const Word cells : {0b011, 0b101, 0b110, 0b111}) {
      const Word open = cells << line;
      const auto lies_within = [&](Word back) { return (back & ~open) == 0; };
      if ((open & fixed.back) == 0 && std::ranges::none_of(known, lies_within))
        probes.push_back(given - cells_of({0, open}));
    }
  }
}

}  // namespace gridsmith::sudoku::fewest

// Grows each set from its first cell. Giving a cell a new digit displaces that digit from the
// cell's houses and cage, and the cells that held it must change in turn. When none is left to
// change and the cages add up, the changed cells are a set.
#include "sudoku/clues/unavoidable.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "sudoku/solve/general/constraints.hpp"
#include "sudoku/solve/general/digit_set.hpp"

namespace gridsmith::sudoku {
namespace {

constexpr std::uint64_t kNodesPerLimitCheck = 4096;

class Growth {
 public:
  Growth(const Target& target, const Limits& limits)
      : target_(&target), limits_(&limits), cells_(target.solution.area()) {
    const Constraints rules(target.puzzle);
    for (int house = 0; house < rules.house_count; ++house) add_group(rules.house(house), false);
    for (const CellList cage : rules.sumless_cages) add_group(rules[cage], false);
    for (const DistinctSum& cage : rules.distinct_sums) add_group(rules[cage.cells], true);
    for (int place = 0; place < target.cell_count(); ++place)
      cells_[target.cells[place]].place = place;
  }

  std::vector<CellSet> sets_up_to(int most_cells) {
    most_cells_ = most_cells;
    for (first_ = 0; first_ < target_->cell_count(); ++first_) {
      if (join(target_->cells[first_])) grow(0);
      leave_from(0);
    }
    std::vector<CellSet> sets(found_.begin(), found_.end());
    put_in_order(sets);
    std::vector<CellSet> minimal;
    for (CellSet& set : sets) {
      limits_->throw_if_reached();
      if (std::ranges::none_of(minimal, [&](const CellSet& part) { return set.includes(part); }))
        minimal.push_back(std::move(set));
    }
    return minimal;
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  /// A house or a cage.
  struct Group {
    /// By digit, the cell that holds it in the solution, or -1.
    std::vector<int> holders;
    bool has_sum;
    /// The new digits of its changed cells, and what they add to its sum.
    DigitSet new_digits = 0;
    int gain = 0;
  };

  struct CellState {
    [[nodiscard]] std::span<const int> groups() const { return {group_list.data(), group_count}; }

    std::array<int, 6> group_list{};
    std::size_t group_count = 0;
    /// In the target's cells, or -1.
    int place = -1;
    bool is_member = false;
  };

  void add_group(Cells cells, bool has_sum) {
    Group group{std::vector(target_->solution.size() + 1, -1), has_sum};
    for (const int cell : cells) {
      group.holders[target_->solution[cell]] = cell;
      cells_[cell].group_list[cells_[cell].group_count++] = static_cast<int>(groups_.size());
    }
    groups_.push_back(std::move(group));
  }

  /// False if the cell may not change, or the set has no room for it.
  bool join(int cell) {
    if (cell < 0 || cells_[cell].is_member) return true;
    if (cells_[cell].place < first_ || std::ssize(members_) == most_cells_) return false;
    cells_[cell].is_member = true;
    members_.push_back(cell);
    return true;
  }

  void leave_from(std::size_t count) {
    for (; members_.size() > count; members_.pop_back()) cells_[members_.back()].is_member = false;
  }

  /// The first `changed` members have their new digits.
  void grow(std::size_t changed) {
    if (++nodes_ % kNodesPerLimitCheck == 0) {
      limits_->report_nodes(kNodesPerLimitCheck);
      limits_->throw_if_reached();
    }
    if (changed == members_.size()) {
      close();
      return;
    }
    const std::span<const int> groups = cells_[members_[changed]].groups();
    const int old_digit = target_->solution[members_[changed]];
    DigitSet digits = low_bits(target_->solution.size()) & ~set_of(old_digit);
    for (const int group : groups) digits &= ~groups_[group].new_digits;
    for (const std::size_t count = members_.size(); digits != 0; digits &= digits - 1) {
      const int digit = lowest_digit(digits);
      const auto displaces = [&](int group) { return join(groups_[group].holders[digit]); };
      if (std::ranges::all_of(groups, displaces)) {
        toggle(groups, digit, digit - old_digit);
        grow(changed + 1);
        toggle(groups, digit, old_digit - digit);
      }
      leave_from(count);
    }
  }

  void toggle(std::span<const int> groups, int digit, int gain) {
    for (const int group : groups) {
      groups_[group].new_digits ^= set_of(digit);
      groups_[group].gain += gain;
    }
  }

  /// Records the set, unless another cell of some cage has to make up its sum.
  void close() {
    const std::size_t count = members_.size();
    for (std::size_t at = 0; at < count; ++at) {
      const Group& cage = groups_[cells_[members_[at]].groups().back()];
      if (!cage.has_sum || cage.gain == 0) continue;
      for (const int cell : cage.holders) {
        if (join(cell) && members_.size() > count) grow(count);
        leave_from(count);
      }
      return;
    }
    CellSet set(target_->cell_count());
    for (const int member : members_) set.insert(cells_[member].place);
    found_.insert(std::move(set));
  }

  const Target* target_;
  const Limits* limits_;
  std::vector<Group> groups_;
  std::vector<CellState> cells_;
  int most_cells_ = 0;
  int first_ = 0;
  std::vector<int> members_;
  std::set<CellSet> found_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

std::vector<CellSet> unavoidable_sets(const Target& target, int most_cells, const Limits& limits) {
  return Growth(target, limits).sets_up_to(most_cells);
}

std::vector<CellSet> small_unavoidable_sets(const Target& target, std::uint64_t node_budget,
                                            const Limits& limits) {
  Growth growth(target, limits);
  for (int most_cells = 4;; most_cells += 2) {
    std::vector<CellSet> sets = growth.sets_up_to(most_cells);
    if (most_cells >= target.cell_count() || growth.nodes() > node_budget) return sets;
  }
}

}  // namespace gridsmith::sudoku

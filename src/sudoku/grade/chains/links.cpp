#include "sudoku/grade/chains/links.hpp"

#include <algorithm>
#include <numeric>

#include "sudoku/grade/sums.hpp"

namespace gridsmith::sudoku::grade {
namespace {

/// A sum with more sets of digits than this links nothing usefully.
constexpr std::size_t kMostSets = 64;

}  // namespace

Links::Links(const Board& board) : numbers_(board.layout->area) {
  const Layout& layout = *board.layout;
  nodes.reserve(static_cast<std::size_t>(layout.area) * 4);
  groups.reserve(nodes.capacity());
  members_.reserve(nodes.capacity() * 4);
  for (int cell = 0; cell < layout.area; ++cell) {
    numbers_[cell] = node_count();
    for_each_digit(board.candidates(cell), [&](int digit) {
      members_.push_back(node_count());
      nodes.push_back({cell, set_of(digit), 0});
    });
    close_group(Kind::kCell, true, cell);
  }
  // Regions first and then lines, which is the order that Sudoku Explainer follows links in.
  for (int turn = 0; turn < layout.rules.house_count; ++turn) {
    const int house = (turn + (2 * layout.size)) % layout.rules.house_count;
    for (int digit = 1; digit <= layout.size; ++digit) {
      for_each_bit(board.places(house, digit), [&](int place) {
        members_.push_back(candidate_at(board, layout.cell_in(house, place), digit));
      });
      close_group(Kind::kHouse, true, house);
    }
  }
  add_cages(board);
  index_groups();
}

/// A cage has one of its sets of digits. Each digit is in one of its cells, or else left out by
/// that set.
void Links::add_cages(const Board& board) {
  const Constraints& rules = board.layout->rules;
  std::vector<DigitSet> sets;
  for (int cage = 0; cage < std::ssize(rules.distinct_sums); ++cage) {
    const Cells cells = rules[rules.distinct_sums[cage].cells];
    sets.clear();
    const bool is_listed =
        distinct_fillings(board, OpenSum(board, cells, rules.distinct_sums[cage].total), 0,
                          &sets) &&
        sets.size() <= kMostSets;
    const int first = node_count();
    for (std::size_t at = 0; is_listed && sets.size() > 1 && at < sets.size(); ++at) {
      members_.push_back(node_count());
      nodes.push_back({-1, sets[at], cage});
    }
    close_group(Kind::kCage, true, cage);
    for (int digit = 1; digit <= rules.size; ++digit) {
      add_candidates(board, cells, digit);
      if (members_.size() == closed_members_) continue;
      for (int node = first; node < node_count(); ++node) {
        if ((nodes[node].digits & set_of(digit)) == 0) members_.push_back(node);
      }
      close_group(Kind::kCage,
                  is_listed && (sets.size() > 1 || (sets.front() & set_of(digit)) != 0), cage);
    }
  }
  for (const CellList cage : rules.sumless_cages) {
    for (int digit = 1; digit <= rules.size; ++digit) {
      add_candidates(board, rules[cage], digit);
      close_group(Kind::kCage, false, -1);
    }
  }
}

int Links::candidate_at(const Board& board, int cell, int digit) const {
  return numbers_[cell] + count_bits(board.candidates(cell) & (set_of(digit) - 1));
}

void Links::add_candidates(const Board& board, Cells cells, int digit) {
  for (const int cell : cells) {
    if ((board.candidates(cell) & set_of(digit)) != 0)
      members_.push_back(candidate_at(board, cell, digit));
  }
}

void Links::close_group(Kind kind, bool is_exact, int origin) {
  const auto count = static_cast<int>(members_.size() - closed_members_);
  if (count < 2) {
    members_.resize(closed_members_);
    return;
  }
  groups.push_back({static_cast<int>(closed_members_), count, kind, is_exact, origin});
  closed_members_ = members_.size();
}

void Links::restrict(const Links& whole, std::span<const std::uint8_t> is_open) {
  nodes.resize(whole.nodes.size() + 1);
  numbers_.resize(whole.nodes.size());
  int kept = 0;
  for (int node = 0; node < whole.node_count(); ++node) {
    numbers_[node] = kept;
    nodes[kept] = {whole.nodes[node].cell, whole.nodes[node].digits, node};
    kept += is_open[node];
  }
  nodes.resize(kept);
  groups.resize(whole.groups.size() + 1);
  members_.resize(whole.members_.size() + 1);
  int end = 0;
  kept = 0;
  for (int group = 0; group < whole.group_count(); ++group) {
    const int first = end;
    for (const int node : whole.members_of(group)) {
      members_[end] = numbers_[node];
      end += is_open[node];
    }
    groups[kept] = {first, end - first, whole.groups[group].kind, whole.groups[group].is_exact,
                    group};
    kept += end - first >= 2 ? 1 : 0;
    end = end - first >= 2 ? end : first;
  }
  groups.resize(kept);
  members_.resize(end);
  index_groups();
}

void Links::index_groups() {
  first_memberships_.assign(nodes.size() + 2, 0);
  for (const int node : members_) ++first_memberships_[node + 2];
  std::partial_sum(first_memberships_.begin(), first_memberships_.end(),
                   first_memberships_.begin());
  memberships_.resize(members_.size());
  for (int group = 0; group < group_count(); ++group) {
    for (const int node : members_of(group)) memberships_[first_memberships_[node + 1]++] = group;
  }
}

}  // namespace gridsmith::sudoku::grade

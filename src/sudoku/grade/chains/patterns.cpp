// In terms of groups they are one idea. If the true member of an exact group must lie in another
// group, the rest of that is false. Pairs and X-wings do the same with two exact groups and two
// others.
#include "sudoku/grade/chains/patterns.hpp"

#include <algorithm>

namespace gridsmith::sudoku::grade {
namespace {

bool is_in(const Links& links, int node, int group) {
  bool found = false;
  for (const int own : links.groups_of(node)) found |= own == group;
  return found;
}

void find_locked(const Links& links, int group, std::vector<PatternFinding>& found) {
  const std::span<const int> members = links.members_of(group);
  for (const int wider : links.groups_of(members.front())) {
    const auto is_inside = [&](int node) { return is_in(links, node, wider); };
    if (links.groups[wider].count <= links.groups[group].count || !is_inside(members.back()) ||
        !std::ranges::all_of(members, is_inside))
      continue;
    for (const int node : links.members_of(wider)) {
      if (!is_in(links, node, group)) found.push_back({node, {group, group}});
    }
  }
}

/// `near` and `beside` share the group `wider`. Each is in a pair, and the partners may share one
/// too.
void find_pairs_across(const Links& links, int wider, int near, int beside,
                       std::vector<PatternFinding>& found) {
  for (const int one : links.groups_of(near)) {
    if (!links.is_pair(one)) continue;
    for (const int other : links.groups_of(beside)) {
      if (!links.is_pair(other) || links.groups[one].kind != links.groups[other].kind) continue;
      const int far = links.partner_in(one, near);
      const int far_beside = links.partner_in(other, beside);
      if (far == far_beside || far == beside || far_beside == near ||
          std::ranges::none_of(links.groups_of(far),
                               [&](int group) { return is_in(links, far_beside, group); }))
        continue;
      for (const int node : links.members_of(wider)) {
        if (node != near && node != beside) found.push_back({node, {one, other}});
      }
    }
  }
}

}  // namespace

void find_patterns(const Links& links, std::vector<PatternFinding>& found) {
  found.clear();
  for (int group = 0; group < links.group_count(); ++group) {
    if (links.groups[group].is_exact && links.groups[group].kind != Links::Kind::kCell)
      find_locked(links, group, found);
  }
  if (!found.empty()) return;
  std::vector<std::uint8_t> is_paired(links.nodes.size());
  for (int group = 0; group < links.group_count(); ++group) {
    if (links.is_pair(group))
      is_paired[links.members_of(group)[0]] = is_paired[links.members_of(group)[1]] = 1;
  }
  for (int wider = 0; wider < links.group_count(); ++wider) {
    const std::span<const int> members = links.members_of(wider);
    for (std::size_t second = 1; members.size() > 2 && second < members.size(); ++second) {
      for (const int first : members.first(is_paired[members[second]] != 0 ? second : 0)) {
        if (is_paired[first] != 0) find_pairs_across(links, wider, first, members[second], found);
      }
    }
  }
}

}  // namespace gridsmith::sudoku::grade

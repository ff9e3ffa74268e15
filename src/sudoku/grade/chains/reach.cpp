#include "sudoku/grade/chains/reach.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace gridsmith::sudoku::grade {
namespace {

constexpr int kMostWords = (Reach::kMostNodes + 63) / 64;
/// Longer chains are left to the nets.
constexpr int kMostLevels = 64;

}  // namespace

bool Reach::is_usable_pair(int group) const {
  if (!links_->is_pair(group)) return false;
  const Links::Kind kind = links_->groups[group].kind;
  return through_ == Through::kEverything ||
         kind == (through_ == Through::kCellPairs ? Links::Kind::kCell : Links::Kind::kHouse);
}

void Reach::load(const Links& links, Through through) {
  links_ = &links;
  through_ = through;
  words_ = (links.node_count() + 63) / 64;
  linked_.assign(static_cast<std::size_t>(links.node_count()) * words_, 0);
  partners_.assign(linked_.size(), 0);
  has_partner_.assign(words_, 0);
  const auto add = [&](std::vector<Word>& sets, int row, int node) {
    sets[(row * words_) + (node / 64)] |= Word{1} << (node % 64);
  };
  for (int group = 0; group < links.group_count(); ++group) {
    if (through == Through::kHousesAlone && links.groups[group].kind != Links::Kind::kHouse)
      continue;
    const std::span<const int> members = links.members_of(group);
    for (std::size_t second = 1; second < members.size(); ++second) {
      for (const int first : members.first(second)) {
        add(linked_, first, members[second]);
        add(linked_, members[second], first);
      }
    }
    for (const int node : is_usable_pair(group) ? members : std::span<const int>()) {
      add(partners_, node, links.partner_in(group, node));
      add(has_partner_, 0, node);
    }
  }
  steps += 10 * links.nodes.size();
}

Reach::Spread Reach::spread_from(int node, int most_levels, bool stops_at_clash) {
  // The usual sizes get loops that are unrolled.
  switch (words_) {
    case 1: return spread_with<1>(node, most_levels, stops_at_clash);
    case 2: return spread_with<2>(node, most_levels, stops_at_clash);
    case 3: return spread_with<3>(node, most_levels, stops_at_clash);
    case 4: return spread_with<4>(node, most_levels, stops_at_clash);
    default: return spread_with<0>(node, most_levels, stops_at_clash);
  }
}

template <int kWords>
auto Reach::implied_by(const Word* nodes, bool are_true) const {
  const int words = kWords > 0 ? kWords : words_;
  const Word* const rows = are_true ? linked_.data() : partners_.data();
  std::array<Word, (kWords > 0 ? kWords : kMostWords)> implied;
  std::fill_n(implied.begin(), words, 0);
  for (int word = 0; word < words; ++word) {
    for_each_bit(nodes[word] & (are_true ? ~Word{0} : has_partner_[word]), [&](int bit) {
      const Word* const row = rows + (((64 * word) + bit) * words);
      for (int at = 0; at < words; ++at) implied[at] |= row[at];
    });
  }
  return implied;
}

template <int kWords>
Reach::Spread Reach::spread_with(int node, int most_levels, bool stops_at_clash) {
  const int words = kWords > 0 ? kWords : words_;
  most_levels = std::min(most_levels, kMostLevels);
  const std::size_t room = sets_end_ + (static_cast<std::size_t>(most_levels + 3) * words);
  if (sets_.size() < room) sets_.resize(2 * room);
  Spread spread{sets_end_, 1};
  Word* const all = &sets_[sets_end_];
  Word* last = all + (2 * words);
  std::fill_n(all, 3 * words, 0);
  all[node / 64] = last[node / 64] = Word{1} << (node % 64);
  for (; spread.levels < most_levels && spread.clash < 0; ++spread.levels, last += words) {
    const bool makes_false = spread.levels % 2 != 0;
    const auto next = implied_by<kWords>(last, makes_false);
    Word* const same = all + (makes_false ? words : 0);
    const Word* const opposite = all + (makes_false ? 0 : words);
    Word any = 0;
    for (int word = 0; word < words; ++word) {
      any |= last[words + word] = next[word] & ~same[word];
      same[word] |= next[word];
      if (stops_at_clash && (next[word] & opposite[word]) != 0)
        spread.clash = (64 * word) + std::countr_zero(next[word] & opposite[word]);
    }
    if (any == 0) break;
  }
  sets_end_ += static_cast<std::size_t>(spread.levels + 2) * words;
  steps += 4 * spread.levels * words;
  return spread;
}

/// Two chains to a clash at level n, with one of them read backwards, are a chain of 2n claims.
void Reach::refute_each(std::span<const std::uint8_t> truths, int largest,
                        std::vector<Argument>& found) {
  for (int node = 0; node < links_->node_count(); ++node) {
    if (!truths.empty() && (truths[node] != 0 || links_->nodes[node].cell < 0)) continue;
    sets_end_ = 0;
    const Spread spread = spread_from(node, (largest / 2) + 1, true);
    if (spread.clash >= 0) found.push_back({off(node), 2 * (spread.levels - 1)});
  }
}

void Reach::compare_cases(std::vector<Argument>& found) {
  sets_end_ = 0;
  spreads_.resize(links_->nodes.size());
  for (int node = 0; node < links_->node_count(); ++node)
    spreads_[node] = spread_from(node, kMostLevels, false);
  for (int group = 0; group < links_->group_count(); ++group) {
    if (links_->groups[group].count < 3 || !links_->groups[group].is_exact) continue;
    const std::span<const int> members = links_->members_of(group);
    // The true nodes and the false ones lie side by side.
    for (int word = 0; word < 2 * words_; ++word) {
      Word shared = ~Word{0};
      for (const int node : members) shared &= set_of(spreads_[node], 0)[word];
      for_each_bit(shared, [&](int bit) {
        const Claim claim =
            word < words_ ? on((64 * word) + bit) : off((64 * (word - words_)) + bit);
        int size = 0;
        for (const int node : members) size += level_with(spreads_[node], claim) + 1;
        found.push_back({claim, size, Argument::Form::kCases, group});
      });
    }
  }
}

int Reach::level_with(const Spread& spread, Claim claim) const {
  int level = is_on(claim) ? 0 : 1;
  while (!has(level_of(spread, level), node_of(claim))) level += 2;
  return level;
}

std::vector<Claim> Reach::chain_to(const Spread& spread, Claim claim,
                                   std::vector<int>* pairs) const {
  std::vector<Claim> chain(level_with(spread, claim) + 1, claim);
  for (int level = static_cast<int>(chain.size()) - 2; level >= 0; --level) {
    const int later = node_of(chain[level + 1]);
    const Word* const row =
        &(level % 2 == 0 ? linked_ : partners_)[static_cast<std::size_t>(later) * words_];
    int word = 0;
    while ((row[word] & level_of(spread, level)[word]) == 0) ++word;
    const int node = (64 * word) + std::countr_zero(row[word] & level_of(spread, level)[word]);
    chain[level] = level % 2 == 0 ? on(node) : off(node);
    if (pairs == nullptr || level % 2 == 0) continue;
    pairs->push_back(*std::ranges::find_if(links_->groups_of(node), [&](int group) {
      return is_usable_pair(group) && links_->partner_in(group, node) == later;
    }));
  }
  return chain;
}

Proof Reach::proof_of(const Argument& argument) {
  Proof proof;
  if (argument.form == Argument::Form::kCases) {
    proof.exact_groups = {argument.subject};
    for (const int node : links_->members_of(argument.subject))
      proof.cases.push_back(chain_to(spreads_[node], argument.conclusion, &proof.exact_groups));
    return proof;
  }
  sets_end_ = 0;
  const Spread spread = spread_from(node_of(argument.conclusion), kMostLevels, true);
  std::vector<Claim>& chain =
      proof.cases.emplace_back(chain_to(spread, on(spread.clash), &proof.exact_groups));
  const std::vector<Claim> back = chain_to(spread, off(spread.clash), &proof.exact_groups);
  for (const Claim claim : std::views::reverse(back) | std::views::drop(1))
    chain.push_back(claim ^ 1);
  return proof;
}

std::vector<std::vector<Claim>> Reach::loops_through(int node, int largest) {
  std::vector<std::vector<Claim>> loops;
  if (!has(has_partner_.data(), node)) return loops;
  sets_end_ = 0;
  const Spread spread = spread_from(node, largest - 1, false);
  const auto close_from = [&](int last, int partner) {
    std::vector<Claim> loop = chain_to(spread, on(last), nullptr);
    if (std::ranges::count(loop, off(partner)) > 0) return;
    loop.push_back(off(partner));
    loops.push_back(std::move(loop));
  };
  for (const int group : links_->groups_of(node)) {
    if (!is_usable_pair(group)) continue;
    const int partner = links_->partner_in(group, node);
    // A loop of four is a pair or an X-wing.
    for (int level = 4; level < spread.levels; level += 2) {
      for (int word = 0; word < words_; ++word)
        for_each_bit(level_of(spread, level)[word] & linked_to(partner)[word],
                     [&](int bit) { close_from((64 * word) + bit, partner); });
    }
  }
  return loops;
}

}  // namespace gridsmith::sudoku::grade

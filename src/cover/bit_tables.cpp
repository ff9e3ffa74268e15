#include "cover/bit_tables.hpp"

#include <algorithm>
#include <span>

namespace gridsmith::cover {
namespace {

constexpr std::size_t kMostItems = 4096;

constexpr int words_for(int bits) {
  return (bits + 63) / 64;
}

void set_bit(std::uint64_t* words, int bit) {
  words[bit / 64] |= std::uint64_t{1} << (bit % 64);
}

struct Use {
  int option;
  int colour;
};

std::vector<std::vector<Use>> uses_by_item(const CoverProblem& problem) {
  std::vector<std::vector<Use>> uses(problem.items().size());
  for (int option = 0; option < problem.option_count(); ++option) {
    for (const auto [item, colour] : problem.option(option)) uses[item].push_back({option, colour});
  }
  return uses;
}

/// Makes the options that use one item exclude each other, unless they agree on a colour.
void add_conflicts(std::vector<Use>& uses, BitTables& tables) {
  std::vector<std::uint64_t> all(tables.row_words);
  const auto flip = [&](std::vector<std::uint64_t>& row, std::span<const Use> some) {
    for (const Use use : some) {
      row[tables.first_option_word + (use.option / 64)] ^= std::uint64_t{1} << (use.option % 64);
    }
  };
  flip(all, uses);
  std::ranges::sort(uses, {}, &Use::colour);
  for (auto first = uses.begin(); first != uses.end();) {
    const std::span<const Use> alike =
        std::ranges::equal_range(uses, first->colour, {}, &Use::colour);
    std::vector<std::uint64_t> rivals = all;
    if (first->colour != 0) flip(rivals, alike);
    for (const Use use : alike) {
      std::uint64_t* keep = &tables.keeps[static_cast<std::size_t>(use.option) * tables.row_words];
      for (std::size_t word = 0; word < rivals.size(); ++word) keep[word] &= ~rivals[word];
    }
    first += std::ssize(alike);
  }
}

int count_primaries(const CoverProblem& problem) {
  return static_cast<int>(std::ranges::count_if(problem.items(), &CoverProblem::Item::is_primary));
}

}  // namespace

bool BitTables::suit(const CoverProblem& problem, bool remembers) {
  const auto is_plain = [](const CoverProblem::Item& item) {
    return item.most == 1 && (item.least == 1 || !item.is_primary);
  };
  if (problem.option_count() > kMostOptions || problem.items().size() > kMostItems ||
      !std::ranges::all_of(problem.items(), is_plain)) {
    return false;
  }
  // A node costs this search every block, and Dancing Links the lists of one option's items.
  const std::size_t blocks = static_cast<std::size_t>(groups_for(count_primaries(problem))) *
                             words_for(problem.option_count());
  return blocks * problem.option_count() * problem.items().size() <=
         (remembers ? 32 : 3) * problem.entry_count() * problem.entry_count();
}

BitTables::BitTables(const CoverProblem& problem)
    : primary_count(count_primaries(problem)),
      first_option_word(1 + words_for(primary_count)),
      row_words(first_option_word + words_for(problem.option_count())),
      root(row_words),
      keeps(static_cast<std::size_t>(problem.option_count()) * row_words, ~std::uint64_t{0}) {
  const std::size_t words = words_for(problem.option_count());
  columns.resize(primary_count * words);
  blocks.resize(groups_for(primary_count) * words);
  for (int option = 0; option < problem.option_count(); ++option)
    set_bit(&root[first_option_word], option);
  std::vector<std::vector<Use>> uses = uses_by_item(problem);
  for (std::size_t item = 0, primary = 0; item < uses.size(); ++item) {
    add_conflicts(uses[item], *this);
    if (!problem.items()[item].is_primary) continue;
    set_bit(&root[1], static_cast<int>(primary));
    for (const Use use : uses[item]) {
      set_bit(&columns[primary * words], use.option);
      Block& block = blocks[(primary / kItemsPerGroup * words) + (use.option / 64)];
      set_bit(&block.items[primary % kItemsPerGroup], use.option % 64);
      keeps[(static_cast<std::size_t>(use.option) * row_words) + 1 + (primary / 64)] &=
          ~(std::uint64_t{1} << (primary % 64));
    }
    ++primary;
  }
}

}  // namespace gridsmith::cover

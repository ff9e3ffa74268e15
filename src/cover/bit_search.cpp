#include "cover/bit_search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cover/bit_search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridsmith::cover::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Word = std::uint64_t;
using Tag = hn::CappedTag<Word, BitTables::kItemsPerGroup>;
using Vector = hn::Vec<Tag>;
/// Keys are signed, as more instruction sets can compare those.
using SignedTag = hn::RebindToSigned<Tag>;
using Keys = hn::Vec<SignedTag>;

constexpr int kLanes = hn::MaxLanes(Tag());

/// A node's header has four fields of 16 bits. From the top: how many options the item to branch
/// on has, that item, the node's depth, and the option that led to it.
constexpr int kCountShift = 48;
constexpr int kItemShift = 32;
constexpr int kDepthShift = 16;
constexpr Word kField = 0xFFFF;
/// The count of a solution, where no item is open.
constexpr Word kSolved = 0x7FFF;

/// `kWords` is the number of words of options beside one word of items, or 0 for any numbers. With
/// few, it is quicker to keep them in registers and look at every block than to skip some.
template <int kWords>
class Kernel {
 public:
  explicit Kernel(BitSearch::State& state)
      : state_(state),
        tables_(*state.tables),
        first_option_word_(kWords > 0 ? 2 : tables_.first_option_word),
        row_words_(kWords > 0 ? 2 + kWords : tables_.row_words),
        groups_(BitTables::groups_for(tables_.primary_count)),
        blocks_(tables_.blocks.data()),
        keeps_(tables_.keeps.data()),
        columns_(tables_.columns.data()) {}

  /// Pauses once about `node_budget` more nodes have been judged.
  HWY_INLINE Halt run(std::uint64_t node_budget, Findings& findings) {
    Word* const parent = state_.stack.get();
    Word* const bottom = parent + row_words();
    Word* top = bottom + state_.top;
    if (state_.nodes == 0) {
      note_live_words(tables_.root.data());
      top = judge(top, tables_.root.data(), tables_.root.data(), 0);
    }
    const bool has_filter = static_cast<bool>(*state_.filter);
    const bool needs_path = has_filter || findings.visit;
    const bool recalls = !needs_path && state_.memo.is_awake(state_.nodes);
    Halt halt = Halt::kExhausted;
    std::uint64_t nodes = 1;
    while (top != bottom && halt == Halt::kExhausted) {
      top -= row_words();
      const Word header = *top;
      const Word depth = (header >> kDepthShift) & kField;
      const Cover path(&state_.path[1], depth);
      if (needs_path) state_.path[depth] = static_cast<int>(header & kField);
      if (has_filter && depth > 0 && !(*state_.filter)(path)) continue;
      if (recalls && is_recalled(top, top - bottom, state_.nodes + nodes, findings)) {
        if (findings.count == findings.limit) halt = Halt::kSatisfied;
        continue;
      }
      if (header >> kCountShift == kSolved) {
        if (!findings.add(path)) halt = Halt::kSatisfied;
        continue;
      }
      for (int word = 1; word < row_words(); ++word) parent[word] = top[word];
      note_live_words(parent);
      top = expand(top, parent, (header >> kItemShift) & kField, depth + 1);
      nodes += header >> kCountShift;
      if (nodes >= node_budget) halt = Halt::kPaused;
    }
    state_.top = top - bottom;
    state_.nodes += nodes;
    return halt;
  }

 private:
  [[nodiscard]] int row_words() const { return kWords > 0 ? 2 + kWords : row_words_; }
  [[nodiscard]] int first_option_word() const { return kWords > 0 ? 2 : first_option_word_; }

  /// If so, its solutions have been added.
  bool is_recalled(const Word* node, std::size_t height, std::uint64_t nodes, Findings& findings) {
    Memo& memo = state_.memo;
    memo.reach(height, nodes);
    const Word options = *node >> kCountShift;
    if (options == kSolved) memo.add_solution();
    if (options == kSolved || options == 1) return false;
    const auto below = memo.recall({node + 1, node + row_words()}, height, nodes);
    findings.count += std::min(below.value_or(0), findings.limit - findings.count);
    return below.has_value();
  }

  /// A node's children have options in no other words.
  HWY_INLINE void note_live_words(const Word* node) {
    if constexpr (kWords == 0) {
      int count = 0;
      for (int word = first_option_word_; word < row_words_; ++word) {
        live_words_[count] = word;
        count += static_cast<int>(node[word] != 0);
      }
      live_word_count_ = count;
    }
  }

  /// Last option first, so that the first comes off the stack first.
  HWY_INLINE Word* expand(Word* top, const Word* parent, Word item, Word depth) const {
    const int words = row_words() - first_option_word();
    const Word* const column = columns_ + (item * words);
    const Word* const live = parent + first_option_word();
    for (int first = (words - 1) / 64 * 64; first >= 0; first -= 64) {
      // One loop over all the options mispredicts less than one for each word.
      Word busy_words = 0;
      for (int word = first; word < std::min(words, first + 64); ++word) {
        busy_words |= static_cast<Word>((live[word] & column[word]) != 0) << (word - first);
      }
      for (Word done = 0; busy_words != 0;) {
        const int busy = 63 - std::countl_zero(busy_words);
        const int word = first + busy;
        const Word options = live[word] & column[word] & ~done;
        const int bit = (63 - std::countl_zero(options)) & 63;
        const Word is_last = static_cast<Word>(options == Word{1} << bit);
        done = (done | (Word{1} << bit)) & (is_last - 1);
        busy_words ^= is_last << busy;
        const Word option = (word * 64) + bit;
        top = judge(top, parent, keeps_ + (option * row_words()), (depth << kDepthShift) | option);
      }
    }
    return top;
  }

  /// Writes a child at the top, and returns the top above it if it is alive.
  HWY_INLINE Word* judge(Word* HWY_RESTRICT child, const Word* HWY_RESTRICT parent,
                         const Word* HWY_RESTRICT keep, Word header) const {
    for (int word = 1; word < row_words(); ++word) child[word] = parent[word] & keep[word];
    header |= tightest_item(child);
    *child = header;
    return child + (header >> kCountShift != 0 ? row_words() : 0);
  }

  /// Its count and number, in their places in a header.
  HWY_INLINE Word tightest_item(const Word* row) const {
    const SignedTag signed_tag;
    const auto* const open_items = reinterpret_cast<const std::uint8_t*>(row + 1);
    Keys best = hn::Set(signed_tag, kSolved << kCountShift);
    for (int group = 0; group < groups_; ++group) {
      if (kWords > 0 || open_items[group] != 0) best = lower(best, row, group, open_items[group]);
    }
    return hn::GetLane(hn::MinOfLanes(signed_tag, best));
  }

  /// Lowers each lane of `best` to the key of an open item of the group, if that is less.
  HWY_INLINE Keys lower(Keys best, const Word* row, int group, unsigned open_items) const {
    const Tag tag;
    const SignedTag signed_tag;
    for (int lane = 0; lane < BitTables::kItemsPerGroup; lane += kLanes) {
      // Highway may read eight bytes.
      const Word is_open = open_items >> lane;
      const Word first_item = (group * BitTables::kItemsPerGroup) + lane;
      const Vector key = hn::ShiftLeft<kCountShift>(counts(row, group, lane)) |
                         hn::ShiftLeft<kItemShift>(hn::Iota(tag, 0) + hn::Set(tag, first_item));
      best = hn::IfThenElse(
          hn::LoadMaskBits(signed_tag, reinterpret_cast<const std::uint8_t*>(&is_open)),
          hn::Min(best, hn::BitCast(signed_tag, key)), best);
    }
    return best;
  }

  HWY_INLINE Vector counts(const Word* row, int group, int lane) const {
    const Tag tag;
    Vector sum = hn::Zero(tag);
    const auto add = [&](int block, int word) HWY_ATTR {
      sum +=
          hn::PopulationCount(hn::Load(tag, &blocks_[block].items[lane]) & hn::Set(tag, row[word]));
    };
    if constexpr (kWords > 0) {
      for (int word = 0; word < kWords; ++word) add((group * kWords) + word, 2 + word);
    } else {
      const int offset = (group * (row_words_ - first_option_word_)) - first_option_word_;
      for (int at = 0; at < live_word_count_; ++at) add(offset + live_words_[at], live_words_[at]);
    }
    return sum;
  }

  BitSearch::State& state_;
  const BitTables& tables_;
  int first_option_word_;
  int row_words_;
  int groups_;
  const BitTables::Block* blocks_;
  const Word* keeps_;
  const Word* columns_;
  std::array<int, BitTables::kMostOptions / 64> live_words_;
  int live_word_count_ = 0;
};

template <int kWords>
HWY_NOINLINE Halt run_narrowest(BitSearch::State& state, std::uint64_t node_budget,
                                Findings& findings) {
  if constexpr (kWords > 0) {
    if (state.tables->first_option_word != 2 || state.tables->row_words != 2 + kWords) {
      return run_narrowest<kWords - 1>(state, node_budget, findings);
    }
  }
  return Kernel<kWords>(state).run(node_budget, findings);
}

Halt run_kernel(BitSearch::State& state, std::uint64_t node_budget, Findings& findings) {
  return run_narrowest<8>(state, node_budget, findings);
}

}  // namespace
}  // namespace gridsmith::cover::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsmith::cover {

HWY_EXPORT(run_kernel);

BitSearch::BitSearch(const CoverProblem& problem, const CoverFilter& filter)
    : BitSearch(std::make_shared<const BitTables>(problem), filter) {}

BitSearch::BitSearch(std::shared_ptr<const BitTables> tables, const CoverFilter& filter)
    : state_{std::move(tables), &filter} {
  // No option is on the stack twice. The first row is for the node being expanded, and one more is
  // for the root.
  state_.stack =
      scratch<std::uint64_t>(state_.tables->keeps.size() + (2 * state_.tables->root.size()));
  state_.path.resize(state_.tables->primary_count + 2);
}

Halt BitSearch::run(std::uint64_t node_budget, const Limits& limits, Findings& findings) {
  constexpr std::uint64_t kNodesPerCheck = 4096;
  const std::uint64_t start = state_.nodes;
  while (state_.nodes - start < node_budget) {
    const std::uint64_t before = state_.nodes;
    const Halt halt = HWY_DYNAMIC_DISPATCH(run_kernel)(
        state_, std::min(kNodesPerCheck, node_budget - (before - start)), findings);
    limits.report_nodes(state_.nodes - before);
    if (halt != Halt::kPaused) return halt;
    if (limits.reached()) return Halt::kInterrupted;
  }
  return Halt::kPaused;
}

BitSearch BitSearch::split() {
  BitSearch other(state_.tables, *state_.filter);
  state_.memo.abandon_open_rows();
  other.state_.path = state_.path;
  other.state_.nodes = state_.nodes;
  const std::size_t row_words = state_.tables->row_words;
  const std::size_t rows = state_.top / row_words;
  state_.top = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    State& taker = row % 2 == 0 ? other.state_ : state_;
    std::copy_n(&state_.stack[(row + 1) * row_words], row_words,
                &taker.stack[row_words + taker.top]);
    taker.top += row_words;
  }
  return other;
}

}  // namespace gridsmith::cover
#endif

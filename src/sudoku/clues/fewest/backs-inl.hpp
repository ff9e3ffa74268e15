// Stage 3 of sieve.hpp. Nodes from many fronts wait in a queue for each number of clues left, and
// are judged a batch at a time. One that survives gets a child for each cell of one need.
#if defined(GRIDSMITH_BACKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_BACKS_INL
#undef GRIDSMITH_BACKS_INL
#else
#define GRIDSMITH_BACKS_INL
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "core/bits.hpp"
#include "core/scratch.hpp"
#include "sudoku/clues/fewest/packing-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::sudoku::fewest::HWY_NAMESPACE {

/// The same on every instruction set, as it decides the order of the results.
inline constexpr int kBatch = 512;

/// Calls `visit` for each of the first `count` lanes that is in the plane, in rising order.
template <typename Visit>
HWY_INLINE void for_each_lane(Plane plane, int count, Visit visit) {
  alignas(64) std::array<Word, kWordsPerVector> words;
  hn::Store(plane, Tag(), words.data());
  std::array<Word, kWordsPerVector> in_order{};
  for (int word = 0; word < kWordsPerVector; ++word) {
    for (Word bits = words[word]; bits != 0; bits &= bits - 1) {
      const unsigned lane = (std::countr_zero(bits) * kWordsPerVector) + word;
      in_order[lane / 64] |= Word{1} << (lane % 64);
    }
  }
  for (int word = 0; word < kWordsPerVector; ++word) {
    for (Word bits = in_order[word] & low_bits(count - (64 * word)); bits != 0; bits &= bits - 1)
      visit((64 * word) + std::countr_zero(bits));
  }
}

class BackSearch {
 public:
  /// `backs` must last until the next call.
  void begin(std::span<const Word> backs, const Room& room, Sampler& sampler) {
    sampler_ = &sampler;
    backs_ = backs;
    room_ = room;
    complete_.clear();
    queues_.resize(std::max<std::size_t>(queues_.size(), room.clues + 1));
    for (Queue& queue : queues_) queue.count = 0;
    for (auto& words : missed_by_) words.fill(kEveryCell);
    for (std::size_t at = 0; at < backs.size(); ++at) {
      for (Word cells = backs[at]; cells != 0; cells &= cells - 1)
        missed_by_[std::countr_zero(cells)][at / 64] &= ~(Word{1} << (at % 64));
    }
  }

  /// Where the planes go before `add_fronts`.
  Needs& needs() { return needs_; }

  /// Takes up to `kLanes` fronts.
  void add_fronts(const Word* fronts, int count, Plane failed) {
    const Slab allowed(allowed_.data());
    for (int cell = 0; cell < 64; ++cell)
      allowed.set(cell, all_lanes_if((room_.allowed >> cell) & 1));
    const Plane alive = hn::Not(failed | failed_lanes(room_.clues));
    if (!any_lane(alive)) return;
    transpose(allowed);
    needs_.transpose_all();
    for_each_lane(alive, count, [&](int lane) HWY_ATTR {
      Node node{.front = fronts[lane], .cells = allowed_[lane]};
      for (int word = 0; word < kNeedWords; ++word) node.needs[word] = needs_.word_of(lane, word);

      expand(node, room_.clues);
    });
  }

  /// Judges one batch: a full one, or with `drains` any. False if there was none.
  bool advance(bool drains) {
    const auto is_full = [](const Queue& queue) { return queue.count >= kBatch; };
    int clues = static_cast<int>(std::ranges::find_if(queues_, is_full) - queues_.begin());
    if (clues == std::ssize(queues_)) {
      if (!drains) return false;
      for (--clues; clues >= 0 && queues_[clues].count == 0;) --clues;
      if (clues < 0) return false;
    }
    Queue& queue = queues_[clues];
    const int count = std::min(queue.count, kBatch);
    queue.count -= count;
    for (int first = 0; first < count; first += kLanes)
      judge(&queue.nodes[queue.count + first], std::min(count - first, kLanes), clues);
    return true;
  }

  /// Clue sets that meet all the numbered needs. Whoever takes them clears this.
  std::vector<Halves>& complete() { return complete_; }

 private:
  struct Node {
    std::array<Word, kNeedWords> needs;
    Word front;
    /// The allowed cells, and in the upper half the chosen ones.
    Word cells;
  };

  struct Queue {
    /// A queue is served once it holds a batch, so it never gets more than one batch's children.
    Scratch<Node> nodes = scratch<Node>(std::size_t{kBatch} * (kHalfWord + 1));
    int count = 0;
  };

  HWY_NOINLINE Plane failed_lanes(int clues) {
    return Packing(Slab(allowed_.data()), clues).judge(backs_, needs_.planes());
  }

  void judge(const Node* nodes, int count, int clues) {
    for (int lane = 0; lane < count; ++lane) {
      for (int word = 0; word < kNeedWords; ++word)
        needs_.word_of(lane, word) = nodes[lane].needs[word];
      allowed_[lane] = nodes[lane].cells;
    }
    const Slab allowed(allowed_.data());
    transpose(allowed);
    needs_.transpose_all();
    const Plane alive = hn::Not(failed_lanes(clues));
    transpose(allowed);
    for_each_lane(alive, count, [&](int lane) HWY_ATTR {
      Node node = nodes[lane];
      node.cells = allowed_[lane];
      expand(node, clues);
    });
  }

  /// The allowed cells of the tightest among its first few needs.
  [[nodiscard]] HWY_INLINE Word choices_of(const Node& node) const {
    const Word allowed = node.cells & low_bits(kHalfWord);
    for (int word = 0; word < kNeedWords; ++word) {
      Word needs = node.needs[word];
      if (needs == 0) continue;
      std::array<Word, 4> first{};
      for (Word& back : first) {
        back = backs_[(64 * word) + std::countr_zero(needs)];
        needs = at_most_one_bit(needs) ? needs : needs & (needs - 1);
      }
      return tightest(first.data(), first.size(), allowed);
    }
    return allowed;
  }

  HWY_INLINE void expand(Node node, int clues) {
    sampler_->offer(node.front);
    if (clues == 0) {
      complete_.push_back({node.front, node.cells >> kHalfWord});
      return;
    }
    Queue& queue = queues_[clues - 1];
    for (Word choices = choices_of(node); choices != 0; choices &= choices - 1) {
      const int cell = std::countr_zero(choices);
      node.cells &= ~lowest_bit(choices);
      Node& child = queue.nodes[queue.count++];
      for (int word = 0; word < kNeedWords; ++word)
        child.needs[word] = node.needs[word] & missed_by_[cell][word];
      child.front = node.front;
      child.cells = node.cells | (lowest_bit(choices) << kHalfWord);
    }
  }

  Needs needs_;
  SlabWords allowed_;
  std::span<const Word> backs_;
  Room room_;
  Sampler* sampler_ = nullptr;
  /// By cell, the needs that a clue there leaves.
  std::array<std::array<Word, kNeedWords>, kHalfWord> missed_by_;
  /// By the number of clues left.
  std::vector<Queue> queues_;
  std::vector<Halves> complete_;
};

}  // namespace gridsmith::sudoku::fewest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

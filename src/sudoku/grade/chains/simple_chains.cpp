// A chain alternates between two kinds of link: if this is true then that is false, and if that is
// false then the next is true. A candidate whose chain leads to its own denial is false. In a chain
// that closes into a loop, each link of the first kind has a true end.
#include <algorithm>

#include "sudoku/grade/chains/reach.hpp"

namespace gridsmith::sudoku::grade {
namespace {

using Through = Reach::Through;

/// Sudoku Explainer's ratings for the shortest of each kind.
constexpr Rating kPlainLoop = 65;
constexpr Rating kOneDigitChain = 66;
constexpr Rating kMixed = 70;

class SimpleChains {
 public:
  explicit SimpleChains(Desk& desk) : desk_(desk), links_(desk.board) {}

  void run() {
    if (links_.node_count() > Reach::kMostNodes) return;
    truths_ = truths_of(links_, desk_);
    // What any other kind finds, a mixed chain finds too, though it may be rated higher.
    reach_.load(links_, Through::kEverything);
    const bool has_any = offer_chains("alternating-chain", kMixed);
    if (has_any && !is_settled()) {
      offer_loops("alternating-loop", kMixed);
      reach_.load(links_, Through::kHousesAlone);
      if (offer_chains("x-chain", kOneDigitChain)) offer_loops("x-loop", kPlainLoop);
      reach_.load(links_, Through::kCellPairs);
      offer_loops("xy-loop", kPlainLoop);
    }
    desk_.steps += reach_.steps;
  }

 private:
  /// Whether nothing easier could be preferred.
  [[nodiscard]] bool is_settled() const {
    return desk_.bound() <= desk_.taste().floor && desk_.taste().floor < kNoBound;
  }

  [[nodiscard]] int largest_from(Rating base) const {
    return largest_size_for(desk_.bound() == kNoBound ? kNoBound : desk_.bound() - base);
  }

  bool offer_chains(std::string_view name, Rating base) {
    std::vector<Argument> found;
    // Most of the time a short one will do, and looking for only those is quicker.
    if (desk_.taste().floor >= base)
      reach_.refute_each(truths_, largest_size_for(desk_.taste().floor - base), found);
    if (found.empty()) reach_.refute_each(truths_, largest_size_for(kNoBound), found);
    keep_smallest(found);
    for (const Argument& argument : found) {
      if (argument.size > largest_from(base)) break;
      if (desk_.taste().wants_words) {
        offer_in_words(name, base, argument);
      } else {
        note(argument.conclusion, links_, desk_);
        desk_.offer(name, base + surcharge_for(argument.size), [] { return Reason(); });
      }
    }
    return !found.empty();
  }

  /// People state a chain without its victim: one of its ends is true, and all that see both are
  /// false.
  void offer_in_words(std::string_view name, Rating base, const Argument& argument) {
    const Proof proof = reach_.proof_of(argument);
    const std::span chain =
        std::span(proof.cases.front()).subspan(1, proof.cases.front().size() - 2);
    reach_.for_each_linked_to_both(node_of(chain.front()), node_of(chain.back()),
                                   [&](int node) { note(off(node), links_, desk_); });
    const auto is_in_cell = [&](int node, int next) {
      return links_.nodes[node].cell >= 0 && links_.nodes[node].cell == links_.nodes[next].cell;
    };
    bool is_all_cells = true;
    for (std::size_t at = 0; at < chain.size(); at += 2)
      is_all_cells &= is_in_cell(node_of(chain[at]), node_of(chain[at + 1]));
    desk_.offer(is_all_cells ? "xy-chain" : name, base + surcharge_for(argument.size),
                [&] { return reason_for(chain, false, links_, desk_); });
  }

  void offer_loops(std::string_view name, Rating base) {
    for (int node = 0; node < links_.node_count(); ++node) {
      // Half of a loop's nodes are true, and it may start at any of them.
      const int largest = std::min(largest_from(base + (desk_.taste().floor < kNoBound ? 1 : 0)),
                                   links_.node_count());
      if (truths_[node] == 0 || largest < 6) continue;
      for (const std::vector<Claim>& loop : reach_.loops_through(node, largest)) {
        for (std::size_t at = 0; at < loop.size(); at += 2)
          note_beside(loop, node_of(loop[at]), node_of(loop[at + 1]));
        desk_.offer(name, base + surcharge_for(static_cast<int>(loop.size())),
                    [&] { return reason_for(loop, true, links_, desk_); });
      }
    }
  }

  /// As in Sudoku Explainer, a loop takes nothing from its own cells.
  void note_beside(const std::vector<Claim>& loop, int one, int other) {
    reach_.for_each_linked_to_both(one, other, [&](int node) {
      const auto shares_cell = [&](Claim claim) {
        return links_.nodes[node_of(claim)].cell == links_.nodes[node].cell;
      };
      if (std::ranges::none_of(loop, shares_cell)) note(off(node), links_, desk_);
    });
  }

  Desk& desk_;
  Links links_;
  std::vector<std::uint8_t> truths_;
  Reach reach_;
};

}  // namespace

void simple_chain(Desk& desk, const Rung& /*rung*/) {
  SimpleChains(desk).run();
}

}  // namespace gridsmith::sudoku::grade

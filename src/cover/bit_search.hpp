#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/scratch.hpp"
#include "cover/bit_tables.hpp"
#include "cover/dancing_links.hpp"
#include "cover/memo.hpp"

namespace gridsmith::cover {

/// The search of `DancingLinks` on bit sets: the same branches, and so the same solutions in the
/// same order, though forced moves may come in another. All the children of a node are judged in
/// one go, and only the living ones are stacked.
class BitSearch {
 public:
  /// What the kernel for each instruction set works on.
  struct State {
    std::shared_ptr<const BitTables> tables;
    const CoverFilter* filter;
    /// Rows that wait their turn, up to `top`. Each is a child of a node on the path.
    Scratch<std::uint64_t> stack;
    std::size_t top = 0;
    std::vector<int> path;
    std::uint64_t nodes = 0;
    Memo memo;
  };

  /// The tables must suit the problem, and the filter must outlive this.
  BitSearch(const CoverProblem& problem, const CoverFilter& filter);

  Halt run(std::uint64_t node_budget, const Limits& limits, Findings& findings);

  /// Hands every other pending node to a second search.
  BitSearch split();

 private:
  BitSearch(std::shared_ptr<const BitTables> tables, const CoverFilter& filter);

  State state_;
};

}  // namespace gridsmith::cover

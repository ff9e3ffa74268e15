// A node's row decides how many solutions lie below it, and in a tiling the same row comes again by
// many routes. While it pays, a count keeps those numbers in a table of fixed size.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace gridsmith::cover {

class Memo {
 public:
  using Row = std::span<const std::uint64_t>;

  /// It takes rests of growing length while it saves less than it costs.
  [[nodiscard]] bool is_awake(std::uint64_t nodes) const { return nodes >= wakes_at_; }

  /// For each node that comes off the stack at this height, which ends the subtrees above it.
  void reach(std::size_t height, std::uint64_t nodes) {
    while (!open_.empty() && open_.back().height > height) close(nodes);
  }

  void add_solution() { ++found_; }

  /// The solutions below this row. If they are not known, it starts to count them.
  std::optional<std::uint64_t> recall(Row row, std::size_t height, std::uint64_t nodes);

  /// For when some of the pending nodes go elsewhere.
  void abandon_open_rows();

 private:
  struct Open {
    std::size_t height;
    std::size_t slot;
    std::uint64_t found;
    std::uint64_t nodes;
  };

  /// Short counts are over before a table would be ready.
  static constexpr std::uint64_t kFirstRest = 1 << 15;

  void close(std::uint64_t nodes);
  void judge_worth(std::uint64_t nodes);

  /// Each entry is its solutions, the nodes that they took or 0 if it is empty, and its row.
  std::vector<std::uint64_t> table_;
  std::vector<Open> open_;
  std::vector<std::uint64_t> open_rows_;
  /// Only differences matter, so it may wrap.
  std::uint64_t found_ = 0;
  std::uint64_t wakes_at_ = kFirstRest;
  std::uint64_t lookups_ = 0;
  std::uint64_t nodes_saved_ = 0;
};

}  // namespace gridsmith::cover

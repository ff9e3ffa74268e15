// The bookkeeping of a search that learns from its conflicts. It knows nothing of paths.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace gridsmith::paths {

/// Twice a variable, and one more to deny it.
using Literal = int;

constexpr Literal literal_of(int variable, bool value) {
  return (2 * variable) + (value ? 0 : 1);
}

enum class Truth : std::uint8_t { kTrue, kFalse, kOpen };

/// Which variable to decide next: the open one that was in a conflict last.
class Agenda {
 public:
  explicit Agenda(int variables) : links_(variables) {}

  /// For a variable that is not on it yet, too.
  void move_to_front(int variable);

  /// Must be told when a variable becomes open.
  void reopen(int variable) {
    if (cursor_ < 0 || links_[variable].stamp > links_[cursor_].stamp) cursor_ = variable;
  }

  /// -1 if none is open.
  template <typename IsOpen>
  int next(IsOpen is_open) {
    while (cursor_ >= 0 && !is_open(cursor_)) cursor_ = links_[cursor_].older;
    return cursor_;
  }

  [[nodiscard]] std::uint64_t stamp(int variable) const { return links_[variable].stamp; }

 private:
  struct Link {
    int older = -1;
    int newer = -1;
    std::uint64_t stamp = 0;
  };

  std::vector<Link> links_;
  int front_ = -1;
  /// Nothing newer is open.
  int cursor_ = -1;
  std::uint64_t stamps_ = 0;
};

/// Clauses of two literals or more, each watched at its first two.
class Clauses {
 public:
  using Id = int;

  explicit Clauses(int variables) : watch_lists_(std::size_t{2} * variables, -1) {}

  /// `glue` is how many decisions it spans. With 0 it is never forgotten.
  Id add(std::span<const Literal> literals, int glue);

  [[nodiscard]] std::span<Literal> operator[](Id id) {
    return std::span(pool_).subspan(id + kHeaderLength, pool_[id]);
  }

  [[nodiscard]] std::size_t count() const { return count_; }

  /// Visits the clauses that watch a literal that has become false. `imply(literal, id)` is told of
  /// each that has one literal left, and returns false for a conflict, as this then does.
  template <typename Imply>
  bool propagate(Literal falsified, const std::vector<Truth>& truths, Imply imply) {
    const int list = watch_lists_[falsified];
    if (list < 0) return true;
    std::size_t kept = 0;
    bool is_consistent = true;
    // By index, as a new list may move this one.
    for (std::size_t at = 0; at < watches_[list].size(); ++at) {
      Watch watch = watches_[list][at];
      if (is_consistent && truths[watch.blocker] != Truth::kTrue) {
        if (moves_watch(watch, falsified, truths)) continue;
        is_consistent = truths[watch.blocker] == Truth::kTrue || imply(watch.blocker, watch.clause);
      }
      watches_[list][kept++] = watch;
    }
    watches_[list].resize(kept);
    return is_consistent;
  }

  /// Drops the half that spans the most decisions. This changes the ids, so no decision may stand.
  void forget_the_worst();

 private:
  /// Its length and its glue.
  static constexpr int kHeaderLength = 2;

  struct Watch {
    Id clause;
    /// If this is true, the clause need not be looked at.
    Literal blocker;
  };

  void watch(Literal literal, Watch watch);

  /// Otherwise it leaves the clause's other watched literal first, and as the blocker.
  bool moves_watch(Watch& old, Literal falsified, const std::vector<Truth>& truths) {
    const std::span<Literal> literals = (*this)[old.clause];
    old.blocker = literals[0] ^= literals[1] ^ falsified;
    literals[1] = falsified;
    if (truths[old.blocker] == Truth::kTrue) return false;
    for (Literal& literal : literals.subspan(2)) {
      if (truths[literal] == Truth::kFalse) continue;
      std::swap(literal, literals[1]);
      watch(literals[1], old);
      return true;
    }
    return false;
  }

  std::vector<int> pool_;
  std::size_t count_ = 0;
  /// By literal, its place in `watches_`, or -1. Most literals of a large board never get a list.
  std::vector<int> watch_lists_;
  std::vector<std::vector<Watch>> watches_;
};

}  // namespace gridsmith::paths

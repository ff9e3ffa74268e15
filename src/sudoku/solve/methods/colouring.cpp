// The givens colour some vertices of the constraint graph. This colours the rest by backtracking,
// always at the vertex whose neighbours have the most colours already (Brélaz's DSATUR).
#include <vector>

#include "gridsmith/theory.hpp"
#include "sudoku/solve/methods/methods.hpp"

namespace gridsmith::sudoku {
namespace {

constexpr std::uint64_t kNodesPerLimitCheck = 256;

class Colouring {
 public:
  Colouring(const Sudoku& puzzle, const Limits& limits, Findings& findings)
      : graph_(graph_of(puzzle)),
        colours_(puzzle.size()),
        free_(colours_.area(), low_bits(puzzle.size())),
        limits_(&limits),
        findings_(&findings) {}

  Halt run(const Grid& givens) {
    for (int vertex = 0; vertex < givens.area(); ++vertex) {
      if (givens[vertex] == 0) continue;
      if ((free_[vertex] & set_of(givens[vertex])) == 0) return Halt::kExhausted;
      paint(vertex, givens[vertex]);
    }
    return extend();
  }

 private:
  void paint(int vertex, int colour) {
    colours_[vertex] = static_cast<Digit>(colour);
    for (const int neighbour : graph_.neighbours[vertex]) {
      if ((free_[neighbour] & set_of(colour)) == 0) continue;
      free_[neighbour] ^= set_of(colour);
      narrowed_.push_back(neighbour);
    }
  }

  /// -1 if all are coloured.
  [[nodiscard]] int most_saturated() const {
    int best = -1;
    int fewest = kMaxSudokuSize + 1;
    for (int vertex = 0; vertex < colours_.area() && fewest > 1; ++vertex) {
      if (colours_[vertex] != 0 || count_bits(free_[vertex]) >= fewest) continue;
      best = vertex;
      fewest = count_bits(free_[vertex]);
    }
    return best;
  }

  Halt extend() {
    if (++nodes_ % kNodesPerLimitCheck == 0) {
      limits_->report_nodes(kNodesPerLimitCheck);
      if (limits_->reached()) return Halt::kInterrupted;
    }
    const int vertex = most_saturated();
    if (vertex < 0) return findings_->add(colours_) ? Halt::kExhausted : Halt::kSatisfied;
    const std::size_t before = narrowed_.size();
    for (DigitSet colours = free_[vertex]; colours != 0; colours &= colours - 1) {
      paint(vertex, lowest_digit(colours));
      if (const Halt halt = extend(); halt != Halt::kExhausted) return halt;
      for (; narrowed_.size() > before; narrowed_.pop_back())
        free_[narrowed_.back()] |= lowest_bit(colours);
    }
    colours_[vertex] = 0;
    return Halt::kExhausted;
  }

  ConstraintGraph graph_;
  Grid colours_;
  /// By vertex, the colours that no neighbour has.
  std::vector<DigitSet> free_;
  /// The vertices that lost a free colour, in order.
  std::vector<int> narrowed_;
  const Limits* limits_;
  Findings* findings_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

Halt extend_colouring(const Sudoku& puzzle, const Limits& limits, Findings& findings) {
  return Colouring(puzzle, limits, findings).run(puzzle.givens);
}

}  // namespace gridsmith::sudoku

// Solves a unique path puzzle as people do. What follows at a single cell is drawn at once. When
// nothing does, it tries the wrong choice for one line, and follows that until it breaks a rule.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/grades.hpp"
#include "paths/solve/line_search.hpp"

namespace gridsmith::paths {

class Reasoner {
 public:
  enum class Depth : std::uint8_t { kShort, kLong, kDouble, kSearch };

  /// A wrong choice, and what came of it.
  struct Refutation {
    Depth depth;
    Segment segment;
    bool is_line;
    /// The lines that it forced, and where that broke a rule.
    std::vector<Segment> forced;
    Cell trouble;
  };

  /// It also takes the rules that `assumes` names, where the solution obeys them.
  Reasoner(const PathPuzzle& puzzle, const Paths& solution, const Limits& limits);

  /// For one use.
  static constexpr Rating least_rating_of(Depth depth) {
    return 20 * (static_cast<int>(depth) + 1);
  }

  /// The easiest, or nothing if all the lines are drawn. Past the depths that `most` allows, it
  /// goes straight to the search. Throws `LimitReached`.
  std::optional<Refutation> refute(Rating most = kNoBound);

  /// Marks what the solution has there, and all that follows at single cells.
  void settle(Segment segment);

  [[nodiscard]] const LineSearch& search() const { return search_; }

  std::vector<std::string> assumes;

 private:
  [[nodiscard]] bool is_line(Segment segment) const { return has_segment(solution_, segment); }
  std::optional<Refutation> refute_at(Depth depth);
  std::optional<Refutation> try_wrong(Segment segment, Depth depth);
  bool survives_more_choices(int first_mark);
  [[nodiscard]] std::vector<Segment> open_segments_near(int first_mark) const;

  Lines solution_;
  LineSearch search_;
  const Limits* limits_;
  std::vector<Segment> open_;
  /// By depth, where its round through the open segments has got to.
  std::array<std::size_t, 4> cursors_{};
};

}  // namespace gridsmith::paths

#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "paths/lines.hpp"

namespace gridsmith::paths {

/// A guess for roomy Numberlinks, which a systematic search is slow to finish. Each pair takes its
/// cheapest route, and a cell that several want grows dearer until all but one give it up.
class Router {
 public:
  /// The clues must outlive this.
  explicit Router(const Rectangle<Clue>& clues);

  /// Goes on for about so many cells visited.
  std::optional<Lines> run(std::uint64_t budget, const Limits& limits);

 private:
  /// False if clues wall the pair apart.
  bool route(std::size_t pair);

  const Rectangle<Clue>* clues_;
  std::vector<std::pair<Cell, Cell>> pairs_;
  Paths routes_;
  /// By cell: the routes on it, and how often it was fought over.
  Rectangle<int> users_;
  Rectangle<int> disputes_;
  std::size_t next_pair_ = 0;
  /// How many pairs in a row had a route of their own.
  std::size_t content_ = 0;
  std::uint64_t visits_ = 0;

  struct Visit {
    std::uint64_t search = 0;
    std::int64_t cost = 0;
    Side from = kUp;
  };
  Rectangle<Visit> visited_;
  std::uint64_t searches_ = 0;
};

}  // namespace gridsmith::paths

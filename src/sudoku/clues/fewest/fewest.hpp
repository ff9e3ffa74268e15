// The fewest clues that single out a solution. A local search brings the upper bound down, and
// exhaustive searches of one number of clues after another raise the lower.
//
// An exhaustive search is cut into tasks by sets that do not depend on the threads, and the tasks
// are taken in order. So the same puzzles come out on any number of threads.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/limits.hpp"
#include "core/search.hpp"
#include "gridsmith/clues.hpp"
#include "gridsmith/shard.hpp"
#include "sudoku/clues/fewest/subproblem.hpp"

namespace gridsmith::sudoku::fewest {

/// How far a search has come. It is all that another needs to go on from there.
struct Progress {
  /// Every puzzle has at least so many clues.
  int lower_bound = 0;
  /// The smallest proper puzzle so far.
  CellSet best;
  /// The number of clues of the exhaustive search that is under way, and what is left of it.
  std::optional<int> level;
  std::vector<Subproblem> pending;
  /// For a list, the puzzles so far. They are kept only if there is a `save`.
  std::vector<CellSet> listed;
  bool is_finished = false;
};

struct Request {
  /// Stop at any puzzle of at most so many clues, or at the proof that there is none.
  std::optional<int> most_clues;
  /// If set, it is shown every puzzle of at most `most_clues`, or else of the fewest, until it
  /// returns false. It is also told the bounds so far.
  std::function<bool(const CellSet& clues, const Progress& progress)> list;
  /// Start no further level once this many tasks are done.
  std::uint64_t task_budget = kUnlimited;
  /// For the first unavoidable sets. By default it finds those of up to 10 or 12 cells in a 9×9.
  std::uint64_t nodes_for_sets = 50'000;
  std::string seed;
  /// Search only this part of each level. The lower bound is then that of the part, and the least
  /// of all the parts' is the true one.
  std::optional<Shard> part;
  /// Of the current arena.
  int threads = 1;
  /// Called after each task.
  std::function<void(const Progress&)> save;
};

/// A limit leaves it unfinished.
Progress search(const Target& target, const Request& request, const Limits& limits,
                std::optional<Progress> earlier = {});

ClueBounds bounds_of(const Target& target, const Progress& progress);

}  // namespace gridsmith::sudoku::fewest

#pragma once

#include <cstdint>
#include <memory>

#include "core/effort.hpp"
#include "sudoku/generate/deadly.hpp"
#include "sudoku/solve/tree.hpp"

namespace gridsmith::sudoku {

enum class Found : std::uint8_t { kYes, kNo, kUndecided };

/// Puts many questions about one set of rules to the general search, which keeps what it learns.
/// The rules' own givens play no part. A budget counts nodes.
class Finder {
 public:
  static std::unique_ptr<Finder> make(const Sudoku& rules, Effort& effort);

  Finder() = default;
  virtual ~Finder() = default;
  Finder(const Finder&) = delete;
  Finder& operator=(const Finder&) = delete;

  /// Looks for a solution with none of the patterns. Each cell first tries the candidate that is
  /// nearest to its digit in `wanted`.
  virtual Found fill(const Subtree& root, const Grid& wanted, const DeadlyPatterns& deadly,
                     std::uint64_t budget) = 0;

  /// Looks for a solution other than `known`, starting with those most like it.
  virtual Found find_other(const Subtree& root, const Grid& known, std::uint64_t budget) = 0;

  /// The number of solutions, or `limit` if it is no less or the budget runs out.
  virtual std::uint64_t count(const Subtree& root, std::uint64_t limit, std::uint64_t budget) = 0;

  /// The last that was found.
  [[nodiscard]] virtual const Grid& solution() const = 0;
};

/// Any solution of rules that have no sums, at random.
Found fill_at_random(Finder& finder, int size, std::uint64_t budget, Random& random);

}  // namespace gridsmith::sudoku

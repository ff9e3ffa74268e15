#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/sudoku.hpp"

namespace gridsmith {

enum class Status : std::uint8_t {
  kUnique,
  kMultiple,
  kNone,
  /// A solution, with no claim about others.
  kSolved,
  kExact,
  kAtLeast,
  kOk,
  kFault,
  /// A limit came before the answer.
  kUnknown,
  /// The input describes no puzzle.
  kInvalid,
};

inline constexpr std::array<std::string_view, 10> kStatusNames = {
    "unique",   "multiple", "none",  "solved",  "exact",
    "at_least", "ok",       "fault", "unknown", "invalid",
};

constexpr std::string_view name_of(Status status) {
  return kStatusNames[static_cast<std::size_t>(status)];
}

template <typename Solution>
struct SolveResultOf {
  Status status = Status::kUnknown;
  /// The first solution and, if there are several, a second. An unknown result may have one.
  std::vector<Solution> solutions;
};

using SolveResult = SolveResultOf<Grid>;

struct CountResult {
  /// Unknown if a limit came before the first solution.
  Status status = Status::kUnknown;
  /// In decimal, as it may need hundreds of bits.
  std::string count = "0";
  /// Time ran out, as opposed to the count reaching the limit that was asked for.
  bool interrupted = false;
};

struct Fault {
  /// A stable name for the rule that is broken.
  std::string rule;
  std::vector<Cell> cells;
  /// A sentence for people.
  std::string text;
};

template <typename Solution>
struct CheckResultOf {
  Status status = Status::kUnknown;
  std::vector<Fault> faults;
  /// Two solutions, if that is the fault.
  std::vector<Solution> solutions;
  /// A limit ended the work, so there may be more faults or a smaller set of clues to blame.
  bool interrupted = false;
};

using CheckResult = CheckResultOf<Grid>;

}  // namespace gridsmith

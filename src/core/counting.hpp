// What every count has in common.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "core/search.hpp"
#include "gridsmith/error.hpp"
#include "gridsmith/verbs.hpp"

namespace gridsmith {

/// `kUnlimited` if there is none. Throws `Error` for 0.
inline std::uint64_t limit_of(const CountOptions& options) {
  if (options.limit == 0) throw Error("the limit of a count must be 1 or more");
  return options.limit ? std::min(*options.limit, kUnlimited - 1) : kUnlimited;
}

/// What a count comes to that ended in this way. `kSatisfied` means that it reached its limit.
inline CountResult count_result(std::string count, Halt halt) {
  if (halt == Halt::kSatisfied) return {Status::kAtLeast, std::move(count), false};
  if (halt == Halt::kExhausted) return {Status::kExact, std::move(count), false};
  const Status status = count == "0" ? Status::kUnknown : Status::kAtLeast;
  return {status, std::move(count), true};
}

}  // namespace gridsmith

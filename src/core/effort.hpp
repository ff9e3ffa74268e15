#pragma once

#include <cstdint>

#include "core/limits.hpp"
#include "core/random.hpp"

namespace gridsmith {

/// What the steps that make one random candidate share.
struct Effort {
  Random random;
  Limits limits;
  /// Steps taken, each some nanoseconds of work. Budgets count these, as time would not repeat.
  std::uint64_t steps = 0;
};

}  // namespace gridsmith

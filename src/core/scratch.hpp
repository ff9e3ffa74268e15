#pragma once

#include <cstddef>
#include <memory>

namespace gridsmith {

/// Room for the worst case. It is left uninitialised, so only the part in use ever gets memory.
template <typename Value>
using Scratch = std::unique_ptr<Value[]>;  // NOLINT(modernize-avoid-c-arrays)

template <typename Value>
Scratch<Value> scratch(std::size_t count) {
  return std::make_unique_for_overwrite<Value[]>(count);  // NOLINT(modernize-avoid-c-arrays)
}

}  // namespace gridsmith

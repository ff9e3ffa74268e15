#pragma once

#include <functional>

#include "core/limits.hpp"
#include "tiling/shape.hpp"

namespace gridsmith::tiling {

/// Shows `visit` each piece until it returns false. False if a limit came first.
bool for_each_shape(const PolyominoOptions& options, const Limits& limits,
                    const std::function<bool(const Shape&)>& visit);

}  // namespace gridsmith::tiling

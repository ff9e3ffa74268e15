#pragma once

#include <optional>

#include "paths/lines.hpp"

namespace gridsmith::paths {

/// The solution with one path taking another route, through its own cells or empty ones. Nothing
/// if no path can.
std::optional<Lines> with_a_detour(const Lines& solution);

bool touches_itself(const Lines& solution);

}  // namespace gridsmith::paths

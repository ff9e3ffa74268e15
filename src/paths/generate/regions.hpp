#pragma once

#include "core/random.hpp"
#include "gridsmith/paths.hpp"

namespace gridsmith::paths {

inline constexpr Region kNoRegion = -1;

/// Makes the regions of a Wataridori around paths that cover its board. It keeps those that no path
/// returns to and that have no cell marked `kNoRegion`, and grows compact ones in place of the
/// rest.
void regrow_regions(Rectangle<Region>& regions, const Paths& paths, Random& random);

}  // namespace gridsmith::paths

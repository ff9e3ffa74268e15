#pragma once

#include "gridsmith/canon.hpp"

namespace gridsmith::paths {

/// For a valid document. Only its puzzle, its solution and its symbols change.
Canonical<PathDocument> canonical(PathDocument document);

}  // namespace gridsmith::paths

#pragma once

#include <span>

#include "gridsmith/picture.hpp"

namespace gridsmith::render {

/// Figures side by side in reading order, about as many across as down. There must be one.
Figure sheet_of(std::span<const Figure> figures);

}  // namespace gridsmith::render

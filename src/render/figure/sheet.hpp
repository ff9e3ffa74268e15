#pragma once

#include <span>

#include "gridsmith/picture.hpp"

namespace gridsmith::render {

/// Adds what the figure has, with its top left corner there.
void add_to(Figure& sheet, const Figure& figure, Point corner);

/// Figures side by side in reading order, about as many across as down. There must be one.
Figure sheet_of(std::span<const Figure> figures);

}  // namespace gridsmith::render

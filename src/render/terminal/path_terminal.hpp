#pragma once

#include <span>
#include <string>

#include "gridsmith/paths.hpp"

namespace gridsmith::render {

/// The board in box-drawing characters, with heavy walls and light paths. Marked cells are set in
/// brackets. `styled` sets the clues in bold with escape codes.
std::string draw(const PathDocument& document, const Paths& paths, std::span<const Cell> marked,
                 bool styled);

}  // namespace gridsmith::render

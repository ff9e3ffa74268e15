#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "gridsmith/paths.hpp"
#include "paths/lines.hpp"

namespace gridsmith::paths {

/// Throws `InvalidPuzzle` unless a board may have this size.
void require_size(std::int64_t rows, std::int64_t columns);

/// Throws `InvalidPuzzle` if this describes no puzzle. The engines rely on it having passed.
void validate(const PathPuzzle& puzzle, std::string_view symbols = "");
void validate(const PathDocument& document);

/// The parts that these lines hold together, numbered from 0 in reading order.
Rectangle<Region> pieces_joined_by(const Lines& lines);

/// The same for the connected parts of each region.
Rectangle<Region> pieces_of(const Rectangle<Region>& regions);

/// One more than the borders that it crosses.
int regions_on(const Path& path, const Rectangle<Region>& regions);
int turns_of(const Path& path);

/// Its symbol or its number; `o` for a blank circle and `.` for none.
std::string spell_clue(Clue clue, std::string_view symbols);

}  // namespace gridsmith::paths

// The text format for the path genres. docs/formats.md describes it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gridsmith/paths.hpp"

namespace gridsmith::formats {

/// The genre, if the line opens with the name of one.
std::optional<Genre> path_genre_of(std::string_view line);

PathDocument read_path_text(std::string_view text);
void write_text(const PathDocument& document, std::string& out);

}  // namespace gridsmith::formats

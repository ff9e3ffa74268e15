// The puzzle document of the path genres.
#pragma once

#include <string>

#include "gridsmith/paths.hpp"

namespace gridsmith::formats {

/// As a list of paths, each a list of cells.
void write_json(const Paths& paths, std::string& out);

/// On one line. It leaves out what is the default.
void write_json(const PathDocument& document, std::string& out);

}  // namespace gridsmith::formats

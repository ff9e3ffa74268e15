#pragma once

#include "formats/json/value.hpp"
#include "gridsmith/paths.hpp"

namespace gridsmith::formats {

PathDocument read_path_document(json::Object object, Genre genre);

}  // namespace gridsmith::formats

#pragma once

#include <string>

#include "gridsmith/document.hpp"

namespace gridsmith::formats {

/// Our text format, which holds all that a document does.
void write_text(const Document& document, std::string& out);

}  // namespace gridsmith::formats

// A plain puzzle typed over several lines, with or without lines between its boxes.
#pragma once

#include <string>
#include <string_view>

#include "formats/input/record.hpp"
#include "gridsmith/document.hpp"

namespace gridsmith::formats {

Document read_grid(std::string_view text, const ReadOptions& options);

/// Rows of spaced cells, with `|` and rules between the boxes.
void write_grid(const Document& document, std::string& out);

}  // namespace gridsmith::formats

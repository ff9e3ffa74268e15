#pragma once

#include <optional>
#include <string_view>

#include "gridsmith/picture.hpp"

namespace gridsmith::cli {

/// Nothing if the format is one of text.
std::optional<PictureFormat> picture_format(std::string_view format);

/// Loading Cairo and Pango takes half as long as the rest of start-up, so only a run that draws
/// pays for it. Throws `Error` if they are missing.
PainterMaker load_painter();

}  // namespace gridsmith::cli

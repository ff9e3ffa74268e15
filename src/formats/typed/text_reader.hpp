// Our text format, for typing any puzzle by hand or in a spreadsheet: a genre line, then entries
// that each open with a heading. docs/formats.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "formats/input/record.hpp"
#include "gridsmith/document.hpp"

namespace gridsmith::formats {

enum class TextLine : std::uint8_t {
  kOther,
  /// Opens with a genre's name, but may just be a title.
  kGenreOrTitle,
  /// Only the words of a genre line, one of which adds a rule.
  kGenre,
  /// A heading that a grid or a list follows.
  kBlockHeading,
  /// A heading with its value on the same line.
  kField,
};

TextLine classify_text_line(std::string_view line);

/// The first word of a heading's line, in lower case.
std::string heading_of(std::string_view line);

Document read_text(std::string_view text, const ReadOptions& options);

}  // namespace gridsmith::formats

#pragma once

#include <string>
#include <string_view>

namespace gridsmith::formats {

/// A pattern of clue cells is any puzzle, or a grid with `x` for each clue. This turns the second
/// into the first, and leaves lines with other words alone.
std::string with_marks_as_digits(std::string_view text);

}  // namespace gridsmith::formats

#include "formats/pattern.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gridsmith::formats {

std::string with_marks_as_digits(std::string_view text) {
  const auto is_mark = [](char c) { return to_upper(c) == 'X'; };
  std::string digits;
  for (const std::string_view line : lines_of(text)) {
    const std::size_t start = digits.size();
    digits.append(line).push_back('\n');
    if (std::ranges::all_of(line, [&](char c) { return is_mark(c) || !is_letter(c); })) {
      std::replace_if(digits.begin() + start, digits.end(), is_mark, '1');
    }
  }
  return digits;
}

}  // namespace gridsmith::formats

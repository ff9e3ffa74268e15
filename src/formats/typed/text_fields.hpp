// The parts of the text format that all genres share.
#pragma once

#include <array>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gridsmith::formats {

inline constexpr std::string_view kTextSeparators = " \t,;:\"\r\n";

bool is_among(std::string_view word, std::initializer_list<std::string_view> words);

/// `2x3` as 2 and 3, and `9` as 9 and 9.
std::optional<std::array<int, 2>> dimensions_of(std::string_view word);

/// What follows a heading on its line, less a spreadsheet's padding.
std::string_view value_of(std::string_view line);

/// A spreadsheet puts some values in quotes, and then doubles the quotes in them.
std::string unquoted(std::string_view value);

inline std::string field_value(std::string_view line) {
  return unquoted(value_of(line));
}

/// Nothing if the value is empty.
void write_field(std::string_view heading, const std::string& value, std::string& out);

/// In columns of equal width, with `.` for an empty label.
void write_block(std::string_view heading, std::span<const std::string> labels, int columns,
                 std::string& out);

}  // namespace gridsmith::formats
